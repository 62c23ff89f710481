/// A key going down, repeating or coming up.
package struct KeyEvent: Equatable, Sendable {
    package enum Phase: Sendable {
        case down, `repeat`, up
    }

    /// In the user's layout, with Shift applied and Caps Lock left out.
    package var key: KeyEquivalent
    /// The same key without Shift, and its Latin letter if the layout has another script. Match commands against this.
    package var baseKey: KeyEquivalent
    /// What the key types; empty for a command.
    package var text: String
    package var modifiers: EventModifiers
    package var phase: Phase

    package init(
        key: KeyEquivalent, baseKey: KeyEquivalent? = nil, text: String = "", modifiers: EventModifiers = [],
        phase: Phase = .down
    ) {
        (self.key, self.baseKey, self.text) = (key, baseKey ?? key.lowercased, text)
        (self.modifiers, self.phase) = (modifiers, phase)
    }

    /// Which of `command`, `option` and `shift` are held.
    package var chord: EventModifiers { modifiers.chord }
    package var isCommand: Bool { modifiers.isCommand }

    /// Whether this is `wanted` with exactly these modifiers, whatever the layout and the locks.
    package func matches(_ wanted: KeyEquivalent, _ modifiers: EventModifiers = []) -> Bool {
        let letter = wanted.lowercased
        let needed = letter == wanted ? modifiers.chord : modifiers.chord.union(.shift)
        if baseKey == letter || key.lowercased == letter, chord == needed { return true }
        // Where the layout takes Shift to type "+" or "1", that Shift is no part of the shortcut.
        return key == wanted && key != baseKey && !key.character.isLetter && chord == needed.union(.shift)
    }
}

extension EventModifiers {
    /// The modifiers that make a shortcut, with Ctrl as `command` however it was named.
    package var chord: EventModifiers {
        (contains(.control) ? union(.command) : self).intersection([.command, .option, .shift])
    }

    /// Whether Ctrl or Alt is held.
    package var isCommand: Bool { !chord.isSubset(of: .shift) }
}
