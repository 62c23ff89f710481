/// What the fixed and the flexible frame share.
package class FrameNode: UnaryNode {
    @exclusivity(unchecked) package final var alignment: Alignment = .center {
        didSet { if alignment != oldValue { invalidateLayout() } }
    }

    func constrains(_ axis: Axis) -> Bool { false }

    final override var spacing: ViewSpacing {
        guard !(child is SpacerNode) else { return child.spacing }
        let sides: Edge.Set = constrains(.horizontal) ? .horizontal : []
        return child.spacing.resetting(constrains(.vertical) ? sides.union(.vertical) : sides)
    }
}

/// Proposes and answers a given length on either axis.
package final class FixedFrameNode: FrameNode {
    /// Nil on an axis that is left to the child.
    @exclusivity(unchecked) package var lengths: ProposedViewSize = .unspecified {
        didSet { if lengths != oldValue { invalidateLayout() } }
    }

    override func constrains(_ axis: Axis) -> Bool { lengths[axis] != nil }
    override func limits(along axis: Axis) -> Limits { lengths[axis].map(Limits.fixed) ?? child.limits(along: axis) }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize { lengths.filled(from: proposal) }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        if let width = lengths.width, let height = lengths.height { return CGSize(width: width, height: height) }
        return lengths.replacingUnspecifiedDimensions(by: child.size(fitting: childProposal(for: proposal)))
    }

    override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        lengths[axis] ?? child.length(along: axis, fitting: childProposal(for: proposal))
    }

    override func childPlacement(proposal: ProposedViewSize, size: CGSize) -> Placement {
        child.placement(proposal: childProposal(for: proposal), aligning: alignment, in: size)
    }
}

/// The bounds of a flexible frame on one axis.
package struct FlexibleLength: Equatable {
    let least: CGFloat?
    let ideal: CGFloat?
    let most: CGFloat?

    /// Repairs bounds that are out of order.
    package init(min least: CGFloat? = nil, ideal: CGFloat? = nil, max most: CGFloat? = nil) {
        let least = least.map { max($0, 0) }
        let ideal = ideal.map { max($0, least ?? 0) }
        (self.least, self.ideal, self.most) = (least, ideal, most.map { max($0, ideal ?? least ?? 0) })
    }

    var isConstrained: Bool { least != nil || ideal != nil || most != nil }

    func childProposal(for proposal: CGFloat?) -> CGFloat? { (proposal ?? ideal).map(clamp) }

    /// `child` is evaluated only if the answer depends on it.
    @inline(__always) func answer(to proposal: CGFloat?, child: () -> CGFloat) -> CGFloat {
        guard let proposal else { return ideal ?? clamp(child()) }
        let offered = clamp(proposal)
        switch (least, most) {
        case (.some, .some): return offered
        case (nil, let most?): return offered == most ? most : min(most, max(offered, child()))
        case (let least?, nil): return offered == least ? least : max(least, min(offered, child()))
        case (nil, nil): return child()
        }
    }

    /// The frame's own length, unless the child's ideal length is what made it.
    func placementProposal(for proposal: CGFloat?, length: CGFloat) -> CGFloat? {
        proposal == nil && ideal == nil && length > least ?? -.infinity && length < most ?? .infinity ? nil : length
    }

    func limits(child: @autoclosure () -> Limits) -> Limits {
        if let least, let most { return Limits(least: least, most: most) }
        let child = child()
        return Limits(least: least ?? child.least.map(clamp), most: most ?? child.most.map(clamp))
    }

    private func clamp(_ length: CGFloat) -> CGFloat { length.clamped(least ?? -.infinity, most ?? .infinity) }
}

/// Keeps its length between bounds.
package final class FlexibleFrameNode: FrameNode {
    @exclusivity(unchecked) package var width: FlexibleLength = FlexibleLength() {
        didSet { if width != oldValue { invalidateLayout() } }
    }

    @exclusivity(unchecked) package var height: FlexibleLength = FlexibleLength() {
        didSet { if height != oldValue { invalidateLayout() } }
    }

    private subscript(axis: Axis) -> FlexibleLength { axis == .horizontal ? width : height }

    override func constrains(_ axis: Axis) -> Bool { self[axis].isConstrained }
    override func limits(along axis: Axis) -> Limits { self[axis].limits(child: child.limits(along: axis)) }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: width.childProposal(for: proposal.width), height: height.childProposal(for: proposal.height))
    }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        var known: CGSize?
        func childSize() -> CGSize {
            let size = known ?? child.size(fitting: childProposal(for: proposal))
            known = size
            return size
        }
        return CGSize(
            width: width.answer(to: proposal.width) { childSize().width },
            height: height.answer(to: proposal.height) { childSize().height })
    }

    override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        self[axis].answer(to: proposal[axis]) { child.length(along: axis, fitting: childProposal(for: proposal)) }
    }

    override func childPlacement(proposal: ProposedViewSize, size: CGSize) -> Placement {
        let offered = ProposedViewSize(
            width: width.placementProposal(for: proposal.width, length: size.width),
            height: height.placementProposal(for: proposal.height, length: size.height))
        return child.placement(proposal: offered, aligning: alignment, in: size)
    }
}
