/// A stack or a grid that, inside a scroll view, builds only the lines that show.
///
/// It answers with an estimate. Placing it builds the lines in the viewport, and if that changes the estimate it asks
/// for another pass.
package class LazyNode: ContainerNode {
    package final let axis: Axis
    private var lines: LazyLines = LazyLines()
    private var isSourceStale: Bool = true
    /// The breadth that the estimates were made at.
    private var placedBreadth: CGFloat?
    private var placedRange: ClosedRange<CGFloat>?
    private var knownIdealBreadths: [CGFloat]?

    package final var pinnedViews: PinnedScrollableViews = [] {
        didSet { if pinnedViews != oldValue { setNeedsPlacement() } }
    }

    /// Lies across the container's axis.
    package final var guide: Guide = HorizontalAlignment.center.guide {
        didSet { if guide != oldValue { invalidateLayout() } }
    }

    /// Between lines.
    package final var gap: CGFloat? {
        didSet { if gap != oldValue { invalidateLayout() } }
    }

    /// Must be set before the node is measured, and outlive its last layout.
    package final var source: any LazySource {
        get { lines.source }
        set { lines.source = newValue }
    }

    package init(axis: Axis) { self.axis = axis }

    /// The layout of a line when the container is proposed `breadth` across its axis.
    func lineLayout(breadth: CGFloat?) -> any LineLayout { preconditionFailure("a subclass lays out lines") }

    /// Says that slots were added, removed or reordered, or that the nodes in one changed.
    package final func sourceDidChange() {
        (isSourceStale, knownIdealBreadths) = (true, nil)
        invalidateLayout()
    }

    package final func isHolding(_ slot: AnyObject) -> Bool { lines.isHolding(slot) }

    /// The ideal breadths of the first `count` slots, which decide the container's when it is proposed none.
    final func idealBreadths(count: Int) -> [CGFloat] {
        if let knownIdealBreadths { return knownIdealBreadths }
        var breadths: [CGFloat] = []
        for index in 0..<source.slotCount {
            guard breadths.count < count else { break }
            guard let node = source.nodes(of: lines.hold(slotAt: index)).first else { continue }
            node.parent = self
            breadths.append(node.size(fitting: .unspecified)[axis.cross])
        }
        knownIdealBreadths = breadths
        return breadths
    }

    // MARK: Measuring

    final override func forgetMeasurements() {
        super.forgetMeasurements()
        // A first child that has scrolled away cannot have changed, and is not worth building again.
        if lines.run.first?.index == 0 { knownIdealBreadths = nil }
    }

    final override var needs: Needs { .position }
    final override func findSpacing() -> ViewSpacing { ViewSpacing() }
    final override func findGuideKinds() -> Guide.Kinds { [] }
    final override func positionMatters() -> Bool { visibleRange != placedRange }

    final override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        axis == self.axis ? size(fitting: proposal)[axis] : lineLayout(breadth: proposal[axis]).breadth
    }

    final override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let layout = lineLayout(breadth: proposal[axis.cross])
        guard isSourceStale || layout.breadth != placedBreadth else {
            lines.remeasure(layout, forgettingEstimates: false)
            return CGSize(axis, main: lines.totalLength(layout), cross: layout.breadth)
        }
        // A probe at another breadth must not disturb the lines that are showing, so it works on a copy.
        if isSourceStale, placedBreadth == nil || layout.breadth == placedBreadth { reload(layout) }
        var trial = lines
        if isSourceStale || trial.map.slotsPerLine != layout.slotsPerLine {
            _ = trial.reload(keepingStart: false, layout: layout, parent: self)
        }
        trial.remeasure(layout, forgettingEstimates: layout.breadth != placedBreadth)
        trial.cover(scroll == nil ? Self.everything : placedRange ?? 0...0, layout: layout, parent: self)
        lines.holdSlots(of: trial)
        return CGSize(axis, main: trial.totalLength(layout), cross: layout.breadth)
    }

    // MARK: Placing

    private static var everything: ClosedRange<CGFloat> { -CGFloat.infinity...CGFloat.infinity }

    package final var scroll: ScrollNode? {
        lineage.lazy.compactMap { $0 as? ScrollNode }.first { $0.axes.includes(self.axis) }
    }

    /// Converts a rectangle of the scroll view to a stretch of this node's axis, as if it ran left to right.
    private func range(of rect: CGRect, in scroll: ScrollNode) -> ClosedRange<CGFloat> {
        var start = rect.origin[axis] - origin(in: scroll)[axis]
        if isMirrored, axis == .horizontal { start = size.width - start - rect.size.width }
        return start.isFinite && rect.size[axis] >= 0 ? start...start + rect.size[axis] : 0...0
    }

    private var visibleRange: ClosedRange<CGFloat> { scroll.map { range(of: $0.viewport, in: $0) } ?? Self.everything }

    /// Moves the lines, and the scroll view with them so that nothing moves on screen.
    private func slide(by distance: CGFloat) {
        guard distance != 0 else { return }
        lines.shift(by: distance)
        scroll?.compensate(along: axis, by: distance)
        placedRange = placedRange.map { $0.lowerBound + distance...$0.upperBound + distance }
    }

    private func reload(_ layout: some LineLayout) {
        isSourceStale = false
        // At the very start, new rows are meant to be seen; anywhere else they must not move what is on screen.
        let moved = lines.reload(keepingStart: placedRange?.lowerBound ?? 0 <= 0, layout: layout, parent: self)
        slide(by: scroll?.snapped(moved) ?? moved)
        cover(placedRange ?? (scroll == nil ? Self.everything : 0...0), layout: layout)
    }

    private func cover(_ range: ClosedRange<CGFloat>, layout: some LineLayout) {
        guard let first = lines.run.first, let last = lines.run.last else { return }
        let (pitch, total) = (lines.pitch(layout), lines.totalLength(layout))
        // Near the run, walking keeps every position exact. Far from it, the estimates say where to start again.
        let near = 2 * (range.upperBound - range.lowerBound)
        if range.lowerBound > last.end + near, last.index < lines.map.count - 1 {
            let skipped = PixelRect.integer(((range.lowerBound - last.end) / pitch).rounded(.down))
            let index =
                range.upperBound >= total - 1 ? lines.map.count - 1 : min(last.index + skipped, lines.map.count - 1)
            lines.restart(
                at: index, start: last.start + CGFloat(index - last.index) * pitch, layout: layout, parent: self)
        } else if range.upperBound < first.start - near, first.index > 0 {
            let share = max(0, range.lowerBound) / first.start
            let index = PixelRect.integer(share * CGFloat(first.index))
            lines.restart(
                at: index, start: first.start * CGFloat(index) / CGFloat(first.index), layout: layout, parent: self)
        }
        lines.cover(range, layout: layout, parent: self)
        placedRange = range
        let start = lines.run[0]
        if start.index == 0 ? start.start != 0 : start.start <= 0 {
            let error = CGFloat(start.index) * lines.pitch(layout) - start.start
            slide(by: start.index == 0 ? error : scroll?.snapped(error + 1) ?? error)
        }
    }

    final override func placeChildren() {
        let layout = lineLayout(breadth: size[axis.cross])
        if isSourceStale || lines.map.slotsPerLine != layout.slotsPerLine {
            let before = placedRange?.lowerBound
            reload(layout)
            // The scroll view has yet to follow the lines, so the viewport is not where it will be.
            if let before, before != placedRange?.lowerBound { return invalidateLayout() }
        }
        lines.remeasure(layout, forgettingEstimates: layout.breadth != placedBreadth)
        placedBreadth = layout.breadth
        let visible = visibleRange
        cover(visible, layout: layout)
        var shown = lines.run
        let pinned = placedRange == visible ? pin(&shown, layout: layout) : []
        let old = children
        adopt((shown + pinned).flatMap(\.nodes))
        source.didReplaceChildren(old)
        for child in old where child.parent == nil { child.didLeaveLayout() }
        lines.releaseSlots(keeping: pinned)
        for line in shown + pinned {
            _ = layout.arrange(line.nodes, isBanner: line.isBanner) { node, placement in
                var placement = placement
                placement.origin[axis] += line.start
                place(node, placement)
            }
        }
        // A grid can solve its tracks differently for its own breadth than for the one that it was proposed.
        let isAsMeasured = proposal[axis.cross] == layout.breadth
        if abs((isAsMeasured ? lines.totalLength(layout) : measure(proposal)[axis]) - size[axis]) > 1e-4 {
            invalidateLayout()
        }
    }

    /// Takes the headers and footers that stick to the viewport's edges out of `shown`, and returns them in their places.
    private func pin(_ shown: inout [LazyLines.Line], layout: some LineLayout) -> [LazyLines.Line] {
        guard !pinnedViews.isEmpty, let scroll else { return [] }
        let (safe, run) = (range(of: scroll.bounds, in: scroll), lines.run)
        func line(_ index: Int) -> LazyLines.Line? { run.first { $0.index == index } }
        var pinned: [LazyLines.Line] = []
        if pinnedViews.contains(.sectionHeaders), let top = run.last(where: { $0.start <= safe.lowerBound }),
            let section = lines.map.section(ofLine: top.index), section.hasHeader
        {
            var header = lines.line(at: section.lines.lowerBound, layout: layout, parent: self)
            header.start = min(safe.lowerBound, (line(section.lines.upperBound - 1)?.end ?? .infinity) - header.length)
            pinned.append(header)
        }
        if pinnedViews.contains(.sectionFooters), let bottom = run.first(where: { $0.end >= safe.upperBound }),
            let section = lines.map.section(ofLine: bottom.index), section.hasFooter
        {
            var footer = lines.line(at: section.lines.upperBound - 1, layout: layout, parent: self)
            footer.start = max(safe.upperBound - footer.length, line(section.lines.lowerBound)?.start ?? -.infinity)
            pinned.append(footer)
        }
        shown.removeAll { line in pinned.contains { $0.index == line.index } }
        return pinned
    }

    /// Scrolls to near the slot at `index`, so that after the next layout it exists and is in view.
    ///
    /// - Returns: The side that the slot has come in from, or nil if it was built already.
    package final func jump(toSlot index: Int) -> UnitPoint? {
        guard let scroll, let first = lines.run.first, let last = lines.run.last, let range = placedRange else {
            return nil
        }
        let line = lines.map.line(ofSlot: index)
        guard line < first.index || line > last.index else { return nil }
        let layout = lineLayout(breadth: size[axis.cross])
        let start =
            line > last.index
            ? last.start + CGFloat(line - last.index) * lines.pitch(layout)
            : first.start * CGFloat(line) / CGFloat(first.index)
        lines.restart(at: line, start: start, layout: layout, parent: self)
        scroll.scroll(along: axis, to: scroll.offset[axis] + start - range.lowerBound)
        placedRange = start...start + range.upperBound - range.lowerBound
        invalidateLayout()
        return line > last.index ? .bottomTrailing : .topLeading
    }
}
