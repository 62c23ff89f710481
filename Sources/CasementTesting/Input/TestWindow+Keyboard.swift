extension TestWindow {
    /// Presses a key for each character. A line break is Return, and a tab is Tab.
    public func type(_ text: String) throws {
        for character in text { try press(character.isNewline ? .return : KeyEquivalent(character)) }
    }

    /// Presses a key and lets it go. `command` and `control` are both Ctrl, and a capital letter holds Shift.
    public func press(_ key: KeyEquivalent, modifiers: EventModifiers = []) throws {
        try requireOpen()
        var held = modifiers.withBothNamesOfControl
        if key != key.lowercased { held.insert(.shift) }
        let shifted = held.contains(.shift) ? key.character.uppercased().first.map { KeyEquivalent($0) } ?? key : key
        let text = key.isPrintable && !held.isCommand ? String(shifted.character) : ""
        for phase in [KeyEvent.Phase.down, .up] {
            send(.key(KeyEvent(key: shifted, text: text, modifiers: held, phase: phase)))
        }
    }

    /// Shows unfinished text at the caret, as an input method does. An empty string gives it up.
    public func compose(_ text: String) { send(.preedit(Preedit(text: text, caret: text.utf8.count))) }

    /// Enters finished text in one piece, as an input method does.
    public func commit(_ text: String) { send(.commit(text)) }
}

extension EventModifiers {
    var withBothNamesOfControl: EventModifiers { chord.contains(.command) ? union([.command, .control]) : self }
}
