internal import CXft
import CasementGraphics

/// Fetches data from the owners of selections, in one piece or by INCR, and never waits for them.
@MainActor final class IncomingTransfers {
    enum Reply {
        case delivered(Property)
        case refused
        /// The owner fell silent, or would not stop.
        case failed
    }

    private struct Transfer {
        let watchdog: Watchdog
        let completion: (Reply) -> Void
        /// The pieces so far; nil unless the data comes in pieces.
        var received: Property?
    }

    private let server: XServer
    /// Each has a window of its own, so that a late answer to one cannot be taken for another's.
    private var transfers: [Window: Transfer] = [:]
    private var idleWindows: [Window] = []

    init(server: XServer) { self.server = server }

    func request(_ target: Atom, of selection: Atom, at time: Time, then completion: @escaping (Reply) -> Void) {
        guard server.isAlive else { return completion(.failed) }
        let window = idleWindows.popLast() ?? server.makeHiddenWindow()
        let watchdog = Watchdog { [weak self] in self?.abandon(window, because: "has stopped answering") }
        transfers[window] = Transfer(watchdog: watchdog, completion: completion)
        XConvertSelection(server.display, selection, target, server.atoms[.transfer], window, time)
        server.flush()
    }

    /// Returns whether the event was for a transfer.
    func handle(_ event: XEvent) -> Bool {
        let window = event.xany.window
        guard transfers[window] != nil else { return false }
        let comesInPieces = transfers[window]?.received != nil
        if event.type == SelectionNotify, !comesInPieces {
            guard event.xselection.property != 0, let first = takeProperty(of: window) else {
                return finish(window, .refused)
            }
            guard first.data.count <= XServer.transferLimit else {
                refuseExcess(in: window)
                return true
            }
            guard first.type == server.atoms[.incremental] else { return finish(window, .delivered(first)) }
            // The size that the owner announces is only a guess, and sometimes a lie.
            transfers[window]?.received = Property(type: 0, format: 8, data: Data())
        } else if event.type == PropertyNotify, event.xproperty.state == PropertyNewValue, comesInPieces {
            if let piece = takeProperty(of: window) { add(piece, to: window) }
        }
        transfers[window]?.watchdog.feed()
        return true
    }

    private func takeProperty(of window: Window) -> Property? {
        server.property(server.atoms[.transfer], of: window, deleting: true)
    }

    private func add(_ piece: Property, to window: Window) {
        guard var whole = transfers[window]?.received.take() else { return }
        (whole.type, whole.format) = (piece.type, piece.format)
        whole.data += piece.data
        transfers[window]?.received = whole
        if piece.data.isEmpty { finish(window, .delivered(whole)) }
        if whole.data.count > XServer.transferLimit { refuseExcess(in: window) }
    }

    private func refuseExcess(in window: Window) {
        abandon(window, because: "has sent more than the limit of \(XServer.transferLimit >> 20) MiB")
    }

    @discardableResult private func finish(_ window: Window, _ reply: Reply) -> Bool {
        idleWindows.append(window)
        transfers.removeValue(forKey: window)?.completion(reply)
        return true
    }

    private func abandon(_ window: Window, because reason: String) {
        Diagnostics.report("a paste or a drop failed: the program that holds the data \(reason)")
        if server.isAlive { XDestroyWindow(server.display, window) }
        transfers.removeValue(forKey: window)?.completion(.failed)
    }
}
