/// Puts a bar at one edge of its child, as a band of the child's safe area.
package final class SafeAreaInsetNode: UnaryNode {
    private struct Solution {
        var bar: Placement
        var content: Placement
        var size: CGSize
    }

    package var bar: LayoutNode = LayoutNode() {
        didSet {
            bar.parent = self
            invalidateLayout()
        }
    }

    package var edge: Edge = .top {
        didSet { if edge != oldValue { invalidateLayout() } }
    }

    /// Lies across the edge's axis.
    package var guide: Guide = HorizontalAlignment.center.guide {
        didSet { if guide != oldValue { invalidateLayout() } }
    }

    package var gap: CGFloat? {
        didSet { if gap != oldValue { invalidateLayout() } }
    }

    private var solutions: PassCache<ProposedViewSize, Solution> = PassCache()
    private var bandDepth: CGFloat = 0

    deinit { bar.parent = nil }

    override var spacing: ViewSpacing { ViewSpacing() }
    override var guideKinds: Guide.Kinds { [] }
    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? { nil }
    override func forgetMeasurements() { solutions.removeAll() }
    package override func size(fitting proposal: ProposedViewSize) -> CGSize { solution(for: proposal).size }

    override func safeAreaBands(around child: LayoutNode) -> EdgeInsets? {
        child === bar ? nil : EdgeInsets(bandDepth, on: Edge.Set(edge)).mirrored(if: isMirrored)
    }

    package override func forEachChild(_ body: (LayoutNode) -> Void) {
        body(child)
        body(bar)
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        forEachChild { $0.record(in: &recorder, parentOrigin: origin) }
    }

    override func placeChildren() {
        let (axis, cross) = (edge.axis, edge.axis.cross)
        var solved = solution(for: ProposedViewSize(axis, main: proposal[axis], cross: proposal[cross] ?? size[cross]))
        bandDepth = solved.size[axis] - solved.content.size[axis]
        let contentStart = (size[cross] - solved.content.size[cross]) / 2
        let line = contentStart + child.value(of: guide, proposal: solved.content.proposal, size: solved.content.size)
        solved.content.origin = CGPoint(axis, main: edge.isStart ? bandDepth : 0, cross: contentStart)
        solved.bar.origin = CGPoint(
            axis, main: edge.isStart ? 0 : solved.size[axis] - solved.bar.size[axis],
            cross: line - bar.value(of: guide, proposal: solved.bar.proposal, size: solved.bar.size))
        place(child, solved.content)
        place(bar, solved.bar)
    }

    /// The bar may take all but the content's minimum; the content is offered the rest.
    private func solution(for proposal: ProposedViewSize) -> Solution {
        if let known = solutions.answer(to: proposal) { return known }
        let (axis, cross) = (edge.axis, proposal[edge.axis.cross])
        let (first, second) = edge.isStart ? (bar, child) : (child, bar)
        let gap = gap ?? first.spacing.distance(to: second.spacing, along: axis)
        func offer(_ node: LayoutNode, leaving other: @autoclosure () -> CGFloat) -> Placement {
            let length = proposal[axis].map { $0 == .infinity ? $0 : max(0, $0 - gap - other()) }
            let offered = ProposedViewSize(axis, main: length, cross: cross)
            return Placement(proposal: offered, size: node.size(fitting: offered))
        }
        let bar = offer(bar, leaving: child.length(along: axis, fitting: ProposedViewSize(axis, main: 0, cross: cross)))
        let content = offer(child, leaving: bar.size[axis])
        let size = CGSize(
            axis, main: bar.size[axis] + gap + content.size[axis],
            cross: max(bar.size[axis.cross], content.size[axis.cross]))
        let solution = Solution(bar: bar, content: content, size: size)
        solutions.remember(solution, to: proposal)
        return solution
    }
}
