/// The top of a window's layout. It centres its content in the window's safe area.
package final class RootNode: UnaryNode {
    /// Lazy containers and views that read their geometry can each ask for another pass; real layouts need a few.
    private static var passLimit: Int { 40 }

    package var windowSize: CGSize = .zero {
        didSet { if windowSize != oldValue { geometryDidChange() } }
    }

    /// With `leading` as the left.
    package var safeArea: EdgeInsets = EdgeInsets() {
        didSet {
            guard safeArea != oldValue else { return }
            knownMinimumSize = nil
            geometryDidChange()
        }
    }

    /// Device pixels to the point.
    package var scale: CGFloat = 1 {
        didSet { if scale != oldValue { setNeedsPlacement() } }
    }

    /// Lies along the top, and is safe area to the content.
    package var bar: LayoutNode? {
        didSet { adopt(bar) }
    }

    /// Lies over everything. The window is never smaller than its ideal size.
    package var cover: LayoutNode? {
        didSet { adopt(cover) }
    }

    /// Nodes that are on their way to their frames.
    var movingNodes: [LayoutNode] = []
    /// Scroll views whose offset is provisional until layout settles.
    var unsettledScrolls: [ScrollNode] = []
    var matchedNodes: [ObjectIdentifier: Weak<MatchedGeometryNode>] = [:]
    private let safeSize: ContainerSize = ContainerSize()
    private var knownMinimumSize: CGSize?
    private var recordedItemCount: Int = 0
    var isRecordStale: Bool = true
    /// Whether layout has changed since the moving nodes were last looked over.
    var mayHaveLostNodes: Bool = false

    /// Whether something has asked to be measured or placed again, and not merely drawn, since the last layout.
    package internal(set) var hasLayoutChanges: Bool = false

    /// Whether the last layout ended only because it had used up its passes.
    package private(set) var isRestless: Bool = false

    package var needsLayout: Bool { needsVisit }
    package var needsDisplay: Bool { needsVisit || isRecordStale }

    /// The smallest window that the content fits in.
    package var minimumSize: CGSize {
        let size = knownMinimumSize ?? windowSize(fitting: .zero)
        knownMinimumSize = size
        return size
    }

    package var maximumSize: CGSize { windowSize(fitting: .infinity) }

    /// The window that the content takes when it is offered this much inside the safe area.
    package func windowSize(fitting proposal: ProposedViewSize) -> CGSize {
        var size = safeSize.assuming(proposal.replacingUnspecifiedDimensions(), in: self) {
            child.size(fitting: proposal)
        }
        if let bar = bar?.size(fitting: ProposedViewSize(width: 0, height: nil)) {
            size = CGSize(width: max(size.width, bar.width), height: size.height + bar.height)
        }
        if let cover = cover?.size(fitting: .unspecified) {
            size = CGSize(width: max(size.width, cover.width), height: max(size.height, cover.height))
        }
        return size.outset(by: safeArea)
    }

    private func geometryDidChange() {
        safeSize.set(windowSize.outset(by: -contentInsets), in: self)
        setNeedsPlacement()
    }

    private func adopt(_ layer: LayoutNode?) {
        layer?.parent = self
        invalidateLayout()
    }

    private var contentInsets: EdgeInsets {
        var insets = safeArea
        insets.top += bar?.size.height ?? 0
        return insets
    }

    /// Measures and places whatever has changed.
    package func layOut() {
        for _ in 0..<Self.passLimit where needsVisit || !unsettledScrolls.isEmpty {
            if !needsVisit { settleScrolls() }
            LayoutWork.pass &+= 1
            isRecordStale = true
            if needsVisit { settle(proposal: ProposedViewSize(windowSize), size: windowSize) }
            if !matchedNodes.isEmpty { alignMatchedNodes() }
        }
        if exchange(&hasLayoutChanges, with: false) { mayHaveLostNodes = true }
        isRestless = needsVisit
        if isRestless {
            Diagnostics.reportMistake("the layout did not settle in \(Self.passLimit) passes", at: unsettledNode)
        }
    }

    /// The innermost node that still needs layout.
    package var unsettledNode: LayoutNode {
        var (node, next): (LayoutNode, LayoutNode?) = (self, self)
        while let inner = next.take() {
            node = inner
            node.forEachChild { if $0.needsVisit { next = $0 } }
        }
        return node
    }

    /// What the window shows.
    package func record(background: RGBA) -> DisplayList {
        var recorder = Recorder(
            scale: scale, clip: PixelRect(rounding: .zero, windowSize, scale: scale), isWindowAtRest: !isAnimating)
        recorder.expectItems(recordedItemCount + recordedItemCount / 8)
        draw(in: &recorder, at: .zero)
        (isRecordStale, recordedItemCount) = (false, recorder.items.count)
        return DisplayList(background: background, items: recorder.items, scrolls: recorder.scrolls)
    }

    private func alignMatchedNodes() {
        matchedNodes = matchedNodes.filter { $0.value.object.map { $0.isShown(in: self) } == true }
        MatchedGeometryNode.alignFollowers(among: matchedNodes.values.compactMap(\.object))
    }

    private func settleScrolls() {
        for scroll in unsettledScrolls { scroll.layoutDidSettle() }
        unsettledScrolls.removeAll(keepingCapacity: true)
    }

    override var stackAxis: Axis? { nil }
    override var containerSize: ContainerSize? { safeSize }
    override func forgetMeasurements() { knownMinimumSize = nil }

    override func safeAreaBands(around child: LayoutNode) -> EdgeInsets? {
        let insets = child === self.child ? contentInsets : safeArea
        return insets == EdgeInsets() ? nil : insets
    }

    package override func forEachChild(_ body: (LayoutNode) -> Void) {
        body(child)
        bar.map(body)
        cover.map(body)
    }

    package override func forEachChildInSourceOrder(_ body: (LayoutNode) -> Void) {
        for node in [bar, child, cover] { node.map(body) }
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        forEachChild { $0.record(in: &recorder, parentOrigin: origin) }
    }

    override func placeChildren() {
        let room = windowSize.outset(by: -safeArea)
        for (layer, height) in [(bar, nil), (cover, room.height)] {
            guard let layer else { continue }
            let offered = ProposedViewSize(width: room.width, height: height)
            let corner = safeArea.mirrored(if: isMirrored).origin
            place(layer, Placement(origin: corner, proposal: offered, size: layer.size(fitting: offered)))
        }
        if bar != nil { safeSize.set(windowSize.outset(by: -contentInsets), in: self) }
        super.placeChildren()
    }

    override func childPlacement(proposal: ProposedViewSize, size: CGSize) -> Placement {
        let safeSize = safeSize.size
        let childSize = child.size(fitting: ProposedViewSize(safeSize))
        let corner = contentInsets.mirrored(if: isMirrored).origin
        let origin = CGPoint(
            x: corner.x + (safeSize.width - childSize.width) / 2, y: corner.y + (safeSize.height - childSize.height) / 2
        )
        return Placement(origin: origin, proposal: ProposedViewSize(safeSize), size: childSize)
    }
}
