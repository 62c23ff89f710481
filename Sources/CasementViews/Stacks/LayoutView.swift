extension Layout {
    /// Arranges the views of `content` with this layout.
    public func callAsFunction<Content: View>(@ViewBuilder _ content: () -> Content) -> some View {
        LayoutView(layout: self, content: content())
    }
}

private struct LayoutView<L: Layout, Content: View> {
    let layout: L
    let content: Content
}

extension LayoutView: _PrimitiveView {
    func _element(at site: _Site) -> _Element { Element(layout, at: site) }

    private final class Element: ContainerElement {
        private var layout: L

        init(_ layout: L, at site: _Site) {
            self.layout = layout
            super.init(container: CustomLayoutNode(layout), at: site)
        }

        override func update(from view: UnsafeRawPointer) {
            let view = view.value(as: LayoutView.self)
            if !isNew, !isSameInput(layout, view.layout) {
                retarget(from: layout, to: view.layout)
                layout = view.layout
                refresh()
            }
            showContent(view.content)
        }

        override func refresh() { unsafeDowncast(container, to: CustomLayoutNode<L>.self).layout = presented(layout) }
    }
}

/// Attaches a value to each member of its content, for the container to read.
struct TraitModifier<Value> {
    let key: ObjectIdentifier
    let value: Value
    var affectsLayout: Bool = true
}

extension TraitModifier: NodeModifier {
    func update(_ node: TraitNode, in element: _Element) {
        if let old = node.value as? Boxed<Value>, isSameInput(old.value, value) { return }
        node.set(Boxed(value), for: key, affectsLayout: affectsLayout)
    }
}

nonisolated extension View {
    /// Hands a value to the layout that this view is in.
    public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
        modifier(TraitModifier(key: ObjectIdentifier(key), value: value))
    }
}
