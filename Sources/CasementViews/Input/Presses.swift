/// One step of a press of the primary button.
package struct PointerDrag {
    package enum Phase {
        case began, moved, ended, cancelled
    }

    package let phase: Phase
    /// In the view's coordinates as they are now, so it follows a view that scrolls under the pointer.
    package let location: CGPoint
    /// 2 for the second press of a double click.
    package let clickCount: Int
    /// Those held when the button went down.
    package let modifiers: EventModifiers
}

/// What a view does when a button other than the primary one goes down on it.
struct ButtonHandler {
    let button: PointerButton
    let action: (CGPoint) -> Void
}

extension View {
    /// Follows the primary button from the moment it goes down. It is a gesture, and gives way to those inside.
    package func onPointerDrag(perform action: @escaping (PointerDrag) -> Void) -> some View {
        gesture(RawPressGesture(action: action))
    }

    /// Hears where `button`, which is not the primary one, goes down in the view. Only the innermost view does.
    package func onPress(of button: PointerButton, perform action: @escaping (CGPoint) -> Void) -> some View {
        marked(with: ButtonHandler(button: button, action: action))
    }
}

private struct RawPressGesture: _PrimitiveGesture {
    let action: (PointerDrag) -> Void

    func _phase(of press: _Press) -> _GesturePhase<Void> { press.isReleased ? .ended(()) : .active(()) }

    func _report(_ press: _Press, isCancelled: Bool) {
        func report(_ phase: PointerDrag.Phase, at point: CGPoint) {
            let location = press.node?.convertFromWindow(point) ?? point
            action(
                PointerDrag(phase: phase, location: location, clickCount: press.clickCount, modifiers: press.modifiers))
        }
        if isCancelled { return report(.cancelled, at: press.location) }
        // A gesture that had to wait for another may begin and end in one report.
        if press.lastReported == nil { report(.began, at: press.start) }
        if press.location != press.lastReported?.value.location ?? press.start { report(.moved, at: press.location) }
        if press.isReleased { report(.ended, at: press.location) }
    }
}
