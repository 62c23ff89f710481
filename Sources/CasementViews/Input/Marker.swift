/// A value that a modifier leaves in the layout tree, for input to find when it comes.
@MainActor package final class Marker<Value>: NodeHook {
    fileprivate(set) var value: Value
    private(set) weak var element: _Element?
    nonisolated package let tracksHover: Bool

    fileprivate init(_ value: Value, element: _Element, tracksHover: Bool) {
        (self.value, self.element, self.tracksHover) = (value, element, tracksHover)
    }

    /// Nil if the view is disabled or on its way out.
    var enabledValue: Value? { element?.isResponsive == true ? value : nil }
}

package struct Marking<Value> {
    let value: Value
    let coversFrame: Bool
}

extension Marking: HookModifier {
    package func makeHook(in element: _Element) -> Marker<Value> {
        Marker(value, element: element, tracksHover: coversFrame)
    }
    package func update(_ hook: Marker<Value>, on node: HookNode, in element: _Element) { hook.value = value }
}

nonisolated extension View {
    /// With `coversFrame`, the pointer finds the marker over the empty parts of the view too.
    func marked(with value: some Any, coversFrame: Bool = false) -> some View {
        modifier(Marking(value: value, coversFrame: coversFrame))
    }
}

extension _Element {
    final var isResponsive: Bool { isMounted && environment.isEnabled }
}

@MainActor extension LayoutNode {
    func marker<Value>(_ type: Value.Type) -> Marker<Value>? { (self as? HookNode)?.hook as? Marker<Value> }

    /// Whether the node is laid out and not inside a hidden view.
    var isShown: Bool { isPlaced && !lineage.contains(where: \.hidesChild) }

    func isInside(_ ancestor: LayoutNode) -> Bool { lineage.contains { $0 === ancestor } }

    /// What `find` gives for this node and those shown below it, in view order.
    func collect<Found>(_ find: (LayoutNode) -> Found?) -> [Found] {
        var found: [Found] = []
        func visit(_ node: LayoutNode) {
            guard !node.hidesChild else { return }
            if let value = find(node) { found.append(value) }
            node.forEachChildInSourceOrder(visit)
        }
        visit(self)
        return found
    }

    private var hidesChild: Bool { (self as? VisibilityNode)?.isHidden == true }
}
