internal import CXft
import CasementGraphics

/// What a window tells the window manager. Panels wake at every write, so only changes are written.
struct WindowProperties {
    struct SizeLimits: Equatable {
        fileprivate let widths: ClosedRange<Int32>
        fileprivate let heights: ClosedRange<Int32>

        init(min least: (width: Int, height: Int), max most: (width: Int, height: Int)) {
            func range(_ least: Int, _ most: Int) -> ClosedRange<Int32> {
                Int32(XWindow.sideLimits.clamp(least))...Int32(XWindow.sideLimits.clamp(max(least, most)))
            }
            (widths, heights) = (range(least.width, most.width), range(least.height, most.height))
        }
    }

    private static let titleLimit: Int = 4096

    var title: String {
        didSet { if title != oldValue { writeTitle() } }
    }
    var sizeLimits: SizeLimits = SizeLimits(min: (0, 0), max: (.max, .max)) {
        didSet { if sizeLimits != oldValue { writeSizeLimits() } }
    }
    private let server: XServer
    private let window: Window

    init(server: XServer, window: Window, configuration: XWindow.Configuration) {
        self.server = server
        self.window = window
        title = configuration.title
        writeTitle()
        writeSizeLimits()
        writeIdentity(configuration)

        var hints = XWMHints()
        hints.flags = InputHint | StateHint | WindowGroupHint
        (hints.input, hints.initial_state, hints.window_group) = (True, NormalState, window)
        XSetWMHints(server.display, window, &hints)
        let atoms = server.atoms
        set(.protocols, type: .atomType, [atoms[.deleteWindow], atoms[.ping], atoms[.syncRequest]])
        set(.windowType, type: .atomType, [atoms[.normalWindowType]])
        set(.dragAware, type: .atomType, [UInt(IncomingDrag.protocolVersion)])
    }

    /// Lets the window manager judge whether a new window of this program may take the focus.
    func recordUserActivity(at time: Time) {
        // An input method's text has no time.
        guard time != CurrentTime else { return }
        server.lastUserTime = time
        set(.userTime, type: .cardinalType, [time])
    }

    /// Says which act of the user's has opened the window, if that is known. Call it just before mapping.
    func explainOpening() {
        recordUserActivity(at: server.lastUserTime)
        guard let token = environmentValue("DESKTOP_STARTUP_ID"), !token.isEmpty else { return }
        // The token is good for one window, and must not pass to child processes.
        unsetenv("DESKTOP_STARTUP_ID")
        if let time = Self.launchTime(in: token) {
            server.lastUserTime = time
            set(.userTime, type: .cardinalType, [time])
        }
        announceStartup(token)
    }

    /// A token may end in `_TIME` and the time of the click that launched the program. 0 asks for no focus.
    private static func launchTime(in token: String) -> Time? {
        let digits = token.utf8.reversed().prefix { isdigit(Int32($0)) != 0 }.count
        return token.dropLast(digits).hasSuffix("_TIME") ? UInt32(token.suffix(digits)).map(Time.init) : nil
    }

    /// Tells the launcher that the program is up, so that it ends its busy cursor.
    private func announceStartup(_ token: String) {
        server.setProperty(
            server.atoms[.startupID], of: window, type: server.atoms[.utf8String], bytes: Array(token.utf8))
        let escaped = token.map { " \"\\".contains($0) ? "\\\($0)" : "\($0)" }.joined()
        let message = Array("remove: ID=\(escaped)\0".utf8)
        for start in stride(from: 0, to: message.count, by: 20) {
            var event = XEvent()
            (event.type, event.xclient.window, event.xclient.format) = (ClientMessage, window, 8)
            event.xclient.message_type = server.atoms[start == 0 ? .startupInfoBegin : .startupInfo]
            withUnsafeMutableBytes(of: &event.xclient.data) { $0.copyBytes(from: message[start...].prefix(20)) }
            XSendEvent(server.display, server.root, False, PropertyChangeMask, &event)
        }
    }

    private func writeIdentity(_ configuration: XWindow.Configuration) {
        let names = "\(configuration.applicationName)\0\(configuration.applicationClass)\0"
        server.setProperty(.windowClass, of: window, type: .stringType, bytes: Array(names.utf8))
        var host = [UInt8](repeating: 0, count: 256)
        gethostname(&host, host.count)
        server.setProperty(.clientMachine, of: window, type: .stringType, bytes: host.prefix { $0 != 0 })
        set(.processID, type: .cardinalType, [UInt(getpid())])
        set(.clientLeader, type: .windowType, [window])
        if let icon = configuration.icon {
            let pixels = icon.pixels.map { UInt(RGBA(premultiplied: $0).straight) }
            set(.icon, type: .cardinalType, [UInt(icon.width), UInt(icon.height)] + pixels)
        }
    }

    private func writeTitle() {
        let shown = Substring(title.unicodeScalars.prefix(Self.titleLimit))
        server.setProperty(.legacyTitle, of: window, type: .stringType, bytes: shown.latin1)
        server.setProperty(
            server.atoms[.title], of: window, type: server.atoms[.utf8String], bytes: Array(shown.utf8))
    }

    private func writeSizeLimits() {
        var hints = XSizeHints()
        (hints.min_width, hints.max_width) = (sizeLimits.widths.lowerBound, sizeLimits.widths.upperBound)
        (hints.min_height, hints.max_height) = (sizeLimits.heights.lowerBound, sizeLimits.heights.upperBound)
        // Some window managers will not maximise a window that states any maximum.
        let hasMaximum = min(hints.max_width, hints.max_height) < XWindow.sideLimits.upperBound
        hints.flags = hasMaximum ? PMinSize | PMaxSize : PMinSize
        XSetWMNormalHints(server.display, window, &hints)
    }

    private func set(_ name: Atoms.Name, type: Atom, _ words: [UInt]) {
        server.setProperty(server.atoms[name], of: window, type: type, words: words)
    }
}
