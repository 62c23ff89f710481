/// Any layout. Changing the one it wraps keeps the subviews' identity and state.
public struct AnyLayout: Layout {
    /// The wrapped layout's cache.
    public struct Cache {
        fileprivate var layoutType: Any.Type
        fileprivate var value: Any
    }

    private let base: any Layout

    public init(_ layout: some Layout) { base = layout }

    public var _properties: LayoutProperties { base._properties }

    public func makeCache(subviews: Subviews) -> Cache {
        Cache(layoutType: type(of: base), value: base.makeErasedCache(subviews))
    }

    public func updateCache(_ cache: inout Cache, subviews: Subviews) {
        guard cache.layoutType == type(of: base) else {
            cache = makeCache(subviews: subviews)
            return
        }
        func open(_ layout: some Layout) { layout.with(&cache) { layout.updateCache(&$0, subviews: subviews) } }
        open(base)
    }

    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        func open(_ layout: some Layout) -> ViewSpacing {
            layout.with(&cache) { layout.spacing(subviews: subviews, cache: &$0) }
        }
        return open(base)
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        func open(_ layout: some Layout) -> CGSize {
            layout.with(&cache) { layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0) }
        }
        return open(base)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        func open(_ layout: some Layout) {
            layout.with(&cache) { layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0) }
        }
        open(base)
    }

    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        func open(_ layout: some Layout) -> CGFloat? {
            layout.with(&cache) {
                layout.explicitAlignment(of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return open(base)
    }

    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        func open(_ layout: some Layout) -> CGFloat? {
            layout.with(&cache) {
                layout.explicitAlignment(of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return open(base)
    }
}

extension Layout {
    fileprivate func makeErasedCache(_ subviews: Subviews) -> Any { makeCache(subviews: subviews) }

    fileprivate func with<Answer>(_ erased: inout AnyLayout.Cache, _ body: (inout Cache) -> Answer) -> Answer {
        var cache = erased.value as! Cache
        defer { erased.value = cache }
        return body(&cache)
    }
}
