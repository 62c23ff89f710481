#pragma once
#include <X11/Xlib.h>
#include <X11/extensions/XRes.h>
#include <malloc.h>
