#pragma once
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <xkbcommon/xkbcommon-compose.h>
#include <xkbcommon/xkbcommon.h>

// Swift cannot call variadic functions.

static inline XIMStyles *im_copy_styles(XIM im) {
    XIMStyles *styles = NULL;
    XGetIMValues(im, XNQueryInputStyle, &styles, NULL);
    return styles;
}

static inline void im_set_destroy_callback(XIM im, XIMCallback callback) {
    XSetIMValues(im, XNDestroyCallback, &callback, NULL);
}

static inline XIC im_create_plain_context(XIM im, XIMStyle style, Window window) {
    return XCreateIC(im, XNInputStyle, style, XNClientWindow, window, XNFocusWindow, window, NULL);
}

static inline XIC im_create_inline_context(
    XIM im, XIMStyle style, Window window, XICCallback start, XIMCallback done, XIMCallback draw, XIMCallback caret
) {
    XVaNestedList preedit = XVaCreateNestedList(
        0, XNPreeditStartCallback, &start, XNPreeditDoneCallback, &done, XNPreeditDrawCallback, &draw,
        XNPreeditCaretCallback, &caret, NULL);
    XIC context = XCreateIC(
        im, XNInputStyle, style, XNClientWindow, window, XNFocusWindow, window, XNPreeditAttributes, preedit, NULL);
    XFree(preedit);
    return context;
}

static inline void im_set_spot(XIC context, XPoint spot) {
    XVaNestedList preedit = XVaCreateNestedList(0, XNSpotLocation, &spot, NULL);
    XSetICValues(context, XNPreeditAttributes, preedit, NULL);
    XFree(preedit);
}
