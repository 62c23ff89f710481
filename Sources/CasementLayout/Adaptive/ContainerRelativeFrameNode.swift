/// A fixed frame whose lengths come from the nearest scroll view, or else the window.
package final class ContainerRelativeFrameNode: UnaryNode {
    private var axes: Axis.Set = []
    private var length: (CGFloat, Axis) -> CGFloat = { length, _ in length }
    private var alignment: Alignment = .center
    /// The container's size that the node's answers rest on. Placing corrects it, and asks for another pass.
    private var assumedSize: CGSize?

    package func set(axes: Axis.Set, alignment: Alignment, length: @escaping (CGFloat, Axis) -> CGFloat) {
        (self.axes, self.alignment, self.length) = (axes, alignment, length)
        invalidateLayout()
    }

    private var actualSize: CGSize { lineage.lazy.compactMap(\.containerSize).first ?? .zero }

    private var lengths: ProposedViewSize {
        let container = assumedSize ?? actualSize
        assumedSize = container
        var lengths = ProposedViewSize.unspecified
        for axis in Axis.allCases where axes.includes(axis) { lengths[axis] = max(0, length(container[axis], axis)) }
        return lengths
    }

    override var needs: Needs { .position }

    override var spacing: ViewSpacing {
        child.spacing.resetting(Axis.allCases.filter(axes.includes).reduce([]) { $0.union(Edge.Set(along: $1)) })
    }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize { lengths.filled(from: proposal) }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        lengths.replacingUnspecifiedDimensions(by: super.size(fitting: proposal))
    }

    override func childPlacement(proposal: ProposedViewSize, size: CGSize) -> Placement {
        child.placement(proposal: childProposal(for: proposal), aligning: alignment, in: size)
    }

    override func didLayOut() {
        guard assumedSize != actualSize else { return }
        assumedSize = actualSize
        invalidateLayout()
    }
}
