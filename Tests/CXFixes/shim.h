#pragma once
#include <X11/extensions/Xfixes.h>
