internal import CXft
import CasementGraphics

extension XWindow {
    /// Shows the pointer as `shape` over the window and its popups, unless a drag decides that.
    package func setPointerShape(_ shape: PointerShape) {
        let shape =
            outgoingDrag.flatMap { !$0.holdsPointer ? nil : $0.isAccepted ? PointerShape.dropCopy : .closedHand }
            ?? shape
        guard shape != pointerShape else { return }
        pointerShape = shape
        defineCursor()
    }

    func defineCursor() {
        if isOpen { XDefineCursor(server.display, id, connection.cursors.cursor(for: pointerShape)) }
    }
}
