internal import CXSync
internal import CXft

/// The counter with which a window manager paces a resize: it sends the next size only when this one is painted.
final class ResizeSync {
    private let server: XServer
    private let counter: XSyncCounter
    private var requested: XSyncValue?
    /// A request whose size has arrived.
    private var due: XSyncValue?

    /// Fails if the server has no SYNC extension. The first one costs round trips.
    init?(server: XServer, window: Window) {
        var (major, minor): (Int32, Int32) = (0, 0)
        guard XSyncInitialize(server.display, &major, &minor) != 0 else { return nil }
        self.server = server
        counter = XSyncCreateCounter(server.display, XSyncValue())
        server.setProperty(server.atoms[.syncCounter], of: window, type: .cardinalType, words: [counter])
    }

    deinit {
        if server.isAlive { XSyncDestroyCounter(server.display, counter) }
    }

    func expect(low: Int, high: Int) {
        requested = XSyncValue(hi: Int32(truncatingIfNeeded: high), lo: UInt32(truncatingIfNeeded: low))
    }

    func windowWasConfigured() { due = requested.take() ?? due }

    func windowIsPainted() {
        if let value = due.take() { XSyncSetCounter(server.display, counter, value) }
    }
}
