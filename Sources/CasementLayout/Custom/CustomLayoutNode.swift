/// Arranges its children as a `Layout` says.
package final class CustomLayoutNode<L: Layout>: ContainerNode {
    package var layout: L {
        didSet {
            invalidateLayout()
            if layout._properties.stackOrientation != oldValue._properties.stackOrientation { stackAxisDidChange() }
        }
    }

    private let sheet: PlacementSheet = PlacementSheet()
    /// Nil when the layout or a child has changed since the cache was updated.
    private var subviews: LayoutSubviews?
    private var cache: L.Cache?

    package init(_ layout: L) { self.layout = layout }

    private func ask<Answer>(_ question: (LayoutSubviews, inout L.Cache) -> Answer) -> Answer {
        let isCurrent = subviews != nil
        let subviews =
            subviews
            ?? LayoutSubviews(
                children.enumerated().map { LayoutSubview(node: $1, index: $0, sheet: sheet) },
                layoutDirection: isMirrored ? .rightToLeft : .leftToRight)
        self.subviews = subviews
        let isNew = cache == nil
        var cache = self.cache.take() ?? layout.makeCache(subviews: subviews)
        defer { self.cache = .some(cache) }
        if !isCurrent, !isNew { layout.updateCache(&cache, subviews: subviews) }
        return question(subviews, &cache)
    }

    override var stackAxis: Axis? { layout._properties.stackOrientation }
    override func findGuideKinds() -> Guide.Kinds { .all }
    override func findSpacing() -> ViewSpacing { ask { layout.spacing(subviews: $0, cache: &$1) } }

    override func forgetMeasurements() {
        super.forgetMeasurements()
        subviews = nil
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let size = ask { layout.sizeThatFits(proposal: proposal, subviews: $0, cache: &$1) }
        if !(size.width >= 0 && size.height >= 0) {
            Diagnostics.reportMistake(
                "\(L.self) answered a size of \(size.width) × \(size.height), but lengths must be at least 0",
                kind: "\(L.self)'s size", at: self)
        }
        return CGSize(width: size.width > 0 ? size.width : 0, height: size.height > 0 ? size.height : 0)
    }

    override func findValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        let bounds = CGRect(origin: .zero, size: size)
        let own = ask { subviews, cache in
            guide.axis == .horizontal
                ? layout.explicitAlignment(
                    of: HorizontalAlignment(line: guide.line), in: bounds, proposal: proposal, subviews: subviews,
                    cache: &cache)
                : layout.explicitAlignment(
                    of: VerticalAlignment(line: guide.line), in: bounds, proposal: proposal, subviews: subviews,
                    cache: &cache)
        }
        guard own == nil, super.findGuideKinds().contains(guide.kind) else { return own }
        return super.findValue(of: guide, proposal: proposal, size: size)
    }

    override func arrange(_ proposal: ProposedViewSize, in size: CGSize, _ put: (LayoutNode, Placement) -> Void) {
        sheet.placements = Array(repeating: nil, count: children.count)
        ask {
            layout.placeSubviews(in: CGRect(origin: .zero, size: size), proposal: proposal, subviews: $0, cache: &$1)
        }
        for (child, placement) in zip(children, sheet.placements.take() ?? []) {
            put(child, placement ?? centred(child, proposal: proposal, in: size))
        }
    }

    private func centred(_ child: LayoutNode, proposal: ProposedViewSize, in size: CGSize) -> Placement {
        let childSize = child.size(fitting: proposal)
        let origin = UnitPoint.center.point(in: size).subtracting(UnitPoint.center.point(in: childSize))
        return Placement(origin: origin, proposal: proposal, size: childSize)
    }
}
