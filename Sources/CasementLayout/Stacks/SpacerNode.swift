/// Takes what is left along the enclosing stack's axis, or along both if there is none.
package final class SpacerNode: LayoutNode {
    package var minLength: CGFloat = ViewSpacing.standard {
        didSet { if minLength != oldValue { invalidateLayout() } }
    }

    override var priority: Double { -.infinity }
    override var spacing: ViewSpacing { ViewSpacing(flush: stackAxis.map { Edge.Set(along: $0) } ?? .all) }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        let axis = stackAxis
        return CGSize(
            width: axis == .vertical ? 0 : max(proposal.width ?? 0, minLength),
            height: axis == .horizontal ? 0 : max(proposal.height ?? 0, minLength))
    }

    override func limits(along axis: Axis) -> Limits {
        stackAxis == axis.cross ? .fixed(0) : Limits(least: max(0, minLength), most: .infinity)
    }
}
