internal import CXft
import CasementGraphics

/// Puts data on other programs' windows, by INCR if it is large, and forgets a reader that stops taking it.
@MainActor final class OutgoingTransfers {
    private struct Destination: Hashable {
        let window: Window
        let property: Atom
    }

    private struct Transfer {
        let type: Atom
        var remaining: Data
        let watchdog: Watchdog
    }

    /// Fits in one request on any server.
    private static let pieceSize: Int = 250_000

    private let server: XServer
    private var transfers: [Destination: Transfer] = [:]

    init(server: XServer) { self.server = server }

    func send(_ data: Data, type: Atom, to property: Atom, of window: Window) {
        let destination = Destination(window: window, property: property)
        end(destination)
        guard data.count > Self.pieceSize else {
            return server.setProperty(property, of: window, type: type, bytes: Array(data))
        }
        transfers[destination] = Transfer(
            type: type, remaining: data, watchdog: Watchdog { [weak self] in self?.end(destination) })
        XSelectInput(server.display, window, PropertyChangeMask)
        server.setProperty(property, of: window, type: server.atoms[.incremental], words: [UInt(data.count)])
    }

    /// Returns whether the event was a reader's asking for the next piece. An empty piece is the last.
    func handle(_ event: XEvent) -> Bool {
        guard event.type == PropertyNotify, event.xproperty.state == PropertyDelete else { return false }
        let destination = Destination(window: event.xproperty.window, property: event.xproperty.atom)
        guard let transfer = transfers[destination] else { return false }
        let piece = transfer.remaining.prefix(Self.pieceSize)
        transfers[destination]?.remaining = transfer.remaining.dropFirst(piece.count)
        transfer.watchdog.feed()
        if piece.isEmpty { end(destination) }
        server.setProperty(destination.property, of: destination.window, type: transfer.type, bytes: Array(piece))
        return true
    }

    private func end(_ destination: Destination) {
        guard transfers.removeValue(forKey: destination) != nil, server.isAlive else { return }
        if !transfers.keys.contains(where: { $0.window == destination.window }) {
            XSelectInput(server.display, destination.window, NoEventMask)
        }
    }
}
