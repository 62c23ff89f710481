internal import CXKeyboard
import CasementGraphics

/// The connection to the input method server that `XMODIFIERS` names. It may come and go at any time.
@MainActor final class InputMethod {
    /// One stay of the server. Xlib frees it, and its contexts, when the server goes.
    final class Link {
        fileprivate(set) var handle: XIM?
        let style: XIMStyle
        /// Never has the focus. Nil unless the style has callbacks.
        fileprivate(set) var spareContext: XIC?

        var isInline: Bool { style & XIMStyle(XIMPreeditCallbacks) != 0 }

        fileprivate init(handle: XIM, style: XIMStyle) { (self.handle, self.style) = (handle, style) }
    }

    private let server: XServer
    private lazy var spareWindow: Window = server.makeHiddenWindow()
    private var known: Link?
    private var mayConnect: Bool = true

    /// Fails if no server is named, and then Xlib's locale machinery is never loaded.
    init?(server: XServer) {
        guard let modifiers = environmentValue("XMODIFIERS"), modifiers.contains("@im="),
            !["@im=", "@im=none", "@im=local"].contains(modifiers)
        else { return nil }
        self.server = server
    }

    /// Connects if it has not tried since the server last changed.
    var link: Link? {
        if known?.handle == nil, exchange(&mayConnect, with: false), server.isAlive { known = connect() }
        return known?.handle == nil ? nil : known
    }

    /// Returns whether the event was the input method's.
    func filter(_ event: inout XEvent) -> Bool {
        if event.type == PropertyNotify, event.xproperty.atom == server.atoms[.inputMethods] { mayConnect = true }
        return known?.handle != nil && XFilterEvent(&event, 0) != 0
    }

    private func connect() -> Link? {
        guard Self.chooseLocale(), XSetLocaleModifiers("") != nil, let handle = XOpenIM(server.display, nil, nil, nil)
        else {
            return nil
        }
        let offered = im_copy_styles(handle)
        defer { XFree(offered) }
        let styles = UnsafeBufferPointer(
            start: offered?.pointee.supported_styles, count: Int(offered?.pointee.count_styles ?? 0))
        let wanted = [XIMPreeditCallbacks, XIMPreeditNothing].flatMap {
            [XIMStyle($0 | XIMStatusNothing), XIMStyle($0 | XIMStatusNone)]
        }
        guard let style = wanted.first(where: styles.contains) else {
            XCloseIM(handle)
            return nil
        }
        let link = Link(handle: handle, style: style)
        let callback = XIMCallback(
            client_data: Unmanaged.passRetained(link).toOpaque().assumingMemoryBound(to: CChar.self)
        ) {
            _, link, _ in
            if let link { Unmanaged<Link>.fromOpaque(link).takeRetainedValue().handle = nil }
        }
        im_set_destroy_callback(handle, callback)
        if link.isInline {
            let none = XIMCallback()
            link.spareContext = im_create_inline_context(handle, style, spareWindow, XICCallback(), none, none, none)
        }
        return link
    }

    /// Xlib passes text in the C library's encoding, so a locale that is missing or only knows ASCII will not do.
    private static func chooseLocale() -> Bool {
        ["", "C.UTF-8", "en_US.UTF-8"].contains { name in
            guard let chosen = setlocale(LC_CTYPE, name) else { return false }
            return !["C", "POSIX"].contains(String(cString: chosen)) && XSupportsLocale() != 0
        }
    }
}
