/// What a view means, as opposed to how it looks.
package struct Semantics {
    package var identifier: String?
    package var role: AccessibilityRole?
    package var label: String?
    package var value: String?
    package var hint: String?
    /// Other names that the view answers to.
    package var inputLabels: [String] = []
    package var traits: AccessibilityTraits = []
    package var isEnabled: Bool = true
    /// By name. The default action's is empty.
    package var actions: [String: () -> Void] = [:]
    package var adjust: ((AccessibilityAdjustmentDirection) -> Void)?
    var isHidden: Bool = false
    var sortPriority: Double = 0
    var childBehavior: AccessibilityChildBehavior?

    package init() {}
}

/// What kind of thing a view is. This is Casement's own.
public enum AccessibilityRole: Hashable, Sendable {
    case text, image, button, link, toggle, slider, stepper, picker, option, textField, progress
    case menu, menuItem, list, row, columnHeader, tab, dialog, group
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
    ///
    /// A hidden view has an entry only if it has an identifier, so that tests can measure it.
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
        let hook = (node as? HookNode)?.hook as? Describing.Hook
        hook?.describe(&semantics)
        let isHidden = isHidden || semantics.isHidden || (node as? VisibilityNode)?.isHidden == true
        var children: [SemanticsNode] = []
        node.forEachChildInSourceOrder { children += entries(in: $0, isHidden: isHidden) }
        if children.contains(where: { $0.semantics.sortPriority != 0 }) {
            children.sort { $0.semantics.sortPriority > $1.semantics.sortPriority }
        }
        guard let hook, !isHidden || semantics.identifier != nil else { return children }
        var entry = SemanticsNode(semantics: semantics, node: node, children: children)
        if semantics.role == nil, semantics.childBehavior == nil, children.count == 1 {
            // What is said about a view that is one thing already describes that thing.
            if semantics.identifier == nil || children[0].semantics.identifier == nil {
                entry = SemanticsNode(
                    semantics: children[0].semantics, node: semantics.identifier == nil ? children[0].node : node,
                    text: children[0].text, children: children[0].children)
                hook.describe(&entry.semantics)
            }
        } else {
            entry.takeInChildren()
        }
        return [entry]
    }

    private mutating func takeInChildren() {
        let isNamedByContent = semantics.role.map { ![.list, .dialog, .group].contains($0) } ?? false
        if isNamedByContent || semantics.childBehavior == .combine {
            semantics.label = semantics.label ?? Self.label(joining: children)
        }
        // A placeholder may name a field, but is not its text.
        if semantics.role == .textField { (text, children) = (semantics.value, []) }
        guard let behavior = semantics.childBehavior, behavior != .contain else { return }
        let texts = children.flatMap(\.flattened).compactMap(\.text)
        (text, children) = (behavior == .combine && !texts.isEmpty ? texts.joined(separator: " ") : nil, [])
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

@MainActor extension LayoutNode {
    /// Adds what this node alone says about its view.
    func describe(_ semantics: inout Semantics) {
        ((self as? HookNode)?.hook as? Describing.Hook)?.describe(&semantics)
    }
}

nonisolated package struct Describing: HookModifier {
    package final class Hook: NodeHook {
        var describe: (inout Semantics) -> Void = { _ in }
    }

    let describe: (inout Semantics, EnvironmentValues) -> Void

    @MainActor package func makeHook(in element: _Element) -> Hook { Hook() }

    @MainActor package func update(_ hook: Hook, on node: HookNode, in element: _Element) {
        hook.describe = { [scope = element.scope, describe] in describe(&$0, scope.environment) }
    }
}

nonisolated extension View {
    /// Adds to what the semantics tree says about this view.
    package func semantics(_ describe: @escaping (inout Semantics, EnvironmentValues) -> Void) -> some View {
        modifier(Describing(describe: describe))
    }

    /// Says that this view is a control. The value is worked out only when something asks.
    package func semantics(
        _ role: AccessibilityRole, value: @autoclosure @escaping () -> String? = nil, isSelected: Bool = false
    ) -> some View {
        semantics { semantics, environment in
            (semantics.role, semantics.value, semantics.isEnabled) = (role, value(), environment.isEnabled)
            if isSelected { semantics.traits.insert(.isSelected) }
        }
    }
}
