import CasementHeadless
import CasementText
import CasementX11

/// What the windows of one test share: their views, their clock, and a desktop that no other test sees.
@MainActor final class TestSession {
    private static var connection: XConnection?
    private static var traitsByFont: [TestWindow.Font: DesktopTraits] = [:]

    let session: Session
    /// The toolkit's clock, in seconds.
    let time: Box<Double> = Box(0)
    let pasteboard: Pasteboard = Pasteboard()
    let primaryPasteboard: Pasteboard = Pasteboard()
    let openedURLs: Box<[URL]> = Box([])
    /// Whether it hands the keyboard focus from window to window, as a window manager does.
    var managesFocus: Bool = false
    private weak var focused: WindowHost?

    init(scale: CGFloat, font: TestWindow.Font) throws {
        let connection = try Self.connection ?? XConnection(displayName: HeadlessServer.displayName())
        Self.connection = connection
        var traits = Self.traitsByFont[font] ?? DesktopTraits(font: font == .boxes ? .boxes : .pinned, on: connection)
        Self.traitsByFont[font] = traits
        traits.surface.scale = scale
        let clock = FrameClock(startingAt: Date()) { [time] in time.value }
        session = Session(connection: connection, clock: clock, traits: traits)
    }

    isolated deinit { session.unmount() }

    /// Shows views that cannot reach the user's settings, clipboard or browser.
    func mount(_ view: some View) {
        claimGlobalServices()
        session.mount(
            view.environment(\.settingsStore, SettingsStore(url: nil))
                .changingEnvironment(with: (pasteboard, primaryPasteboard, openedURLs)) { environment, own in
                    (environment.pasteboard, environment.primaryPasteboard) = (own.0, own.1)
                    environment.windowOptions.isOnDesktop = false
                    environment.windowOptions.imitatesDesktop = true
                    environment.divertLinks { own.2.value.append($0) }
                })
        refresh()
    }

    /// Applies whatever the test has changed from outside, and paints.
    func refresh() {
        claimGlobalServices()
        session.connection.drainEvents()
        session.makeFrame()
        if managesFocus { manageWindows() }
        session.connection.flush()
    }

    func focus(_ host: WindowHost) {
        guard managesFocus, !host.hasFocus else { return }
        if let old = focused, old.hasFocus, !old.isClosed {
            old.window(old.window, didReceive: .focusChanged(isFocused: false))
        }
        focused = host
        host.window(host.window, didReceive: .focusChanged(isFocused: true))
    }

    /// These calls do not say which test they come from, so they reach the one that was last used.
    private func claimGlobalServices() {
        NSWorkspace.shared.diversion = { [openedURLs] in openedURLs.value.append($0) }
        (NSPasteboard.general.pasteboard, NSApplication.shared.session) = (pasteboard, session)
    }

    private func manageWindows() {
        guard !session.hasClosedAllWindows else { return session.unmount() }
        let heir = focused?.isClosed == false ? nil : session.hosts.last
        if let next = session.hosts.last(where: \.wantsFocus) ?? heir { focus(next) }
        for host in session.hosts { host.wantsFocus = false }
        // A window that has just grown to hold its content needs another frame too.
        session.makeFrame()
    }
}
