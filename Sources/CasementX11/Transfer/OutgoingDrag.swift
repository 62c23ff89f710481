internal import CXft
import CasementGraphics

/// The XDND protocol as the window that something is dragged from speaks it. The held button keeps the pointer's events coming.
@MainActor final class OutgoingDrag {
    private let server: XServer
    private let source: Window
    /// Where the source is on the screen.
    private let origin: PixelPoint
    private let types: [Atom]
    private var target: Window?
    private var proxy: Window?
    /// The target hears of one position at a time.
    private var isAwaitingStatus: Bool = false
    private var unsentPosition: PixelPoint?
    private var isReleased: Bool = false
    private(set) var isAccepted: Bool = false
    private(set) var isOver: Bool = false

    init(server: XServer, source: Window, origin: PixelPoint, types: [Atom]) {
        (self.server, self.source, self.origin, self.types) = (server, source, origin, types)
        server.setProperty(server.atoms[.dragTypes], of: source, type: .atomType, words: types)
    }

    /// Returns false for input that is the views' after all.
    func handle(_ input: InputEvent) -> Bool {
        guard !isReleased, !isOver else { return false }
        switch input {
        case .pointerMoved(let state):
            move(
                to: PixelPoint(
                    x: origin.x + PixelRect.integer(state.position.x), y: origin.y + PixelRect.integer(state.position.y)
                ))
        case .pointerUp(.primary, _):
            isReleased = true
            proceed()
            return false
        case .key(let key): if key.matches(.escape) { end(with: .dragLeave) }
        case .focusChanged, .commit, .preedit, .pointerExited: return false
        case .pointerUp, .pointerDown, .scroll: break
        }
        return true
    }

    func handle(_ message: XClientMessageEvent) {
        guard message.message_type == server.atoms[.dragStatus], Window(truncatingIfNeeded: message.data.l.0) == target
        else { return }
        (isAwaitingStatus, isAccepted) = (false, message.data.l.1 & 1 != 0)
        proceed()
    }

    private func move(to point: PixelPoint) {
        let found = awareWindow(at: point)
        if found?.window != target {
            send(.dragLeave, [])
            (target, isAwaitingStatus, isAccepted) = (found?.window, false, false)
            proxy = found?.proxy
            let version = min(found?.version ?? 0, UInt(IncomingDrag.protocolVersion))
            send(.dragEnter, [version << 24 | (types.count > 3 ? 1 : 0)] + types.prefix(3))
        }
        unsentPosition = point
        proceed()
    }

    private func proceed() {
        guard !isAwaitingStatus else { return }
        if target != nil, let point = unsentPosition.take() {
            isAwaitingStatus = true
            send(
                .dragPosition,
                [0, UInt((point.x & 0xFFFF) << 16 | point.y & 0xFFFF), Time(CurrentTime), server.atoms[.dragCopy]])
        } else if isReleased {
            end(with: isAccepted ? .dragDrop : .dragLeave)
        }
    }

    private func end(with message: Atoms.Name) {
        send(message, [0, Time(CurrentTime)])
        (target, isOver) = (nil, true)
    }

    var holdsPointer: Bool { !isReleased && !isOver }

    private func send(_ message: Atoms.Name, _ words: [UInt]) {
        if let target { server.send(message, to: target, through: proxy, [source] + words) }
    }

    /// The outermost window at a point of the screen that takes drops.
    private func awareWindow(at point: PixelPoint) -> (window: Window, proxy: Window?, version: UInt)? {
        var window = server.root
        while true {
            var (x, y, child): (Int32, Int32, Window) = (0, 0, 0)
            XTranslateCoordinates(
                server.display, server.root, window, Int32(clamping: point.x), Int32(clamping: point.y), &x, &y, &child)
            // Where no window is, the root may have a desktop that speaks for it.
            guard child != 0 || window == server.root else { return nil }
            let candidate = child == 0 ? window : child
            let proxy = proxy(of: candidate)
            if let version = server.words(ofProperty: server.atoms[.dragAware], of: proxy ?? candidate).first {
                return (candidate, proxy, version)
            }
            guard child != 0 else { return nil }
            window = child
        }
    }

    /// The window that takes another's messages. One that does not also name itself is left over from a crash.
    private func proxy(of window: Window) -> Window? {
        func named(by window: Window) -> Window? {
            server.words(ofProperty: server.atoms[.dragProxy], of: window).first
        }
        return named(by: window).flatMap { named(by: $0) == $0 ? $0 : nil }
    }
}

extension XWindow {
    /// Drags data out of the window until the primary button, which must be down, is let go.
    package func beginDrag(of forms: [MIMEType: () -> Data]) {
        guard isOpen, !forms.isEmpty else { return }
        connection.transfers.drag.write(forms)
        outgoingDrag = OutgoingDrag(
            server: server, source: id, origin: readOrigin(), types: connection.transfers.drag.targets)
    }
}
