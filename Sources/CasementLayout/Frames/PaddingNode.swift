/// Surrounds its child with fixed insets.
package class PaddingNode: UnaryNode {
    @exclusivity(unchecked) package final var insets: EdgeInsets = EdgeInsets() {
        didSet { if insets != oldValue { invalidateLayout() } }
    }

    override var spacing: ViewSpacing {
        child.spacing.resetting(Edge.allCases.reduce(into: []) { if insets[$1] != 0 { $0.insert(Edge.Set($1)) } })
    }

    package final override func size(fitting proposal: ProposedViewSize) -> CGSize {
        child.size(fitting: proposal.inset(by: insets)).outset(by: insets)
    }

    final override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        max(0, child.length(along: axis, fitting: proposal.inset(by: insets)) + insets.total(along: axis))
    }

    final override func limits(along axis: Axis) -> Limits {
        let total = insets.total(along: axis)
        return total >= 0 ? child.limits(along: axis).combined(with: .fixed(total), by: +) : .unknown
    }

    final override func childPlacement(proposal: ProposedViewSize, size: CGSize) -> Placement {
        let offered = proposal.inset(by: insets)
        return Placement(origin: insets.origin, proposal: offered, size: child.size(fitting: offered))
    }
}
