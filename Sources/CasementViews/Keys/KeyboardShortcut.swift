/// A key and the modifiers held with it. `command` and `control` both mean Ctrl, and `option` means Alt.
public struct KeyboardShortcut: Hashable, Sendable {
    public var key: KeyEquivalent
    public var modifiers: EventModifiers

    /// Return.
    public static let defaultAction: KeyboardShortcut = KeyboardShortcut(.return, modifiers: [])
    /// Escape.
    public static let cancelAction: KeyboardShortcut = KeyboardShortcut(.escape, modifiers: [])

    public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
        self.key = key
        self.modifiers = modifiers
    }
}

/// A view's interest in keys wherever the focus is. `handle` returns whether it took one.
struct WindowKeyHandler {
    /// Whether the other handlers get the key first.
    var yields: Bool = false
    let handle: (KeyEvent, EnvironmentValues) -> Bool
}

extension EnvironmentValues {
    private enum KeyboardShortcutKey: EnvironmentKey { static var defaultValue: KeyboardShortcut? { nil } }

    /// The shortcut of the controls in this environment.
    public package(set) var keyboardShortcut: KeyboardShortcut? {
        get { self[KeyboardShortcutKey.self] }
        set { self[KeyboardShortcutKey.self] = newValue }
    }
}

nonisolated extension View {
    /// Has the shortcut work this control, or the first enabled one inside, wherever the focus is in the window.
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
        changingEnvironment(with: shortcut) { $0.keyboardShortcut = $1 }
    }

    public func keyboardShortcut(_ shortcut: KeyboardShortcut) -> some View { keyboardShortcut(.some(shortcut)) }

    public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View {
        keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers))
    }

    /// Makes `action` what this control does for the shortcut in its environment.
    ///
    /// - Parameter yielding: Whether it gives way to other controls with the same shortcut, as a closed menu's item does.
    package func onShortcut(yielding: Bool = false, perform action: @escaping () -> Void) -> some View {
        marked(
            with: WindowKeyHandler(yields: yielding) { event, environment in
                guard let shortcut = environment.keyboardShortcut, event.matches(shortcut.key, shortcut.modifiers)
                else {
                    return false
                }
                action()
                return true
            })
    }

    /// Offers `handle` each key when shortcuts get their turn, for a menu whose items are not on the screen.
    package func onWindowKey(yielding: Bool = false, _ handle: @escaping (KeyEvent) -> Bool) -> some View {
        marked(with: WindowKeyHandler(yields: yielding) { event, _ in handle(event) })
    }
}
