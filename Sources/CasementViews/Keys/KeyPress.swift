/// What happened to a key.
public struct KeyPress: Sendable {
    public struct Phases: OptionSet, Sendable {
        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }

        public static let down: Phases = Phases(rawValue: 1)
        public static let `repeat`: Phases = Phases(rawValue: 2)
        public static let up: Phases = Phases(rawValue: 4)
        public static let all: Phases = [.down, .repeat, .up]
    }

    /// Whether a key has been dealt with, or should go on to others.
    public enum Result: Hashable, Sendable {
        case handled, ignored
    }

    public let phase: Phases
    /// With Ctrl or Alt held, it is a Latin letter under any layout.
    public let key: KeyEquivalent
    public let characters: String
    public let modifiers: EventModifiers

    fileprivate init(_ event: KeyEvent) {
        phase = event.phase == .down ? .down : event.phase == .up ? .up : .repeat
        let isForeignCommand = event.isCommand && !event.key.character.isASCII
        key = isForeignCommand ? event.baseKey : event.key
        characters = event.text.isEmpty ? String(key.character) : event.text
        modifiers = event.modifiers
    }
}

/// A view's interest in the keys that are pressed while the focus is in it. `handle` returns whether it took one.
struct KeyHandler {
    let handle: (KeyEvent) -> Bool
}

nonisolated extension View {
    /// Hears keys while the focus is in this view. The innermost handler is asked first.
    public func onKeyPress(phases: KeyPress.Phases = [.down, .repeat], action: @escaping (KeyPress) -> KeyPress.Result)
        -> some View
    {
        marked(
            with: KeyHandler { event in
                let press = KeyPress(event)
                return phases.contains(press.phase) && action(press) == .handled
            })
    }

    public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View {
        onKeyPress(keys: [key]) { _ in action() }
    }

    public func onKeyPress(
        _ key: KeyEquivalent, phases: KeyPress.Phases, action: @escaping (KeyPress) -> KeyPress.Result
    )
        -> some View
    {
        onKeyPress(keys: [key], phases: phases, action: action)
    }

    public func onKeyPress(
        keys: Set<KeyEquivalent>, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(phases: phases) { keys.contains($0.key) ? action($0) : .ignored }
    }

    public func onKeyPress(
        characters: CharacterSet, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(phases: phases) {
            $0.characters.unicodeScalars.allSatisfy(characters.contains) ? action($0) : .ignored
        }
    }
}
