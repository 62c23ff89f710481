internal import CXft
import CasementGraphics

extension InputEvent {
    /// Decodes an event of the core protocol; nil if it is not input, or is only the echo of a grab.
    init?(_ event: XEvent) {
        switch event.type {
        case MotionNotify:
            self = .pointerMoved(PointerState(x: event.xmotion.x, y: event.xmotion.y, mask: event.xmotion.state))
        case EnterNotify:
            self = .pointerMoved(PointerState(x: event.xcrossing.x, y: event.xcrossing.y, mask: event.xcrossing.state))
        case LeaveNotify where event.xcrossing.mode != NotifyGrab:
            self = .pointerExited
        case ButtonPress, ButtonRelease:
            let pointer = PointerState(x: event.xbutton.x, y: event.xbutton.y, mask: event.xbutton.state)
            self.init(button: Int(event.xbutton.button), isPressed: event.type == ButtonPress, pointer: pointer)
        case FocusIn, FocusOut:
            let focus = event.xfocus
            guard focus.mode != NotifyGrab, focus.mode != NotifyUngrab, focus.detail != NotifyPointer else {
                return nil
            }
            self = .focusChanged(isFocused: event.type == FocusIn)
        default:
            return nil
        }
    }

    /// Buttons 4 to 7 are the wheel: up, down, left and right.
    init?(button number: Int, isPressed: Bool, pointer: PointerState) {
        let button: PointerButton
        switch number {
        case 1: button = .primary
        case 2: button = .middle
        case 3: button = .secondary
        case 8: button = .back
        case 9: button = .forward
        case 4...7 where isPressed:
            let notch: CGFloat = number.isMultiple(of: 2) ? -1 : 1
            self = .scroll(number < 6 ? CGVector(dx: 0, dy: notch) : CGVector(dx: notch, dy: 0), pointer)
            return
        default: return nil
        }
        self = isPressed ? .pointerDown(button, pointer) : .pointerUp(button, pointer)
    }
}

extension EventModifiers {
    /// Modifiers come from each event's own mask, so that none can stick while another window has the focus.
    init(mask: Int32) {
        self = []
        if mask & ShiftMask != 0 { insert(.shift) }
        if mask & LockMask != 0 { insert(.capsLock) }
        if mask & ControlMask != 0 { formUnion([.control, .command]) }
        if mask & Mod1Mask != 0 { insert(.option) }
    }
}

extension PointerState {
    init(position: CGPoint, mask: Int32) { self.init(position: position, modifiers: EventModifiers(mask: mask)) }

    fileprivate init(x: Int32, y: Int32, mask: UInt32) {
        self.init(position: CGPoint(x: Int(x), y: Int(y)), mask: Int32(truncatingIfNeeded: mask))
    }
}
