/// An element that is exactly one node to its container.
class NodeElement: _Element {
    nonisolated(unsafe) final let node: LayoutNode

    init(node: LayoutNode, at site: _Site) {
        self.node = node
        super.init(at: site)
        (node.origination, node.isMirrored) = (self, environment.layoutDirection == .rightToLeft)
    }

    // A node that is on its way out may outlive its element.
    deinit { node.origination = nil }

    override func environmentDidChange() {
        node.isMirrored = environment.layoutDirection == .rightToLeft
        super.environmentDidChange()
    }

    override func appendNodes(to nodes: inout [LayoutNode]) { nodes.append(node) }
    override func forEachBuiltNode(_ body: (LayoutNode) -> Void) { body(node) }
    override func slotCount(exact: Bool) -> Int { 1 }
    final override func isOneSlot(exact: Bool) -> Bool { true }
    final override func slot(at index: Int, exact: Bool) -> _Element { self }
    final override func appendSections(to sections: inout [LazySection], offset: Int, exact: Bool) {}

    // Lists inside the element end here.
    override func listDidChange() {}
    final override func traitsDidChange() {}
    final override func wrapped(_ node: LayoutNode) -> LayoutNode { node }
    final override func forget(_ node: LayoutNode) {}
    final override func release(_ slot: _Element, in child: _Element) {}
}

/// A view that is one node with no children.
@MainActor package protocol LeafView {
    associatedtype Node: LayoutNode

    func makeNode(in environment: EnvironmentValues) -> Node
    /// Called for each new value of the view, and whenever the environment or any state that it reads changes.
    func update(_ node: Node, in element: _Element)
    /// Whether `update` would surely do the same for both.
    func looksLike(_ other: Self) -> Bool
}

extension LeafView {
    package func looksLike(_ other: Self) -> Bool { isSameInput(self, other) }
    package func leafElement(at site: _Site) -> _Element { LeafElement(self, at: site) }
}

private final class LeafElement<V: LeafView>: NodeElement {
    @exclusivity(unchecked) private var view: V

    init(_ view: V, at site: _Site) {
        self.view = view
        super.init(node: view.makeNode(in: site.scope.environment), at: site)
    }

    override func update(from new: UnsafeRawPointer) {
        if !isNew {
            guard isDirty || !hasSameBytes(&view, as: new) else { return }
            let old = view
            view = new.value(as: V.self)
            guard isDirty || !view.looksLike(old) else { return }
            retarget(from: old, to: view)
            if graph.transaction.animation != nil, node is TextNode || node is SymbolNode {
                return transitionContent(of: node, refresh)
            }
        }
        refresh()
    }

    override func refresh() {
        isDirty = false
        presented(view).update(unsafeDowncast(node, to: V.Node.self), in: self)
    }

    override func environmentDidChange() {
        super.environmentDidChange()
        invalidate()
    }
}
