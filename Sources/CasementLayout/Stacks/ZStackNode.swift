/// Puts views on top of each other. Only those of the highest priority count for its size.
struct ZStackSolver {
    let nodes: [LayoutNode]
    let alignment: Alignment

    private var leaders: LazyFilterSequence<[LayoutNode]> {
        let highest = nodes.reduce(-Double.infinity) { max($0, $1.priority) }
        return nodes.lazy.filter { $0.priority == highest }
    }

    var spacing: ViewSpacing { .merging(leaders) }

    func size(fitting proposal: ProposedViewSize) -> CGSize {
        let (horizontal, vertical) = extents(fitting: proposal)
        return CGSize(width: horizontal.length, height: vertical.length)
    }

    func limits(along axis: Axis) -> Limits {
        let kind = alignment[axis].kind
        guard kind != .custom, !leaders.contains(where: { $0.guideKinds.contains(kind) }) else { return .unknown }
        return leaders.reduce(.fixed(0)) { $0.combined(with: $1.limits(along: axis), by: max) }
    }

    /// Proposes the stack's own size to every view.
    func arrange(in size: CGSize, _ put: (LayoutNode, Placement) -> Void) {
        let proposal = ProposedViewSize(size)
        let (horizontal, vertical) = extents(fitting: proposal)
        let meeting = CGPoint(x: horizontal.line, y: vertical.line)
        for node in nodes { put(node, node.placement(proposal: proposal, aligning: alignment, at: meeting)) }
    }

    private func extents(fitting proposal: ProposedViewSize) -> (AlignedExtent, AlignedExtent) {
        var (horizontal, vertical) = (AlignedExtent(), AlignedExtent())
        for node in leaders {
            let size = node.size(fitting: proposal)
            let guides = node.point(of: alignment, proposal: proposal, size: size)
            horizontal.add(length: size.width, guide: guides.x)
            vertical.add(length: size.height, guide: guides.y)
        }
        return (horizontal, vertical)
    }
}

/// A `ZStack`.
package final class ZStackNode: CollapsibleStackNode {
    package var alignment: Alignment = .center {
        didSet { if alignment != oldValue { invalidateLayout() } }
    }

    private var solver: ZStackSolver { ZStackSolver(nodes: children, alignment: alignment) }

    override func findLimits(along axis: Axis) -> Limits { sole?.limits(along: axis) ?? solver.limits(along: axis) }
    override func findSpacing() -> ViewSpacing { solver.spacing }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        sole?.size(fitting: proposal) ?? solver.size(fitting: proposal)
    }

    override func arrange(_ proposal: ProposedViewSize, in size: CGSize, _ put: (LayoutNode, Placement) -> Void) {
        if let sole { put(sole, Placement(proposal: proposal, size: size)) } else { solver.arrange(in: size, put) }
    }
}
