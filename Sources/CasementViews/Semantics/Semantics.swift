/// What a view means, as opposed to how it looks.
package struct Semantics {
    package enum Role: Hashable, Sendable {
        case text, image, button, toggle, textField
    }

    package var identifier: String?
    package var role: Role?
    package var label: String?
    package var value: String?
    package var isEnabled: Bool = true

    package init() {}
}

/// One entry of a window's semantics tree.
@MainActor package struct SemanticsNode {
    package var semantics: Semantics
    package let node: LayoutNode
    /// What a text shows.
    package var text: String?
    package var children: [SemanticsNode] = []

    /// This entry and all below it, in reading order.
    package var flattened: [SemanticsNode] { [self] + children.flatMap(\.flattened) }

    /// The entries for a subtree. They are made on request, so a program that is not being examined pays nothing.
    package static func entries(in node: LayoutNode, isHidden: Bool = false) -> [SemanticsNode] {
        var semantics = Semantics()
        switch node {
        case let text as TextNode where !isHidden:
            (semantics.role, semantics.label) = (.text, text.string)
            return [SemanticsNode(semantics: semantics, node: node, text: text.string)]
        case let image as ImageNode where !isHidden:
            (semantics.role, semantics.label) = (.image, image.label)
            return [SemanticsNode(semantics: semantics, node: node)]
        default: break
        }
        let isHidden = isHidden || (node as? VisibilityNode)?.isHidden == true
        var children: [SemanticsNode] = []
        node.forEachChildInSourceOrder { children += entries(in: $0, isHidden: isHidden) }
        guard let hook = (node as? HookNode)?.hook as? Describing.Hook else { return children }
        hook.describe(&semantics)
        if semantics.identifier != nil { return [SemanticsNode(semantics: semantics, node: node, children: children)] }
        if isHidden { return children }
        if semantics.role == nil, children.count == 1 {
            // A label or a value on a view that is one thing already describes that thing.
            hook.describe(&children[0].semantics)
            return children
        }
        if semantics.role != nil { semantics.label = semantics.label ?? Self.label(joining: children) }
        // A placeholder may name a field, but is not its text.
        if semantics.role == .textField {
            return [SemanticsNode(semantics: semantics, node: node, text: semantics.value)]
        }
        return [SemanticsNode(semantics: semantics, node: node, children: children)]
    }

    /// A control is named by its texts, or by its images if it has none.
    private static func label(joining children: [SemanticsNode]) -> String? {
        func labels(_ entry: SemanticsNode) -> [(label: String, isImage: Bool)] {
            entry.semantics.label.map { [($0, entry.semantics.role == .image)] } ?? entry.children.flatMap(labels)
        }
        let all = children.flatMap(labels)
        let chosen = all.allSatisfy(\.isImage) ? all : all.filter { !$0.isImage }
        return chosen.isEmpty ? nil : chosen.map(\.label).joined(separator: " ")
    }
}

nonisolated private struct Describing: HookModifier {
    final class Hook: NodeHook {
        var describe: (inout Semantics) -> Void = { _ in }
    }

    let describe: (inout Semantics, EnvironmentValues) -> Void

    @MainActor func makeHook(in element: _Element) -> Hook { Hook() }

    @MainActor func update(_ hook: Hook, on node: HookNode, in element: _Element) {
        hook.describe = { [scope = element.scope, describe] in describe(&$0, scope.environment) }
    }
}

nonisolated extension View {
    /// Adds to what the semantics tree says about this view.
    package func semantics(_ describe: @escaping (inout Semantics, EnvironmentValues) -> Void) -> some View {
        modifier(Describing(describe: describe))
    }

    /// Names the view for tests.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        semantics { semantics, _ in semantics.identifier = identifier }
    }

    public func accessibilityLabel(_ label: Text) -> some View { semantics { $0.label = label.plainString(in: $1) } }
    public func accessibilityLabel(_ key: LocalizedStringKey) -> some View { accessibilityLabel(Text(key)) }

    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> some View { accessibilityLabel(Text(label)) }
}
