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
