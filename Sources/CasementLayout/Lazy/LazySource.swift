/// Hands a lazy container its children one *slot* at a time.
///
/// A slot is a row of a `ForEach` or any other single view. In a stack it may hold any number of nodes; in a grid it
/// holds exactly one.
package protocol LazySource: AnyObject {
    var slotCount: Int { get }
    /// In order, and not overlapping.
    var sections: [LazySection] { get }

    /// Builds the slot if it does not exist, and gives the same object until it is released or removed.
    func slot(at index: Int) -> AnyObject
    func nodes(of slot: AnyObject) -> [LayoutNode]
    /// Where the slot is now; nil if it has been removed.
    func index(of slot: AnyObject) -> Int?
    func release(_ slot: AnyObject)
    /// Called in each layout, once the container has the children that it will show.
    func didReplaceChildren(_ old: [LayoutNode])
}

/// The slots of one `Section`. A header is the first of them and a footer the last.
package struct LazySection {
    let slots: Range<Int>
    let hasHeader: Bool
    let hasFooter: Bool

    package init(slots: Range<Int>, hasHeader: Bool, hasFooter: Bool) {
        self.slots = slots
        self.hasHeader = hasHeader
        self.hasFooter = hasFooter
    }
}

/// The parts of sections that stay in view while their section scrolls.
public struct PinnedScrollableViews: OptionSet, Hashable, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let sectionHeaders: PinnedScrollableViews = PinnedScrollableViews(rawValue: 1)
    public static let sectionFooters: PinnedScrollableViews = PinnedScrollableViews(rawValue: 2)
}

/// Says which slots make up each line of a lazy container, without building any.
struct LineMap {
    /// Slots that fill lines one after another.
    private struct Run {
        var slots: Range<Int>
        var firstLine: Int
        /// A header or a footer, which has a line to itself.
        var isBanner: Bool
        var section: Int?
    }

    /// The lines of one section.
    struct Section {
        var lines: Range<Int>
        var hasHeader: Bool
        var hasFooter: Bool
    }

    let slotsPerLine: Int
    private(set) var count: Int = 0
    private var runs: [Run] = []
    private var sections: [Section] = []

    init(slotCount: Int = 0, sections lazySections: [LazySection] = [], slotsPerLine: Int = 1) {
        self.slotsPerLine = slotsPerLine
        var next = 0
        func add(upTo end: Int, isBanner: Bool = false, section: Int? = nil) {
            guard end > next else { return }
            runs.append(Run(slots: next..<end, firstLine: count, isBanner: isBanner, section: section))
            count += (end - next - 1) / slotsPerLine + 1
            next = end
        }
        for (index, section) in lazySections.enumerated() {
            add(upTo: section.slots.lowerBound)
            let firstLine = count
            if section.hasHeader { add(upTo: next + 1, isBanner: true, section: index) }
            add(upTo: section.slots.upperBound - (section.hasFooter ? 1 : 0), section: index)
            add(upTo: section.slots.upperBound, isBanner: true, section: index)
            sections.append(
                Section(lines: firstLine..<count, hasHeader: section.hasHeader, hasFooter: section.hasFooter))
        }
        add(upTo: slotCount)
    }

    func slots(inLine line: Int) -> (slots: Range<Int>, isBanner: Bool) {
        let run = lastRun { $0.firstLine <= line }
        let start = run.slots.lowerBound + (line - run.firstLine) * slotsPerLine
        return (start..<start + min(slotsPerLine, run.slots.upperBound - start), run.isBanner)
    }

    func line(ofSlot slot: Int) -> Int {
        let run = lastRun { $0.slots.lowerBound <= slot }
        return run.firstLine + (slot - run.slots.lowerBound) / slotsPerLine
    }

    func section(ofLine line: Int) -> Section? { lastRun { $0.firstLine <= line }.section.map { sections[$0] } }

    private func lastRun(where isAtOrBefore: (Run) -> Bool) -> Run {
        runs[runs.partitioningIndex { !isAtOrBefore($0) } - 1]
    }
}
