/// A horizontal, vertical or depth stack.
///
/// One that holds a single view by construction is that view, except that it sets the axis and hides traits.
package class CollapsibleStackNode: ContainerNode {
    package enum Form {
        case several
        case single
        /// Stands in where one view is needed and several may be given; with one, it does not even set the axis.
        case implicit
    }

    private let form: Form

    package init(form: Form) { self.form = form }

    /// The view that this stack is, if it is one.
    final var sole: LayoutNode? { form != .several && children.count == 1 ? children[0] : nil }

    var axis: Axis? { nil }
    final override var stackAxis: Axis? { form == .implicit && children.count == 1 ? parent?.stackAxis : axis }
    final override var priority: Double { sole?.priority ?? (children.isEmpty ? -.infinity : 0) }
    final override func findGuideKinds() -> Guide.Kinds { sole?.guideKinds ?? super.findGuideKinds() }

    final override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        sole?.length(along: axis, fitting: proposal) ?? size(fitting: proposal)[axis]
    }

    final override func findValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        guard let sole else { return super.findValue(of: guide, proposal: proposal, size: size) }
        return sole.explicitValue(of: guide, proposal: proposal, size: size)
    }

    package final override func setChildren(_ nodes: [LayoutNode]) {
        let (oldAxis, wasEmpty) = (stackAxis, children.isEmpty)
        super.setChildren(nodes)
        if !wasEmpty, stackAxis != oldAxis { stackAxisDidChange() }
    }
}

/// An `HStack` or a `VStack`.
package final class StackNode: CollapsibleStackNode {
    /// Lies across the stack, and so gives its axis.
    @exclusivity(unchecked) package var guide: Guide = HorizontalAlignment.center.guide {
        didSet { if guide != oldValue { invalidateLayout() } }
    }

    @exclusivity(unchecked) package var gap: CGFloat? {
        didSet { if gap != oldValue { invalidateLayout() } }
    }

    private var preparedSolver: StackSolver?

    private var solver: StackSolver {
        _read {
            prepare()
            yield preparedSolver!
        }
        _modify {
            prepare()
            yield &preparedSolver!
        }
    }

    private func prepare() {
        if preparedSolver == nil { preparedSolver = StackSolver(children, guide: guide, spacing: gap) }
    }

    override var axis: Axis? { guide.axis.cross }
    override func findLimits(along axis: Axis) -> Limits { sole?.limits(along: axis) ?? solver.limits(along: axis) }
    override func findSpacing() -> ViewSpacing { solver.spacing }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        sole?.size(fitting: proposal) ?? solver.size(fitting: proposal)
    }

    override func arrange(_ proposal: ProposedViewSize, in size: CGSize, _ put: (LayoutNode, Placement) -> Void) {
        if let sole { return put(sole, Placement(proposal: proposal, size: size)) }
        solver.solve(proposal, in: size)
        // A copy, because placing a child can invalidate this node.
        let solution = solver
        solution.forEachPlacement(put)
    }

    override func forgetMeasurements() {
        super.forgetMeasurements()
        preparedSolver = nil
    }
}

extension LayoutNode {
    /// Makes the spacers and dividers that take their axis from this node measure again.
    final func stackAxisDidChange() {
        forEachChild { child in
            child.invalidateLayout()
            if child is UnaryNode || child is CollapsibleStackNode { child.stackAxisDidChange() }
        }
    }
}
