@_exported import CasementImages
import CasementText
import CasementX11

/// One tree of views and the windows that it has open on one X server: an app, or a test.
@MainActor package final class Session {
    /// How often animations move while nobody can see them, in seconds.
    private static var hiddenFrameInterval: Double { 0.25 }

    /// What the latest session began with, for drawing that belongs to no window.
    private(set) static var latestDesktop: (connection: XConnection, traits: DesktopTraits)?

    package let connection: XConnection
    package private(set) var graph: ViewGraph!
    package private(set) var hosts: [WindowHost] = []
    let directory: WindowDirectory = WindowDirectory()
    /// Nil once `onOpenURL` has had them.
    package var launchArguments: [String]?
    private(set) var inspector: Inspector?

    package var traits: DesktopTraits {
        didSet { for host in hosts { host.apply(traits.surface) } }
    }

    package init(connection: XConnection, clock: FrameClock, traits: DesktopTraits) {
        self.connection = connection
        self.traits = traits
        Self.latestDesktop = (connection, traits)
        graph = ViewGraph(clock: clock) { [weak self] in
            DispatchQueue.main.async { self?.graph.update() }
        }
        // A weak reference to the graph itself would slow down every use of it.
        directory.afterLayout = { [weak self] in self?.graph.afterLayout($0) }
    }

    /// Call it before an app is mounted.
    package func enableInspector() { inspector = Inspector() }

    package func mount(_ view: some View) {
        graph.mount(
            view.changingEnvironment(with: ()) { [weak self] environment, _ in
                environment[SessionKey.self].session = self
            })
    }

    package func unmount() {
        graph.unmount()
        for host in hosts { host.close() }
        hosts = []
    }

    package func openWindow(_ options: WindowOptions) -> WindowHost {
        let host = WindowHost(
            connection: connection, surface: Surface(graph: graph, traits: traits.surface), options: options)
        host.onFocusChange = { [weak self] in self?.updatePhase() }
        host.inspector = inspector
        hosts.append(host)
        host.prepareToOpen()
        return host
    }

    private func updatePhase() {
        guard directory.phase.value != .background else { return }
        directory.phase.set(hosts.contains(where: \.hasFocus) ? .active : .inactive, transaction: Transaction())
    }

    /// Applies every change so far, and paints.
    package func makeFrame() {
        graph.update()
        hosts.removeAll(where: \.isClosed)
        for host in hosts { host.present() }
        // It must not read from the connection while the loop sleeps, or events would wait behind a silent socket.
        ShapingThread.stop()
    }

    package var hasClosedAllWindows: Bool { hosts.isEmpty }

    /// Nil at rest.
    var timeUntilNextFrame: Double? {
        graph.nextDeadline(frameInterval: paceClock()).map { $0 - graph.clock.now }
    }

    /// Returns the time between frames. It waits until something moves, because asking the monitor costs round trips.
    private func paceClock() -> Double {
        let isSeen = hosts.contains(where: \.window.isVisible)
        graph.clock.frameInterval = isSeen ? 1 / connection.refreshRate : Self.hiddenFrameInterval
        return graph.clock.frameInterval
    }
}

private struct SessionKey: EnvironmentKey {
    static var defaultValue: SessionKey { SessionKey() }

    weak var session: Session?
}

extension EnvironmentValues {
    var session: Session? { self[SessionKey.self].session }
}
