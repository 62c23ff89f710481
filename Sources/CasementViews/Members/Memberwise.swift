extension View {
    /// Replaces each member with a view made round it. In a lazy container, only those that show are made.
    package func eachMember<Result: View>(
        indexedBy index: MemberIndex? = nil, @ViewBuilder decorate: @escaping (Member) -> Result
    ) -> some View {
        modifier(Memberwise(index: index, decorate: decorate))
    }
}

class DecoratingElement: _Element {
    final var decorations: [ObjectIdentifier: (member: LayoutNode, element: NodeElement)] = [:]
}

private struct Memberwise<Result: View>: PrimitiveModifier {
    let index: MemberIndex?
    let decorate: (Member) -> Result

    func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        Element<Modified>(self, at: site)
    }

    private final class Element<Content: View>: DecoratingElement {
        private var modifier: Memberwise

        init(_ modifier: Memberwise, at site: _Site) {
            self.modifier = modifier
            super.init(at: site)
        }

        override func update(from view: UnsafeRawPointer) {
            modifier = view.modifier(after: Content.self) as Memberwise
            modifier.index?.element = self
            show(at: view, as: Content.self)
            refresh()
        }

        override func refresh() {
            isDirty = false
            for (node, element) in decorations.values {
                withUnsafePointer(to: view(for: Member(node, within: self))) { element.update(from: $0) }
            }
        }

        private func view(for member: Member) -> ImplicitStack<Result> {
            ImplicitStack(isLayered: true, content: modifier.decorate(member))
        }

        private func decorated(_ node: LayoutNode) -> LayoutNode {
            if let known = decorations[ObjectIdentifier(node)] { return known.element.node }
            let member = Member(node, within: self)
            let made = site(position: Int(truncatingIfNeeded: member.id)).mount(view(for: member))
            let element = unsafeDowncast(made, to: NodeElement.self)
            decorations[ObjectIdentifier(node)] = (node, element)
            return element.node
        }

        override func forEachChild(_ body: (_Element) -> Void) {
            super.forEachChild(body)
            for (_, element) in decorations.values { body(element) }
        }

        override func appendNodes(to nodes: inout [LayoutNode]) {
            let start = nodes.count
            child?.appendNodes(to: &nodes)
            for index in start..<nodes.count { nodes[index] = decorated(nodes[index]) }
        }

        override func forEachBuiltNode(_ body: (LayoutNode) -> Void) {
            for (_, element) in decorations.values { body(element.node) }
        }

        override func wrapped(_ node: LayoutNode) -> LayoutNode { super.wrapped(decorated(node)) }

        override func forget(_ node: LayoutNode) {
            if let dropped = decorations.removeValue(forKey: ObjectIdentifier(node)) { remove(node: dropped.element) }
        }

        private func remove(node element: NodeElement) {
            super.forget(element.node)
            element.unmount()
        }

        override func traitsDidChange() { invalidate() }

        override func listDidChange() {
            invalidate()
            super.listDidChange()
        }
    }
}

/// Reaches the members of a lazy container's content by position, whether they show or not.
///
/// Positions count the container's slots, which are mostly one member each.
@MainActor package final class MemberIndex {
    fileprivate weak var element: DecoratingElement?

    package init() {}

    private var container: LazyElement? { element?.lineage.lazy.compactMap { $0 as? LazyElement }.first }

    package var count: Int { container?.slotCount ?? 0 }

    /// The members that are laid out, each with the frame in the container of the view made round it.
    package var shown: [(member: Member, frame: CGRect)] {
        guard let element, let container else { return [] }
        return element.decorations.values.filter(\.element.node.isPlaced).map { member, made in
            (
                Member(member, within: element),
                CGRect(origin: made.node.origin(in: container.lazy), size: made.node.size)
            )
        }
    }

    package func position(of member: Member) -> Int? { container?.index(of: member.leaf) }

    /// Builds the members for a moment if they do not show.
    package func members(at position: Int) -> [Member] {
        guard let element, let container, (0..<container.slotCount).contains(position) else { return [] }
        let slot = container.slot(at: position)
        defer { if !container.lazy.isHolding(slot) { container.release(slot) } }
        var nodes: [LayoutNode] = []
        unsafeDowncast(slot, to: _Element.self).appendNodes(to: &nodes)
        return nodes.map { Member($0, within: element) }
    }

    /// The identities of the rows that follow `member` in its loop, if each of them is one position.
    package func rowIDs(after member: Member) -> (some RandomAccessCollection<Any>)? {
        member.row.flatMap { $0.isOneView ? ($0.offset + 1..<$0.count).lazy.map($0.idAtOffset) : nil }
    }

    /// Scrolls as little as shows a position, once pending changes are laid out.
    package func reveal(_ position: Int, within list: _Element) {
        list.graph.afterLayout { [self] in
            guard let container, (0..<container.slotCount).contains(position) else { return }
            unsafeDowncast(container.slot(at: position), to: _Element.self)
                .scrollIntoView(anchor: nil, within: list, Transaction())
        }
    }
}
