/// A modifier that puts one node round each member of its content.
@MainActor package protocol NodeModifier: PrimitiveModifier {
    associatedtype Node: UnaryNode

    /// Whether `update` reads the environment, and so must run again when it changes.
    static var readsEnvironment: Bool { get }

    func update(_ node: Node, in element: _Element)
}

extension NodeModifier {
    package static var readsEnvironment: Bool { false }

    package func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        nodeElement(modifying: content, at: site)
    }

    /// For a modifier that is `@usableFromInline`, which must declare `_element` itself.
    func nodeElement<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        NodeModifierElement<Modified, Self>(self, at: site)
    }
}

/// An element that wraps each node of its child's list, making the wrappers as the nodes are asked for.
class WrappingElement: _Element {
    /// Nearly every modifier has one member, and needs no table.
    @exclusivity(unchecked) private var first: UnaryNode?
    @exclusivity(unchecked) private var others: [ObjectIdentifier: UnaryNode] = [:]

    func makeWrapper(for node: LayoutNode) -> UnaryNode { preconditionFailure("a subclass makes the wrappers") }

    func didDrop(_ wrapper: UnaryNode) {
        if let node = wrapper as? HookNode { node.hook?.nodeDidLeaveLayout(node) }
    }

    final func forEachWrapper(_ body: (UnaryNode) -> Void) {
        if let first { body(first) }
        if !others.isEmpty { others.values.forEach(body) }
    }

    private func wrapper(for node: LayoutNode) -> UnaryNode {
        if let first, first.child === node { return first }
        if !others.isEmpty, let known = others[ObjectIdentifier(node)] { return known }
        let made = makeWrapper(for: node)
        made.isMirrored = environment.layoutDirection == .rightToLeft
        if first == nil { first = made } else { others[ObjectIdentifier(node)] = made }
        return made
    }

    override func environmentDidChange() {
        forEachWrapper { $0.isMirrored = environment.layoutDirection == .rightToLeft }
        super.environmentDidChange()
    }

    final override func appendNodes(to nodes: inout [LayoutNode]) {
        let start = nodes.count
        child?.appendNodes(to: &nodes)
        for index in start..<nodes.count { nodes[index] = wrapper(for: nodes[index]) }
    }

    final override func forEachBuiltNode(_ body: (LayoutNode) -> Void) { forEachWrapper(body) }
    final override func wrapped(_ node: LayoutNode) -> LayoutNode { super.wrapped(wrapper(for: node)) }

    final override func forget(_ node: LayoutNode) {
        guard let dropped = first?.child === node ? first.take() : others.removeValue(forKey: ObjectIdentifier(node))
        else {
            return
        }
        didDrop(dropped)
        super.forget(dropped)
    }

    override func didUnmount() { forEachWrapper(didDrop) }
}

private final class NodeModifierElement<Content: View, Modifier: NodeModifier>: WrappingElement {
    @exclusivity(unchecked) private var modifier: Modifier

    init(_ modifier: Modifier, at site: _Site) {
        self.modifier = modifier
        super.init(at: site)
    }

    override func update(from view: UnsafeRawPointer) {
        let new = view.address(of: Modifier.self, after: Content.self)
        if !isNew, isDirty || !hasSameBytes(&modifier, as: new) {
            let old = modifier
            modifier = new.value(as: Modifier.self)
            retarget(from: old, to: modifier)
            refresh()
        }
        show(at: view, as: Content.self)
    }

    override func refresh() {
        isDirty = false
        let modifier = presented(modifier)
        forEachWrapper { modifier.update(unsafeDowncast($0, to: Modifier.Node.self), in: self) }
    }

    override func environmentDidChange() {
        if Modifier.readsEnvironment { invalidate() }
        super.environmentDidChange()
    }

    override func makeWrapper(for node: LayoutNode) -> UnaryNode {
        let wrapper = Modifier.Node(child: node)
        graph.with(Transaction()) { presented(modifier).update(wrapper, in: self) }
        return wrapper
    }
}

/// A modifier that gives each member of its content a hook of its own.
@MainActor package protocol HookModifier: NodeModifier where Node == HookNode {
    associatedtype Hook: NodeHook

    func makeHook(in element: _Element) -> Hook
    func update(_ hook: Hook, on node: HookNode, in element: _Element)
}

extension HookModifier {
    package func update(_ node: HookNode, in element: _Element) {
        let hook = node.hook.map { unsafeDowncast($0, to: Hook.self) } ?? makeHook(in: element)
        node.hook = hook
        update(hook, on: node, in: element)
    }
}
