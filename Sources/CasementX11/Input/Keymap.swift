internal import CXKeyboard
import CasementGraphics

/// Says what a key means under the layout that is in force. Every answer comes from the event's own modifiers.
struct Keymap {
    /// The key that is A on an American keyboard. Its letter tells which script a layout has.
    private static let homeKey: UInt32 = 38
    private static let groupShift: UInt32 = 13
    /// The American layout, by the code of each row's first key, for a keyboard that has no Latin layout at all.
    private static let americanRows: [(start: UInt32, keys: String)] = [
        (10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./"),
    ]
    private static let namedKeys: [Int32: KeyEquivalent] = [
        XKB_KEY_Up: .upArrow, XKB_KEY_KP_Up: .upArrow, XKB_KEY_Down: .downArrow, XKB_KEY_KP_Down: .downArrow,
        XKB_KEY_Left: .leftArrow, XKB_KEY_KP_Left: .leftArrow, XKB_KEY_Right: .rightArrow,
        XKB_KEY_KP_Right: .rightArrow,
        XKB_KEY_Home: .home, XKB_KEY_KP_Home: .home, XKB_KEY_End: .end, XKB_KEY_KP_End: .end,
        XKB_KEY_Page_Up: .pageUp, XKB_KEY_KP_Page_Up: .pageUp, XKB_KEY_Page_Down: .pageDown,
        XKB_KEY_KP_Page_Down: .pageDown,
        XKB_KEY_Delete: .deleteForward, XKB_KEY_KP_Delete: .deleteForward, XKB_KEY_Insert: .insert,
        XKB_KEY_KP_Insert: .insert,
        XKB_KEY_ISO_Left_Tab: .tab, XKB_KEY_ISO_Enter: .return, XKB_KEY_Clear: .clear, XKB_KEY_Menu: .menu,
    ]

    let display: OpaquePointer

    /// The symbol that a key types, with Caps Lock applied, and Ctrl and Alt left out.
    func symbol(of event: XKeyEvent) -> UInt32 {
        let (symbol, consumed) = lookUp(event.keycode, state: event.state & ~UInt32(ControlMask | Mod1Mask))
        return event.state & ~consumed & UInt32(LockMask) != 0 ? xkb_keysym_to_upper(symbol) : symbol
    }

    /// Nil for a modifier, a dead key, or anything held with Super, which is the desktop's.
    func decode(_ event: XKeyEvent, phase: KeyEvent.Phase) -> KeyEvent? {
        let state = event.state & ~UInt32(ControlMask | Mod1Mask | LockMask)
        let shifted = lookUp(event.keycode, state: state).symbol
        guard event.state & UInt32(Mod4Mask) == 0, let key = Self.key(for: shifted) else { return nil }
        var modifiers = EventModifiers(mask: Int32(truncatingIfNeeded: event.state))
        let isOnKeypad = (XKB_KEY_KP_Space...XKB_KEY_KP_Equal).contains(Int32(truncatingIfNeeded: shifted))
        if isOnKeypad { modifiers.insert(.numericPad) }
        let types = key.isPrintable && !modifiers.isCommand
        return KeyEvent(
            key: key, baseKey: key.isPrintable && !isOnKeypad ? baseKey(event.keycode, state: state) : key,
            text: types ? String((Self.key(for: symbol(of: event)) ?? key).character) : "", modifiers: modifiers,
            phase: phase)
    }

    private func baseKey(_ code: UInt32, state: UInt32) -> KeyEquivalent? {
        let groups = [state >> Self.groupShift & 3, 0, 1, 2, 3].lazy.map { $0 << Self.groupShift }
        guard let group = groups.first(where: isLatin) else { return Self.americanKey(code) }
        let unshifted = state & ~(3 << Self.groupShift | UInt32(ShiftMask)) | group
        return Self.key(for: lookUp(code, state: unshifted).symbol)?.lowercased
    }

    private func isLatin(group: UInt32) -> Bool {
        let endOfLatinLetters: UInt32 = 0x250
        return (1..<endOfLatinLetters).contains(xkb_keysym_to_utf32(lookUp(Self.homeKey, state: group).symbol))
    }

    private func lookUp(_ code: UInt32, state: UInt32) -> (symbol: UInt32, consumed: UInt32) {
        var (consumed, symbol): (UInt32, KeySym) = (0, 0)
        XkbLookupKeySym(display, KeyCode(truncatingIfNeeded: code), state, &consumed, &symbol)
        return (UInt32(truncatingIfNeeded: symbol), consumed)
    }

    private static func americanKey(_ code: UInt32) -> KeyEquivalent? {
        americanRows.last { $0.start <= code }.flatMap { $0.keys.dropFirst(Int(code - $0.start)).first }.map {
            KeyEquivalent($0)
        }
    }

    private static func key(for symbol: UInt32) -> KeyEquivalent? {
        let name = Int32(truncatingIfNeeded: symbol)
        if let named = namedKeys[name] { return named }
        if (XKB_KEY_F1...XKB_KEY_F35).contains(name) { return .function(Int(name - XKB_KEY_F1) + 1) }
        guard let scalar = Unicode.Scalar(xkb_keysym_to_utf32(symbol)), scalar != "\0" else { return nil }
        return KeyEquivalent(Character(scalar))
    }
}
