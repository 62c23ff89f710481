internal import CXft
import CasementGraphics

/// Everything that a connection exchanges with other programs. Nothing here makes a request before its first use.
@MainActor struct Transfers {
    let incoming: IncomingTransfers
    let outgoing: OutgoingTransfers
    let clipboard: Selection
    let primary: Selection
    let drag: Selection

    init(connection: XConnection) {
        let server = connection.server
        (incoming, outgoing) = (IncomingTransfers(server: server), OutgoingTransfers(server: server))
        clipboard = Selection(server.atoms[.clipboard], connection: connection)
        primary = Selection(.primarySelection, connection: connection)
        drag = Selection(server.atoms[.dragSelection], connection: connection)
    }

    /// Returns whether the event was for one of them.
    func handle(_ event: XEvent) -> Bool {
        incoming.handle(event) || outgoing.handle(event) || [clipboard, primary, drag].contains { $0.handle(event) }
    }
}

extension XConnection {
    package var clipboard: any DataStore { transfers.clipboard }
    package var primarySelection: any DataStore { transfers.primary }

    /// Lets the desktop's clipboard manager, if there is one, keep what was copied. It waits, so call it only to exit.
    package func handOverClipboard(waiting limit: Duration = .seconds(3)) {
        guard transfers.clipboard.isOwned else { return }
        sync()
        drainEvents()
        var isDone = false
        transfers.incoming.request(
            server.atoms[.saveTargets], of: server.atoms[.clipboardManager], at: Time(CurrentTime)
        ) { _ in
            isDone = true
        }
        let deadline = ContinuousClock.now + limit
        var socket = pollfd(fd: XConnectionNumber(server.display), events: Int16(POLLIN), revents: 0)
        while !isDone, server.isAlive, ContinuousClock.now < deadline {
            flush()
            if !hasEvents { poll(&socket, 1, 100) }
            drainEvents()
        }
    }
}
