#pragma once
#include <png.h>

// Swift does not import a macro that is made of other macros.
static const png_uint_32 png_format_bgra = PNG_FORMAT_BGRA;
