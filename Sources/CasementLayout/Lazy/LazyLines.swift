/// How a lazy container lays out one line, once its breadth is known.
protocol LineLayout {
    var slotsPerLine: Int { get }
    /// The container's length across its axis.
    var breadth: CGFloat { get }

    /// Puts the nodes in a line that starts at zero, and returns its length.
    func arrange(_ nodes: [LayoutNode], isBanner: Bool, _ put: (LayoutNode, Placement) -> Void) -> CGFloat
    func gap(between first: LayoutNode, and second: LayoutNode) -> CGFloat
}

/// The lines of a lazy container that exist: a run of neighbours, with estimates for the lines before and after.
///
/// The run's own start is the anchor. Lines are added and dropped at its ends without moving the others, so whatever
/// the estimates do, what is on screen stays put.
struct LazyLines {
    struct Line {
        let index: Int
        let slots: [AnyObject]
        let nodes: [LayoutNode]
        let isBanner: Bool
        var start: CGFloat = 0
        var length: CGFloat = 0

        var end: CGFloat { start + length }
    }

    unowned var source: (any LazySource)!
    private(set) var map: LineMap = LineMap()
    private(set) var run: [Line] = []
    /// Every slot that has been built and not released.
    private var held: [ObjectIdentifier: AnyObject] = [:]
    private var measured: (lines: CGFloat, length: CGFloat, gaps: CGFloat, gapLength: CGFloat) = (0, 0, 0, 0)

    /// The mean distance from the start of one line to the start of the next.
    func pitch(_ layout: some LineLayout) -> CGFloat {
        let sample = run.last { !$0.nodes.isEmpty }?.nodes.first
        let gap =
            measured.gaps > 0 ? measured.gapLength / measured.gaps : sample.map { layout.gap(between: $0, and: $0) }
        // Never zero, so that lines that turn out empty cannot make a long list seem to end.
        return max((measured.lines > 0 ? measured.length / measured.lines : 0) + (gap ?? 0), 1e-3)
    }

    /// The container's length: exact if every line is in the run.
    func totalLength(_ layout: some LineLayout) -> CGFloat {
        run.last.map { $0.end + CGFloat(map.count - 1 - $0.index) * pitch(layout) } ?? 0
    }

    mutating func hold(slotAt index: Int) -> AnyObject {
        let slot = source.slot(at: index)
        held[ObjectIdentifier(slot)] = slot
        return slot
    }

    func isHolding(_ slot: AnyObject) -> Bool { held[ObjectIdentifier(slot)] != nil }

    /// Takes over the duty of releasing what a copy has built.
    mutating func holdSlots(of copy: LazyLines) { held = copy.held }

    /// Builds a line, or finds it built, without adding it to the run.
    mutating func line(at index: Int, layout: some LineLayout, parent: LayoutNode) -> Line {
        let (range, isBanner) = map.slots(inLine: index)
        let slots = range.map { hold(slotAt: $0) }
        var line = Line(index: index, slots: slots, nodes: slots.flatMap(source.nodes), isBanner: isBanner)
        for node in line.nodes { node.parent = parent }
        line.length = layout.arrange(line.nodes, isBanner: isBanner) { _, _ in }
        return line
    }

    /// Starts a new run with one line.
    mutating func restart(at index: Int, start: CGFloat, layout: some LineLayout, parent: LayoutNode) {
        run = []
        guard map.count > 0 else { return }
        run = [line(at: min(max(index, 0), map.count - 1), layout: layout, parent: parent)]
        run[0].start = start
        count(run[0], gap: nil)
    }

    /// Measures the run again from its start.
    mutating func remeasure(_ layout: some LineLayout, forgettingEstimates: Bool) {
        if forgettingEstimates { measured = (0, 0, 0, 0) }
        var previous: LayoutNode?
        for index in run.indices {
            let gap = previous.flatMap { above in run[index].nodes.first.map { layout.gap(between: above, and: $0) } }
            run[index].length = layout.arrange(run[index].nodes, isBanner: run[index].isBanner) { _, _ in }
            if index > 0 { run[index].start = run[index - 1].end + (gap ?? 0) }
            previous = run[index].nodes.last ?? previous
            if forgettingEstimates { count(run[index], gap: index > 0 ? gap ?? 0 : nil) }
        }
    }

    /// Adds lines at both ends until the run covers `range`, and drops those that are outside it.
    mutating func cover(_ range: ClosedRange<CGFloat>, layout: some LineLayout, parent: LayoutNode) {
        while let last = run.last, last.end < range.upperBound, last.index < map.count - 1 {
            var next = line(at: last.index + 1, layout: layout, parent: parent)
            let gap = next.nodes.first.flatMap { below in lastNode.map { layout.gap(between: $0, and: below) } } ?? 0
            next.start = last.end + gap
            count(next, gap: gap)
            run.append(next)
        }
        var before: [Line] = []
        var firstNode = run.first { !$0.nodes.isEmpty }?.nodes.first
        // A run that starts at zero with lines before it is right only if they are all empty, so they are looked at.
        while let first = before.last ?? run.first, first.start > range.lowerBound || first.start == 0, first.index > 0
        {
            var next = line(at: first.index - 1, layout: layout, parent: parent)
            let gap = next.nodes.last.flatMap { above in firstNode.map { layout.gap(between: above, and: $0) } } ?? 0
            next.start = first.start - gap - next.length
            firstNode = next.nodes.first ?? firstNode
            count(next, gap: gap)
            before.append(next)
        }
        run.insert(contentsOf: before.reversed(), at: 0)
        guard !run.isEmpty else { return }
        var first = run.lastIndex { $0.start <= range.lowerBound && !$0.nodes.isEmpty } ?? 0
        if run[0].index == 0, run[first].start == run[0].start { first = 0 }
        let last = run[first...].firstIndex { $0.end >= range.upperBound } ?? run.count - 1
        run = Array(run[first...last])
    }

    mutating func shift(by distance: CGFloat) {
        for index in run.indices { run[index].start += distance }
    }

    /// Reads the source again. Returns how far the lines that were showing have moved, by the estimates.
    ///
    /// The run follows most of its lines, so that one row moving far away does not take the viewport with it.
    mutating func reload(keepingStart: Bool, layout: some LineLayout, parent: LayoutNode) -> CGFloat {
        // When lines hold another number of slots, every line has moved differently, and the first is what counts.
        let (old, pitch) = (map.slotsPerLine == layout.slotsPerLine ? run : Array(run.prefix(1)), pitch(layout))
        map = LineMap(slotCount: source.slotCount, sections: source.sections, slotsPerLine: layout.slotsPerLine)
        let survivors = old.compactMap { line in source.index(of: line.slots[0]).map { (line, map.line(ofSlot: $0)) } }
        let votes = Dictionary(grouping: survivors) { $0.1 - $0.0.index }.mapValues(\.count)
        let anchor = keepingStart ? nil : survivors.first { votes[$0.1 - $0.0.index] == votes.values.max() }
        guard let (line, index) = anchor else {
            let index = min(keepingStart ? 0 : old.first?.index ?? 0, max(0, map.count - 1))
            let start = index == old.first?.index ? old[0].start : CGFloat(index) * pitch
            restart(at: index, start: start, layout: layout, parent: parent)
            return 0
        }
        restart(at: index, start: line.start, layout: layout, parent: parent)
        return CGFloat(index - line.index) * pitch
    }

    /// Releases every slot that is in neither the run nor `others`.
    mutating func releaseSlots(keeping others: [Line]) {
        var unused = held
        for line in run + others {
            for slot in line.slots { unused[ObjectIdentifier(slot)] = nil }
        }
        for (key, slot) in unused {
            held[key] = nil
            source.release(slot)
        }
    }

    private var lastNode: LayoutNode? { run.last { !$0.nodes.isEmpty }?.nodes.last }

    private mutating func count(_ line: Line, gap: CGFloat?) {
        guard line.length < .infinity else { return }
        measured.lines += 1
        measured.length += line.length
        if let gap { (measured.gaps, measured.gapLength) = (measured.gaps + 1, measured.gapLength + gap) }
    }
}
