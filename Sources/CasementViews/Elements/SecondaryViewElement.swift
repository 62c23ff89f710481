/// A modifier that adds a second view to each member of its content: an overlay, a background, a bar.
@MainActor protocol SecondaryViewModifier: PrimitiveModifier {
    associatedtype Node: UnaryNode
    associatedtype Secondary: View

    var secondary: Secondary { get }

    func attach(_ secondary: LayoutNode, to node: Node)
    func update(_ node: Node)
}

extension SecondaryViewModifier {
    package func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        SecondaryViewElement<Modified, Self>(self, at: site)
    }
}

private final class SecondaryViewElement<Content: View, Modifier: SecondaryViewModifier>: WrappingElement {
    private var modifier: Modifier
    /// Each member has its own second view, with its own state.
    private var secondaries: [ObjectIdentifier: _Element] = [:]

    private var stack: ImplicitStack<Modifier.Secondary> { ImplicitStack(isLayered: true, content: modifier.secondary) }

    init(_ modifier: Modifier, at site: _Site) {
        self.modifier = modifier
        super.init(at: site)
    }

    override func update(from view: UnsafeRawPointer) {
        modifier = view.modifier(after: Content.self)
        show(at: view, as: Content.self)
        forEachWrapper { wrapper in
            modifier.update(unsafeDowncast(wrapper, to: Modifier.Node.self))
            withUnsafePointer(to: stack) { secondaries[ObjectIdentifier(wrapper)]?.update(from: $0) }
        }
    }

    override func forEachChild(_ body: (_Element) -> Void) {
        super.forEachChild(body)
        secondaries.values.forEach(body)
    }

    override func makeWrapper(for node: LayoutNode) -> UnaryNode {
        let wrapper = Modifier.Node(child: node)
        let secondary = site(position: secondaries.count + 1).mount(stack)
        secondaries[ObjectIdentifier(wrapper)] = secondary
        secondary.forEachBuiltNode { modifier.attach($0, to: wrapper) }
        modifier.update(wrapper)
        return wrapper
    }

    override func didDrop(_ wrapper: UnaryNode) {
        guard isMounted else { return }
        secondaries.removeValue(forKey: ObjectIdentifier(wrapper))?.unmount()
    }
}
