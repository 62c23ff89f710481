/// An element whose child's list becomes the children of a container node.
class ContainerElement: NodeElement {
    final let container: ContainerNode
    /// That of the change to the list that has yet to reach the node.
    @exclusivity(unchecked) private var pendingChange: Transaction?

    /// `node` is what the element's own container gets, if `container` is wrapped in something.
    init(container: ContainerNode, node: LayoutNode? = nil, at site: _Site) {
        self.container = container
        super.init(node: node ?? container, at: site)
        container.isMirrored = self.node.isMirrored
    }

    override func environmentDidChange() {
        super.environmentDidChange()
        container.isMirrored = node.isMirrored
    }

    final func showContent<Content: View>(_ content: borrowing Content) {
        let isFirst = child == nil
        withAddress(of: content) { show(at: $0, as: Content.self) }
        if isFirst { collectChildren() }
    }

    override func listDidChange() {
        if pendingChange == nil { graph.scheduleCollection(self) }
        if pendingChange?.animation == nil { pendingChange = graph.transaction }
    }

    /// A stack round content that is one view by construction is that view.
    var hasOneViewByType: Bool { false }

    final func collectChildren() {
        var nodes: [LayoutNode] = []
        child?.appendNodes(to: &nodes)
        let old = container.children
        // Counting views by their type is slow the first time, and only matters to a stack of one.
        if nodes.count == 1, let stack = container as? CollapsibleStackNode, stack.form == .several, hasOneViewByType {
            stack.form = .single
        }
        container.setChildren(nodes)
        if let change = pendingChange.take() {
            graph.animator.playTransitions(in: container, from: old, change: change, environment: environment)
        }
    }
}

/// A view that is a container node round its content.
@MainActor protocol ContainerView {
    associatedtype Node: ContainerNode
    associatedtype Content: View

    /// Borrowed, since copying it at each level would make nesting quadratic.
    @_borrowed var content: Content { get }

    func makeNode() -> Node
    func update(_ node: Node)
}

extension ContainerView {
    func containerElement(at site: _Site) -> _Element { ContainerViewElement<Self>(container: makeNode(), at: site) }
}

private final class ContainerViewElement<V: ContainerView>: ContainerElement {
    override var hasOneViewByType: Bool { _ViewCount.of(V.Content.self) == .exactly(1) }

    override func update(from view: UnsafeRawPointer) {
        view.withValue(as: V.self) { view in
            view.update(unsafeDowncast(container, to: V.Node.self))
            showContent(view.content)
        }
    }
}

/// Makes one view of however many it is given, where exactly one is needed.
struct ImplicitStack<Content: View>: _PrimitiveView, ContainerView {
    let isLayered: Bool
    let content: Content

    func _element(at site: _Site) -> _Element { containerElement(at: site) }
    func makeNode() -> ContainerNode { isLayered ? ZStackNode(form: .implicit) : StackNode(form: .implicit) }
    func update(_ node: ContainerNode) {}
}
