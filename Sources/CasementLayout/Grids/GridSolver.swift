/// The traits that a grid reads from its cells.
package enum GridTraits {
    /// The row that a cell belongs to.
    package struct Row: LayoutValueKey, Equatable {
        package static var defaultValue: Row? { nil }

        package let id: ObjectIdentifier
        package let alignment: VerticalAlignment?

        package init(id: ObjectIdentifier, alignment: VerticalAlignment?) {
            self.id = id
            self.alignment = alignment
        }
    }

    package enum Span: LayoutValueKey { package static var defaultValue: Int { 1 } }
    package enum Anchor: LayoutValueKey { package static var defaultValue: UnitPoint? { nil } }
    package enum ColumnAlignment: LayoutValueKey { package static var defaultValue: HorizontalAlignment? { nil } }
    package enum UnsizedAxes: LayoutValueKey { package static var defaultValue: Axis.Set { [] } }
}

/// Sorts views into rows and columns, and aligns them in the tracks that `GridSizing` finds.
struct GridSolver {
    /// A bound on a span, far above any real grid, so that a wild number cannot exhaust memory.
    private static var widestSpan: Int { 10_000 }

    struct Cell {
        let node: LayoutNode
        let row: Int
        var columns: Range<Int>
        let unsizedAxes: Axis.Set
        let anchor: UnitPoint?

        func tracks(along axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
    }

    private(set) var cells: [Cell] = []
    /// The gap before each column and each row; the first is 0.
    private(set) var columnGaps: [CGFloat] = []
    private(set) var rowGaps: [CGFloat] = []
    private var rowGuides: [Guide] = []
    private var columnGuides: [Guide] = []
    private let alignment: Alignment

    init(_ nodes: [LayoutNode], layout: GridLayout) {
        alignment = layout.alignment
        var (currentRow, column, fullWidthCells) = (GridTraits.Row?.none, 0, [Int]())
        for node in nodes {
            let row = node[GridTraits.Row.self]
            if row == nil || row?.id != currentRow?.id {
                rowGuides.append((row?.alignment ?? alignment.vertical).guide)
                column = 0
            }
            if row == nil { fullWidthCells.append(cells.count) }
            let span = row == nil ? 1 : min(max(node[GridTraits.Span.self], 1), Self.widestSpan)
            cells.append(
                Cell(
                    node: node, row: rowGuides.count - 1, columns: column..<column + span,
                    unsizedAxes: node[GridTraits.UnsizedAxes.self], anchor: node[GridTraits.Anchor.self]))
            (currentRow, column) = (row, column + span)
        }
        let columnCount = cells.lazy.map(\.columns.upperBound).max() ?? 0
        for index in fullWidthCells { cells[index].columns = 0..<columnCount }
        columnGuides = Array(repeating: alignment.horizontal.guide, count: columnCount)
        for cell in cells.reversed() where cell.columns.count == 1 {
            if let chosen = cell.node[GridTraits.ColumnAlignment.self] {
                columnGuides[cell.columns.lowerBound] = chosen.guide
            }
        }
        findGaps(layout)
    }

    /// A gap is the largest that any two cells meeting there ask for.
    private mutating func findGaps(_ layout: GridLayout) {
        var columns = [CGFloat?](repeating: nil, count: columnGuides.count)
        var rows = [CGFloat?](repeating: nil, count: rowGuides.count)
        var above = [Int?](repeating: nil, count: columnGuides.count)
        let spacings = cells.map(\.node.spacing)
        for (index, cell) in cells.enumerated() {
            let first = cell.columns.lowerBound
            if first > 0 {
                let gap =
                    layout.horizontalSpacing ?? spacings[index - 1].distance(to: spacings[index], along: .horizontal)
                columns[first] = max(columns[first] ?? gap, gap)
            }
            for column in cell.columns {
                if let other = above[column], cells[other].row == cell.row - 1 {
                    let gap = layout.verticalSpacing ?? spacings[other].distance(to: spacings[index], along: .vertical)
                    rows[cell.row] = max(rows[cell.row] ?? gap, gap)
                }
                above[column] = index
            }
        }
        (columnGaps, rowGaps) = (columns.map { $0 ?? 0 }, rows.map { $0 ?? 0 })
    }

    func solve(_ proposal: ProposedViewSize) -> GridSizing {
        var sizing = GridSizing(self, proposal: proposal)
        // Guides that stagger the cells of a track make it longer than any of them.
        for axis in Axis.allCases {
            for (track, extent) in extents(along: axis, of: sizing.answers).enumerated() {
                sizing[axis].lengths[track] = max(sizing[axis].lengths[track], extent.length)
            }
        }
        return sizing
    }

    func arrange(_ sizing: GridSizing, _ put: (LayoutNode, Placement) -> Void) {
        let slots = cells.map {
            CGSize(width: sizing.columns.length(of: $0.columns), height: sizing.rows.lengths[$0.row])
        }
        var placements = cells.indices.map { index in
            let offered = ProposedViewSize(slots[index])
            let answer = sizing.answers[index]
            return answer.size == slots[index]
                ? answer : Placement(proposal: offered, size: cells[index].node.size(fitting: offered))
        }
        for axis in Axis.allCases {
            let (starts, extents) = (sizing[axis].starts, extents(along: axis, of: placements))
            for (index, cell) in cells.enumerated() {
                let (track, slot) = (cell.tracks(along: axis).lowerBound, slots[index])
                var offset = (slot[axis] - placements[index].size[axis]) * (cell.anchor?[axis] ?? 0)
                if cell.anchor == nil {
                    let guide = guide(of: cell, along: axis)
                    let isAlone = cell.tracks(along: axis).count > 1
                    let spare = slot[axis] - extents[track].length
                    let line = isAlone ? guide.defaultValue(in: slot) : extents[track].line + spare * guide.spareShare
                    offset =
                        line
                        - cell.node.value(of: guide, proposal: placements[index].proposal, size: placements[index].size)
                }
                placements[index].origin[axis] = starts[track] + offset
            }
        }
        for (cell, placement) in zip(cells, placements) { put(cell.node, placement) }
    }

    private func guide(of cell: Cell, along axis: Axis) -> Guide {
        if axis == .vertical { return rowGuides[cell.row] }
        return cell.columns.count > 1 ? alignment.horizontal.guide : columnGuides[cell.columns.lowerBound]
    }

    /// The room that the cells of each track need when they are lined up.
    private func extents(along axis: Axis, of placements: [Placement]) -> [AlignedExtent] {
        var extents = Array(repeating: AlignedExtent(), count: axis == .horizontal ? columnGaps.count : rowGaps.count)
        for (cell, placement) in zip(cells, placements) where cell.anchor == nil && cell.tracks(along: axis).count == 1
        {
            let value = cell.node.value(
                of: guide(of: cell, along: axis), proposal: placement.proposal, size: placement.size)
            extents[cell.tracks(along: axis).lowerBound].add(length: placement.size[axis], guide: value)
        }
        return extents
    }
}

extension Guide {
    /// The share of a track's spare room that goes before its cells.
    fileprivate var spareShare: CGFloat { line == .firstBaseline ? 0 : fraction ?? 0.5 }
}
