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
        /// Whether it has failed to answer, and has not been heard from since.
        fileprivate(set) var isStalled: Bool = false
        private let alarm: StallAlarm

        var isInline: Bool { style & XIMStyle(XIMPreeditCallbacks) != 0 }

        fileprivate init(handle: XIM, style: XIMStyle, alarm: StallAlarm) {
            (self.handle, self.style, self.alarm) = (handle, style, alarm)
        }

        /// Every call that may wait for the server goes through here.
        @discardableResult func ask<Result>(_ call: () -> Result) -> Result {
            let (result, hasStalled) = alarm.watch(call)
            if hasStalled {
                isStalled = true
                InputMethod.reportStall()
            }
            return result
        }
    }

    private let server: XServer
    private lazy var spareWindow: Window = server.makeHiddenWindow()
    private lazy var alarm: StallAlarm = StallAlarm(server: server, window: spareWindow)
    /// The selection that the named server holds.
    private let selectionName: String
    private var known: Link?
    private var mayConnect: Bool = true

    /// Fails if no server is named, and then Xlib's locale machinery is never loaded.
    init?(server: XServer) {
        guard let modifiers = environmentValue("XMODIFIERS"), modifiers.contains("@im="),
            !["@im=", "@im=none", "@im=local"].contains(modifiers)
        else { return nil }
        self.server = server
        selectionName = "@server=" + (modifiers.components(separatedBy: "@im=").last ?? "").prefix { $0 != "@" }
    }

    /// Connects if it has not tried since the server last changed.
    var link: Link? {
        if known?.handle == nil, exchange(&mayConnect, with: false), server.isAlive { known = connect() }
        return known?.handle == nil || known?.isStalled == true ? nil : known
    }

    /// Returns whether the event was the input method's.
    func filter(_ event: inout XEvent) -> Bool {
        if event.type == PropertyNotify, event.xproperty.atom == server.atoms[.inputMethods] { mayConnect = true }
        let isLateAnswer = event.type == SelectionNotify && event.xselection.requestor == spareWindow
        if isLateAnswer { mayConnect = true }
        guard let known, known.handle != nil else { return false }
        if event.type == ClientMessage, event.xclient.message_type == server.atoms[.inputMethodMessage] {
            guard event.xclient.window != spareWindow else { return true }
            known.isStalled = false
        }
        guard [KeyPress, KeyRelease, ClientMessage].contains(event.type) else { return XFilterEvent(&event, 0) != 0 }
        return known.ask { XFilterEvent(&event, 0) != 0 }
    }

    private nonisolated static func reportStall() {
        Diagnostics.report("the input method does not answer, so keys bypass it until it does")
    }

    /// Asks what `XOpenIM` first asks, because no alarm can end that wait.
    private func serverAnswers() -> Bool {
        let (selection, question) = (server.atom(named: selectionName), server.atom(named: "LOCALES"))
        XConvertSelection(server.display, selection, question, question, spareWindow, Time(CurrentTime))
        let deadline = ContinuousClock.now + .seconds(Patience.withInputMethod)
        var socket = pollfd(fd: XConnectionNumber(server.display), events: Int16(POLLIN), revents: 0)
        var answer = XEvent()
        while server.isAlive, ContinuousClock.now < deadline {
            if XCheckTypedWindowEvent(server.display, spareWindow, SelectionNotify, &answer) != 0 { return true }
            poll(&socket, 1, 100)
        }
        Self.reportStall()
        return false
    }

    private func connect() -> Link? {
        guard Self.chooseLocale(), XSetLocaleModifiers("") != nil, serverAnswers(),
            let handle = alarm.watch({ XOpenIM(server.display, nil, nil, nil) }).result
        else {
            return nil
        }
        let offered = alarm.watch { im_copy_styles(handle) }.result
        defer { XFree(offered) }
        let styles = UnsafeBufferPointer(
            start: offered?.pointee.supported_styles, count: Int(offered?.pointee.count_styles ?? 0))
        let wanted = [XIMPreeditCallbacks, XIMPreeditNothing].flatMap {
            [XIMStyle($0 | XIMStatusNothing), XIMStyle($0 | XIMStatusNone)]
        }
        guard let style = wanted.first(where: styles.contains) else {
            _ = alarm.watch { XCloseIM(handle) }
            return nil
        }
        let link = Link(handle: handle, style: style, alarm: alarm)
        let callback = XIMCallback(
            client_data: Unmanaged.passRetained(link).toOpaque().assumingMemoryBound(to: CChar.self)
        ) {
            _, link, _ in
            if let link { Unmanaged<Link>.fromOpaque(link).takeRetainedValue().handle = nil }
        }
        link.ask { im_set_destroy_callback(handle, callback) }
        if link.isInline {
            let none = XIMCallback()
            link.spareContext = link.ask { [spareWindow] in
                im_create_inline_context(handle, style, spareWindow, XICCallback(), none, none, none)
            }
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
