/// A node that arranges any number of children.
package class ContainerNode: MeasuredNode {
    private struct GuideQuestion: Equatable {
        var guide: Guide
        var proposal: ProposedViewSize
    }

    /// What is known of the children as a whole, until one of them changes.
    private struct Summary {
        var horizontalLimits: Limits?
        var verticalLimits: Limits?
        var spacing: ViewSpacing?
        var guideKinds: Guide.Kinds?
        var isOrdered: Bool = false
    }

    @exclusivity(unchecked) package final private(set) var children: [LayoutNode] = []
    /// The children back to front, if that is not their own order.
    @exclusivity(unchecked) private var drawingOrder: [LayoutNode]?
    /// Removed children that are still drawn while their transition runs.
    @exclusivity(unchecked) final var departed: [LayoutNode] = []
    @exclusivity(unchecked) private var summary: Summary = Summary()
    @exclusivity(unchecked) final var recording: Recording?
    @exclusivity(unchecked) private var guideValues: Box<PassCache<GuideQuestion, CGFloat?>>?

    deinit {
        for child in children where child.parent === self { child.parent = nil }
        for child in departed where child.parent === self { child.parent = nil }
    }

    package func setChildren(_ nodes: [LayoutNode]) {
        guard !nodes.elementsEqual(children, by: ===) else { return }
        adopt(nodes)
        invalidateLayout()
    }

    /// Replaces the children without saying that the node's size changes.
    final func adopt(_ nodes: [LayoutNode]) {
        for child in children where child.parent === self { child.parent = nil }
        for child in nodes { child.parent = self }
        (children, drawingOrder, summary.isOrdered) = (nodes, nil, false)
    }

    // MARK: What a subclass does

    /// Says where each child goes when this node has answered `size` to `proposal`.
    func arrange(_ proposal: ProposedViewSize, in size: CGSize, _ put: (LayoutNode, Placement) -> Void) {}
    func findLimits(along axis: Axis) -> Limits { .unknown }
    func findSpacing() -> ViewSpacing { .merging(children) }

    func findGuideKinds() -> Guide.Kinds {
        children.reduce(into: Guide.Kinds()) { $0.formUnion($1.guideKinds) }.subtracting(.edges)
    }

    func findValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        var values: [CGFloat] = []
        arrange(proposal, in: size) { child, placement in
            guard child.guideKinds.contains(guide.kind),
                let value = child.explicitValue(of: guide, proposal: placement.proposal, size: placement.size)
            else { return }
            values.append(value + placement.origin[guide.axis])
        }
        return guide.combining(values)
    }

    // MARK: Remembered answers

    final override func limits(along axis: Axis) -> Limits {
        if let known = axis == .horizontal ? summary.horizontalLimits : summary.verticalLimits { return known }
        let found = findLimits(along: axis)
        if axis == .horizontal { summary.horizontalLimits = found } else { summary.verticalLimits = found }
        return found
    }

    final override var spacing: ViewSpacing {
        let found = summary.spacing ?? findSpacing()
        summary.spacing = found
        return found
    }

    final override var guideKinds: Guide.Kinds {
        let found = summary.guideKinds ?? findGuideKinds()
        summary.guideKinds = found
        return found
    }

    final override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        guard guideKinds.contains(guide.kind) else { return nil }
        let question = GuideQuestion(guide: guide, proposal: proposal)
        let cache = guideValues ?? Box(PassCache())
        if let known = cache.value.answer(to: question) { return known }
        let found = findValue(of: guide, proposal: proposal, size: size)
        cache.value.remember(found, to: question)
        guideValues = cache
        return found
    }

    override func forgetMeasurements() {
        super.forgetMeasurements()
        (summary, guideValues) = (Summary(), nil)
    }

    // MARK: Placing and drawing

    override var stackAxis: Axis? { nil }

    override func placeChildren() {
        if !summary.isOrdered || !isSizedByChildren {
            let isLayered = children.contains { $0.zIndex != 0 }
            drawingOrder = isLayered ? children.sorted { $0.zIndex < $1.zIndex } : nil
            summary.isOrdered = true
        }
        arrange(proposal, in: size, place)
    }

    var isSizedByChildren: Bool { true }
    final override func isSized(by child: LayoutNode) -> Bool { isSizedByChildren }

    package override func forEachChild(_ body: (LayoutNode) -> Void) {
        (drawingOrder ?? children).forEachUnretained(body)
    }

    package final override func forEachChildInSourceOrder(_ body: (LayoutNode) -> Void) {
        for child in children where child.isPlaced { body(child) }
    }

    final override func didLayOut() { recording = nil }
    override func inked(_ extent: Bounds) -> Bounds { departed.isEmpty ? extent : .everything }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        for child in departed { child.record(in: &recorder, parentOrigin: origin) }
        recordChildren(in: &recorder, at: origin)
    }
}
