/// What a view meant, and where it was, when a test found it.
public struct TestView: Equatable, Sendable, CustomStringConvertible {
    /// Its `accessibilityIdentifier`.
    public let identifier: String?
    /// Nil for a plain view that only has a name.
    public let role: AccessibilityRole?
    /// Its `accessibilityLabel`, or else its title or its text.
    public let label: String?
    /// "1" or "0" for a toggle, the chosen option for a picker, the text of a field.
    public let value: String?
    /// Its `accessibilityHint`.
    public let hint: String?
    public let traits: AccessibilityTraits
    /// The names of its accessibility actions, in alphabetical order. The default action's is empty.
    public let actions: [String]
    /// False inside `disabled(true)`.
    public let isEnabled: Bool
    /// Whether keys go to it or to something inside it.
    public let isFocused: Bool
    /// In the window's points, rounded to pixels.
    public let frame: CGRect

    @MainActor init(_ entry: SemanticsNode, in window: TestWindow) {
        let said = entry.semantics
        (identifier, role, label, value, hint) = (said.identifier, said.role, said.label, said.value, said.hint)
        (traits, actions, isEnabled) = (said.traits, said.actions.keys.sorted(), entry.isEnabled)
        let outer = InspectedView(entry.node).outer
        isFocused = window.surface(of: outer).focusedNode?.lineage.contains { $0 === outer } == true
        frame = window.frame(of: entry.node)
    }

    public var description: String {
        [role.map { "\($0)" } ?? "view", label?.quoted, identifier.map { "#" + $0 }].compactMap(\.self).joined(
            separator: " ")
    }
}

extension SemanticsNode {
    var isEnabled: Bool { semantics.isEnabled && !node.isDisabled }

    func requiringEnabled(as name: Query) throws -> SemanticsNode {
        guard isEnabled else { throw TestFailure("\(name) is disabled.") }
        return self
    }
}
