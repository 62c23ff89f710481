/// Shows part of a child that has its ideal length on the axes that scroll.
package final class ScrollNode: UnaryNode {
    package var axes: Axis.Set = .vertical {
        didSet { if axes != oldValue { invalidateLayout() } }
    }

    /// Room round the content, inside the viewport.
    package var margins: EdgeInsets = EdgeInsets() {
        didSet { if margins != oldValue { invalidateLayout() } }
    }

    /// The part of the content that shows at first, and stays in view as the content grows until the user scrolls away.
    package var anchor: UnitPoint? {
        didSet { if anchor != oldValue { setNeedsPlacement() } }
    }

    package var bars: ScrollBars = ScrollBars() {
        didSet { if bars != oldValue { setNeedsDisplay() } }
    }

    package var isEnabled: Bool = true

    /// How far the content has moved from its leading and top end, in points that make whole pixels.
    package private(set) var offset: CGPoint = .zero
    private(set) var maximumOffset: CGPoint = .zero
    /// The offset that was asked for. It is not clamped until layout settles, since a lazy child may yet grow.
    private var wantedOffset: CGPoint = .zero
    private var anchoredAxes: Axis.Set = [.horizontal, .vertical]
    /// How far the user has moved the content since it was last drawn, in pixels.
    private var unpaintedShift: PixelPoint = .zero
    private var settledDistance: CGPoint = .zero
    /// The part of the offset that only follows a lazy child's estimates.
    private var compensation: CGPoint = .zero
    private var pendingCompensation: CGPoint = .zero
    private var scale: CGFloat = 1
    private let viewportSize: ContainerSize = ContainerSize()

    /// How far the content has been moved left and up on screen, in all.
    package var scrolledDistance: CGPoint {
        CGPoint(x: (offset.x - compensation.x) * (isMirrored ? -1 : 1), y: offset.y - compensation.y)
    }

    // MARK: Layout

    override var spacing: ViewSpacing { ViewSpacing() }
    override var guideKinds: Guide.Kinds { [] }
    override var stackAxis: Axis? { nil }
    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? { nil }

    override var edgesClosedToSafeArea: Edge.Set { Edge.Set(along: axes) }
    override var containerSize: ContainerSize? { viewportSize }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        var offered = proposal.inset(by: margins)
        for axis in Axis.allCases where axes.includes(axis) { offered[axis] = nil }
        return offered
    }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        CGSize(
            width: length(along: .horizontal, fitting: proposal), height: length(along: .vertical, fitting: proposal))
    }

    override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        if axes.includes(axis), let length = proposal[axis] { return length }
        if proposal[axis] == 0, let least = limits(along: axis).least { return least }
        return viewportSize.assuming(proposal.inset(by: margins).replacingUnspecifiedDimensions(), in: self) {
            child.length(along: axis, fitting: childProposal(for: proposal)) + margins.total(along: axis)
        }
    }

    override func limits(along axis: Axis) -> Limits {
        axes.includes(axis)
            ? .greedy : child.limits(along: axis).combined(with: .fixed(margins.total(along: axis)), by: +)
    }

    override func placeChildren() {
        viewportSize.set(proposal.replacingUnspecifiedDimensions(by: size).outset(by: -margins), in: self)
        let offered = childProposal(for: ProposedViewSize(size))
        var placement = Placement(origin: margins.origin, proposal: offered, size: child.size(fitting: offered))
        (compensation, pendingCompensation) = (compensation.adding(pendingCompensation), .zero)
        if let root {
            scale = root.scale
            root.unsettledScrolls.append(self)
        }
        for axis in Axis.allCases {
            let excess = placement.size[axis] + margins.total(along: axis) - size[axis]
            guard axes.includes(axis) else {
                (offset[axis], maximumOffset[axis]) = (0, 0)
                continue
            }
            maximumOffset[axis] = max(0, snapped(excess))
            if let anchor, anchoredAxes.includes(axis) { wantedOffset[axis] = anchor[axis] * maximumOffset[axis] }
            offset[axis] = snapped(wantedOffset[axis]).clamped(0, maximumOffset[axis])
            let spareShare = anchor?[axis] ?? (axes.includes(axis.cross) ? 0.5 : 0)
            placement.origin[axis] += max(0, -excess) * spareShare - offset[axis]
        }
        place(child, placement)
    }

    func layoutDidSettle() {
        guard !needsVisit else { return }
        for axis in Axis.allCases {
            // A fraction of a pixel is kept, so that slow movements on a touchpad add up.
            wantedOffset[axis] = wantedOffset[axis].clamped(0, maximumOffset[axis])
            if let anchor, abs(offset[axis] - anchor[axis] * maximumOffset[axis]) < 1 {
                anchoredAxes.insert(axis == .horizontal ? .horizontal : .vertical)
            }
        }
        unpaintedShift.x += PixelRect.nearest((settledDistance.x - scrolledDistance.x) * scale)
        unpaintedShift.y += PixelRect.nearest((settledDistance.y - scrolledDistance.y) * scale)
        settledDistance = scrolledDistance
    }

    func snapped(_ length: CGFloat) -> CGFloat { CGFloat(PixelRect.nearest(length * scale)) / scale }

    // MARK: Scrolling

    /// Whether there is content beyond the viewport in the direction of `distance`.
    package func canScroll(along axis: Axis, by distance: CGFloat) -> Bool {
        axes.includes(axis)
            && (distance < 0 ? wantedOffset[axis] > 0 : distance > 0 && wantedOffset[axis] < maximumOffset[axis])
    }

    package func scroll(along axis: Axis, by distance: CGFloat) {
        scroll(along: axis, to: wantedOffset[axis] + distance)
    }

    package func scroll(along axis: Axis, to position: CGFloat) {
        guard axes.includes(axis), !position.isNaN, position != wantedOffset[axis] else { return }
        wantedOffset[axis] = position.clamped(-1e15, 1e15)
        anchoredAxes.remove(axis == .horizontal ? .horizontal : .vertical)
        setNeedsPlacement()
    }

    /// Follows content that has moved by `distance` inside the child, so that it stays where it is on screen.
    func compensate(along axis: Axis, by distance: CGFloat) {
        wantedOffset[axis] += distance
        pendingCompensation[axis] += distance
        setNeedsPlacement()
    }

    /// Scrolls until the `anchor` of `target` meets the viewport's; without one, as little as shows all of it.
    package func reveal(_ target: LayoutNode, anchor: UnitPoint?, clearance: CGFloat = 0) {
        var origin = target.origin(in: self)
        if isMirrored { origin.x = size.width - origin.x - target.size.width }
        for axis in Axis.allCases {
            let toStart = origin[axis] - margins.origin[axis] - clearance
            let toEnd = toStart + target.size[axis] + 2 * clearance - size.outset(by: -margins)[axis]
            let least = CGFloat(0).clamped(min(toStart, toEnd), max(toStart, toEnd))
            scroll(along: axis, to: offset[axis] + (anchor.map { toStart + (toEnd - toStart) * $0[axis] } ?? least))
        }
    }

    // MARK: Drawing

    /// What can be seen of the content: the frame, and the safe area that it touches.
    var viewport: CGRect { bounds.outset(by: safeAreaReach) }

    override func inked(_ extent: Bounds) -> Bounds { Bounds(size: size) }

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        bar(at: point) == nil ? child.hitTest(point, for: purpose) ?? self : self
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        let frame = presentedFrame(at: origin)
        let reach = recorder.safeAreaReach(of: self)
        recorder.clipped(to: recorder.pixels(of: frame.outset(by: reach))) { recorder in
            if unpaintedShift != .zero {
                recorder.scrolls.append(DisplayList.Scroll(viewport: recorder.clip, shift: unpaintedShift))
            }
            child.record(in: &recorder, parentOrigin: origin)
            drawBars(in: &recorder, at: frame.origin)
        }
        unpaintedShift = .zero
    }
}
