/// The lengths of a grid's rows and columns for one proposal.
///
/// Cells are sized in groups: by priority, then from the least flexible. Each group is offered an equal share of what
/// the finished tracks have left, and a track is finished when its last cell of that priority or higher is sized.
struct GridSizing {
    /// The columns, or the rows.
    struct Tracks {
        let gaps: [CGFloat]
        var lengths: [CGFloat]
        fileprivate var isClosed: [Bool]
        /// How many unsized, non-spanning cells of the running priority each track holds.
        fileprivate var waiting: [Int]
        fileprivate var hasSizedCell: [Bool]

        fileprivate init(gaps: [CGFloat]) {
            self.gaps = gaps
            lengths = gaps.map { _ in 0 }
            isClosed = gaps.map { _ in false }
            waiting = gaps.map { _ in 0 }
            hasSizedCell = isClosed
        }

        var starts: [CGFloat] {
            var end: CGFloat = 0
            return zip(gaps, lengths).map { gap, length in
                defer { end += gap + length }
                return end + gap
            }
        }

        /// From the start of the first of `tracks` to the end of the last.
        func length(of tracks: Range<Int>) -> CGFloat {
            lengths[tracks].reduce(0, +) + gaps[tracks].dropFirst().reduce(0, +)
        }

        fileprivate func share(of proposed: CGFloat?) -> CGFloat? {
            guard let proposed, proposed < .infinity else { return proposed }
            let taken = lengths.indices.reduce(0) { $0 + gaps[$1] + (isClosed[$1] ? lengths[$1] : 0) }
            return (proposed - taken) / CGFloat(max(1, waiting.count { $0 > 0 }))
        }

        fileprivate func offer(to span: Range<Int>, share: CGFloat?, of proposed: CGFloat?) -> CGFloat? {
            guard let share, let proposed else { return nil }
            guard span.count > 1, proposed < .infinity else { return max(share, length(of: span)) }
            let others = lengths.indices.reduce(0) { $0 + (span.contains($1) ? 0 : isClosed[$1] ? lengths[$1] : share) }
            let outerGaps = gaps.reduce(0, +) - gaps[span].dropFirst().reduce(0, +)
            return max(proposed - outerGaps - others, length(of: span))
        }

        /// Widens the tracks of a span to hold `length`, those without a sized cell if there are any.
        fileprivate mutating func spread(_ length: CGFloat, over span: Range<Int>) {
            let excess = length - self.length(of: span)
            guard excess > 0 else { return }
            let empty = span.filter { !hasSizedCell[$0] }
            let takers = empty.isEmpty ? Array(span) : empty
            for track in takers { lengths[track] += excess / CGFloat(takers.count) }
        }
    }

    private struct Rank: Comparable {
        var priority: Double = 0
        var infiniteAxes: Int = 0
        var finiteRange: CGFloat = 0

        static func < (left: Rank, right: Rank) -> Bool {
            (right.priority, left.infiniteAxes, left.finiteRange) < (
                left.priority, right.infiniteAxes, right.finiteRange
            )
        }
    }

    var columns: Tracks
    var rows: Tracks
    /// What each cell was proposed and what it answered.
    private(set) var answers: [Placement]

    var size: CGSize {
        CGSize(width: columns.length(of: columns.lengths.indices), height: rows.length(of: rows.lengths.indices))
    }

    subscript(axis: Axis) -> Tracks {
        _read { yield axis == .horizontal ? columns : rows }
        _modify { if axis == .horizontal { yield &columns } else { yield &rows } }
    }

    init(_ grid: GridSolver, proposal: ProposedViewSize) {
        (columns, rows) = (Tracks(gaps: grid.columnGaps), Tracks(gaps: grid.rowGaps))
        answers = grid.cells.map { _ in Placement(proposal: .unspecified, size: .zero) }
        let ranks = grid.cells.map { Self.rank(of: $0.node, for: proposal) }
        var remaining = grid.cells.indices.sorted { ranks[$0] < ranks[$1] }[...]
        var priority: Double?
        while let first = remaining.first {
            if priority != ranks[first].priority {
                priority = ranks[first].priority
                for index in remaining.prefix(while: { ranks[$0].priority == priority }) {
                    count(grid.cells[index], by: 1)
                }
            }
            let group = remaining.prefix { !(ranks[first] < ranks[$0]) }
            size(group, of: grid.cells, proposal: proposal)
            remaining = remaining.dropFirst(group.count)
        }
    }

    private static func rank(of node: LayoutNode, for proposal: ProposedViewSize) -> Rank {
        guard proposal != .unspecified else { return Rank() }
        var rank = Rank(priority: node.priority)
        let (least, most) = (node.size(fitting: .zero), node.size(fitting: .infinity))
        for axis in Axis.allCases where proposal[axis] != nil {
            if most[axis] == .infinity { rank.infiniteAxes += 1 } else { rank.finiteRange += most[axis] - least[axis] }
        }
        return rank
    }

    private mutating func count(_ cell: GridSolver.Cell, by change: Int) {
        rows.waiting[cell.row] += change
        if cell.columns.count == 1 { columns.waiting[cell.columns.lowerBound] += change }
    }

    private mutating func size(_ group: ArraySlice<Int>, of cells: [GridSolver.Cell], proposal: ProposedViewSize) {
        let shares = ProposedViewSize(width: columns.share(of: proposal.width), height: rows.share(of: proposal.height))
        for index in group {
            let cell = cells[index]
            var offered = ProposedViewSize.unspecified
            for axis in Axis.allCases where proposal[axis] != nil {
                let span = cell.tracks(along: axis)
                offered[axis] =
                    cell.unsizedAxes.includes(axis)
                    ? self[axis].length(of: span) : self[axis].offer(to: span, share: shares[axis], of: proposal[axis])
            }
            let answer = cell.node.size(fitting: offered)
            answers[index] = Placement(proposal: offered, size: answer)
            count(cell, by: -1)
            for axis in Axis.allCases where cell.tracks(along: axis).count == 1 {
                let track = cell.tracks(along: axis).lowerBound
                self[axis].lengths[track] = max(self[axis].lengths[track], answer[axis])
                self[axis].hasSizedCell[track] = true
            }
        }
        for index in group where cells[index].columns.count > 1 {
            columns.spread(answers[index].size.width, over: cells[index].columns)
        }
        for axis in Axis.allCases {
            for track in self[axis].waiting.indices where self[axis].waiting[track] == 0 {
                self[axis].isClosed[track] = true
            }
        }
    }
}
