internal import CXft
import CasementGraphics

/// The XDND protocol as a window that something is dragged over speaks it.
struct IncomingDrag {
    static let protocolVersion: Int = 5

    let source: Window
    let targets: [String]
    /// Where the window is on the screen.
    let origin: PixelPoint
}

extension XWindow {
    /// Returns false for a message that is not about a drag over this window.
    func handleDropMessage(_ message: XClientMessageEvent) -> Bool {
        let (atoms, data) = (server.atoms, message.data.l)
        let source = Window(truncatingIfNeeded: data.0)
        let drag = incomingDrag?.source == source ? incomingDrag : nil
        switch message.message_type {
        case atoms[.dragEnter]:
            dropReceiver?.dragDidExit()
            let hasLongList = data.1 & 1 != 0
            let listed =
                hasLongList
                ? server.words(ofProperty: atoms[.dragTypes], of: source)
                : [data.2, data.3, data.4].map(Atom.init(truncatingIfNeeded:))
            incomingDrag = IncomingDrag(source: source, targets: server.names(of: listed), origin: readOrigin())
            connection.watchForEnd(ofDragSource: source)
        case atoms[.dragPosition]:
            guard let drag else { break }
            let position = CGPoint(x: (data.2 >> 16 & 0xFFFF) - drag.origin.x, y: (data.2 & 0xFFFF) - drag.origin.y)
            let accepts =
                dropReceiver?.dragDidMove(to: position, offering: ForeignData.types(among: drag.targets)) == true
            // The second bit asks for every movement. Only copying is agreed to, so the source never deletes anything.
            server.send(.dragStatus, to: source, [id, accepts ? 3 : 2, 0, 0, accepts ? atoms[.dragCopy] : 0])
        case atoms[.dragLeave]:
            endDrag(from: source)
        case atoms[.dragDrop]:
            if let drag { drop(drag, at: Time(UInt32(truncatingIfNeeded: data.2))) }
        default: return false
        }
        return true
    }

    /// Forgets a drag that has left, or whose source has gone without a word.
    func endDrag(from source: Window) {
        guard incomingDrag?.source == source else { return }
        incomingDrag = nil
        dropReceiver?.dragDidExit()
    }

    private func drop(_ drag: IncomingDrag, at time: Time) {
        incomingDrag = nil
        let own = connection.transfers.drag
        let data: any DataSource =
            own.isOwned
            ? own : ForeignData(selection: own.name, at: time, targets: drag.targets, connection: connection)
        let finish = { [server, id] (isTaken: Bool) in
            server.send(.dragFinished, to: drag.source, [id, isTaken ? 1 : 0, isTaken ? server.atoms[.dragCopy] : 0])
        }
        if let dropReceiver { dropReceiver.drop(from: data, then: finish) } else { finish(false) }
    }
}
