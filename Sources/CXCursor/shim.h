#pragma once
#include <X11/Xcursor/Xcursor.h>
#include <X11/cursorfont.h>
