/// The modifier keys held during an event. Ctrl sets both `command` and `control`; Alt is `option`.
public struct EventModifiers: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let capsLock: EventModifiers = EventModifiers(rawValue: 1)
    public static let shift: EventModifiers = EventModifiers(rawValue: 2)
    public static let control: EventModifiers = EventModifiers(rawValue: 4)
    public static let option: EventModifiers = EventModifiers(rawValue: 8)
    public static let command: EventModifiers = EventModifiers(rawValue: 16)
    public static let numericPad: EventModifiers = EventModifiers(rawValue: 32)
    public static let all: EventModifiers = EventModifiers(rawValue: 63)
}

/// Where the pointer is and what is held with it.
package struct PointerState: Equatable, Sendable {
    /// In device pixels from the window's top left.
    package var position: CGPoint
    package var modifiers: EventModifiers

    package init(position: CGPoint, modifiers: EventModifiers = []) {
        self.position = position
        self.modifiers = modifiers
    }
}

package enum PointerButton: Equatable, Sendable {
    case primary, middle, secondary, back, forward
}

/// Something the user did in a window, with nothing of X11 left in it.
package enum InputEvent: Equatable, Sendable {
    case pointerMoved(PointerState)
    case pointerDown(PointerButton, PointerState)
    case pointerUp(PointerButton, PointerState)
    case pointerExited
    /// In wheel notches, which are fractional from a touchpad. Positive shows what is below or to the right.
    case scroll(CGVector, PointerState)
    case key(KeyEvent)
    /// Text from an input method, a dead key or a Compose sequence.
    case commit(String)
    case preedit(Preedit)
    case focusChanged(isFocused: Bool)
}
