/// A column that, in a scroll view, builds only the rows that show.
public struct LazyVStack<Content: View> {
    private let container: LazyContainer<Content>

    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        container = LazyContainer(
            guide: alignment.guide, gap: spacing.checked("LazyVStack's spacing"), pinnedViews: pinnedViews,
            content: content())
    }
}

/// A row that, in a scroll view, builds only the columns that show.
public struct LazyHStack<Content: View> {
    private let container: LazyContainer<Content>

    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        container = LazyContainer(
            guide: alignment.guide, gap: spacing.checked("LazyHStack's spacing"), pinnedViews: pinnedViews,
            content: content())
    }
}

/// A grid of given columns that, in a scroll view, builds only the rows that show.
public struct LazyVGrid<Content: View> {
    private let container: LazyContainer<Content>

    public init(
        columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        for item in columns { item.check() }
        container = LazyContainer(
            items: columns, guide: alignment.guide, gap: spacing.checked("LazyVGrid's spacing"),
            pinnedViews: pinnedViews, content: content())
    }
}

/// A grid of given rows that, in a scroll view, builds only the columns that show.
public struct LazyHGrid<Content: View> {
    private let container: LazyContainer<Content>

    public init(
        rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        for item in rows { item.check() }
        container = LazyContainer(
            items: rows, guide: alignment.guide, gap: spacing.checked("LazyHGrid's spacing"), pinnedViews: pinnedViews,
            content: content())
    }
}

extension LazyVStack: View { public var body: some View { container } }
extension LazyHStack: View { public var body: some View { container } }
extension LazyVGrid: View { public var body: some View { container } }
extension LazyHGrid: View { public var body: some View { container } }

private struct LazyContainer<Content: View> {
    /// Nil for a stack.
    var items: [GridItem]?
    let guide: Guide
    let gap: CGFloat?
    let pinnedViews: PinnedScrollableViews
    let content: Content
}

extension LazyContainer: _PrimitiveView {
    func _element(at site: _Site) -> _Element {
        let axis = guide.axis.cross
        return Element(node: items == nil ? LazyStackNode(axis: axis) : LazyGridNode(axis: axis), at: site)
    }

    private final class Element: LazyElement {
        override func update(from view: UnsafeRawPointer) {
            let view = view.value(as: LazyContainer.self)
            (lazy.guide, lazy.pinnedViews) = (view.guide, view.pinnedViews)
            lazy.gap = view.gap
            (lazy as? LazyGridNode)?.items = view.items ?? []
            show(view.content)
        }
    }
}

/// Lets a lazy node read its child's list one slot at a time.
class LazyElement: NodeElement, @MainActor LazySource {
    final let lazy: LazyNode
    private let isExact: Bool
    /// That of the change to the list that the node has yet to lay out.
    private var pendingChange: Transaction?

    init(node: LazyNode, at site: _Site) {
        lazy = node
        isExact = node is LazyGridNode
        super.init(node: node, at: site)
        node.source = self
    }

    final override func listDidChange() {
        lazy.sourceDidChange()
        if lazy.isPlaced, pendingChange?.animation == nil { pendingChange = graph.transaction }
    }

    final var slotCount: Int { child?.slotCount(exact: isExact) ?? 0 }

    final var sections: [LazySection] {
        var sections: [LazySection] = []
        child?.appendSections(to: &sections, offset: 0, exact: isExact)
        return sections
    }

    final func slot(at index: Int) -> AnyObject { child?.slot(at: index, exact: isExact) ?? self }

    final func nodes(of slot: AnyObject) -> [LayoutNode] {
        let slot = unsafeDowncast(slot, to: _Element.self)
        var nodes: [LayoutNode] = []
        slot.appendNodes(to: &nodes)
        return nodes.map { slot.parent?.wrapped($0) ?? $0 }
    }

    final func index(of slot: AnyObject) -> Int? {
        let path = Array(unsafeDowncast(slot, to: _Element.self).lineage.prefix { $0 !== self })
        guard path.last?.parent === self else { return nil }
        // An element inside a slot counts as that slot.
        let start = path.lastIndex { $0.isOneSlot(exact: isExact) } ?? 0
        return zip(path[start...], path[(start + 1)...]).reduce(0) { $0 + $1.1.slotOffset(of: $1.0, exact: isExact) }
    }

    final func release(_ slot: AnyObject) {
        let slot = unsafeDowncast(slot, to: _Element.self)
        slot.parent?.release(slot, in: slot)
    }

    final func didReplaceChildren(_ old: [LayoutNode]) {
        if let change = pendingChange.take() {
            graph.animator.playTransitions(in: lazy, from: old, change: change, environment: environment)
        }
    }
}
