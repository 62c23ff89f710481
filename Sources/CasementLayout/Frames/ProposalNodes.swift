/// Asks its child for its ideal length on the chosen axes.
package final class FixedSizeNode: UnaryNode {
    package var axes: Axis.Set = [] {
        didSet { if axes != oldValue { invalidateLayout() } }
    }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : proposal.width,
            height: axes.contains(.vertical) ? nil : proposal.height)
    }

    override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        child.length(along: axis, fitting: childProposal(for: proposal))
    }

    override func limits(along axis: Axis) -> Limits {
        guard axes.includes(axis) else { return child.limits(along: axis) }
        return axes.includes(axis.cross) ? .fixed(child.length(along: axis, fitting: .unspecified)) : .unknown
    }
}

/// Whether content is scaled to lie inside the room offered, or to cover it.
public enum ContentMode: Hashable, CaseIterable, Sendable {
    case fit, fill
}

/// Proposes a size of one shape, and answers whatever its child does.
package final class AspectRatioNode: UnaryNode {
    /// Width ÷ height; nil takes the shape of the child's ideal size.
    package var ratio: CGFloat? {
        didSet { if ratio != oldValue { invalidateLayout() } }
    }

    package var mode: ContentMode = .fit {
        didSet { if mode != oldValue { invalidateLayout() } }
    }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        guard proposal != .unspecified else { return proposal }
        var shape = ratio.map { CGSize(width: $0, height: 1) } ?? child.size(fitting: .unspecified)
        if shape.width == shape.height { shape = CGSize(width: 1, height: 1) }
        let (byWidth, byHeight) = (proposal.width.map { $0 / shape.width }, proposal.height.map { $0 / shape.height })
        let widthDecides = byHeight.map { height in byWidth.map { ($0 <= height) == (mode == .fit) } ?? false } ?? true
        return widthDecides
            ? ProposedViewSize(width: proposal.width, height: byWidth.map { $0 * shape.height })
            : ProposedViewSize(width: byHeight.map { $0 * shape.width }, height: proposal.height)
    }
}

/// Takes the room offered and centres its child on a point in it.
package final class PositionNode: UnaryNode {
    package var center: CGPoint = .zero {
        didSet { if center != oldValue { invalidateLayout() } }
    }

    override var spacing: ViewSpacing { ViewSpacing() }
    override func limits(along axis: Axis) -> Limits { .greedy }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        if let width = proposal.width, let height = proposal.height { return CGSize(width: width, height: height) }
        return proposal.replacingUnspecifiedDimensions(by: child.size(fitting: proposal))
    }

    override func childPlacement(proposal: ProposedViewSize, size: CGSize) -> Placement {
        let childSize = child.size(fitting: ProposedViewSize(size))
        let origin = center.subtracting(UnitPoint.center.point(in: childSize))
        return Placement(origin: origin, proposal: ProposedViewSize(size), size: childSize)
    }
}

/// Shifts its child. Parents and guides see the frame unshifted.
package final class OffsetNode: PassthroughNode {
    package var offset: CGPoint = .zero {
        didSet { if offset != oldValue { setNeedsPlacement() } }
    }

    override func childPlacement(proposal: ProposedViewSize, size: CGSize) -> Placement {
        Placement(origin: offset, proposal: proposal, size: size)
    }
}
