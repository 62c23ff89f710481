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

    /// Must be set before the stack is given its only child.
    @exclusivity(unchecked) package final var form: Form

    package init(form: Form = .several) { self.form = form }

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

    @exclusivity(unchecked) private var solver: StackSolver?
    @exclusivity(unchecked) private var changeCount: Int = 0

    /// The solver is out on loan meanwhile, because measuring or placing a child can invalidate this node.
    @inline(__always) private func solving<Result>(_ body: (inout StackSolver) -> Result) -> Result {
        var borrowed = solver.take() ?? StackSolver(children, guide: guide, spacing: gap)
        let changesBefore = changeCount
        let result = body(&borrowed)
        if changeCount == changesBefore { solver = consume borrowed }
        return result
    }

    override var axis: Axis? { guide.axis.cross }
    override func findLimits(along axis: Axis) -> Limits {
        sole?.limits(along: axis) ?? solving { $0.limits(along: axis) }
    }
    override func findSpacing() -> ViewSpacing { solving { $0.spacing } }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        sole?.size(fitting: proposal) ?? solving { $0.size(fitting: proposal) }
    }

    override func arrange(_ proposal: ProposedViewSize, in size: CGSize, _ put: (LayoutNode, Placement) -> Void) {
        if let sole { return put(sole, Placement(proposal: proposal, size: size)) }
        solving {
            $0.solve(proposal, in: size)
            $0.forEachPlacement(put)
        }
    }

    override func forgetMeasurements() {
        super.forgetMeasurements()
        (solver, changeCount) = (nil, changeCount &+ 1)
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
