/// Translates between places in a text and places in its `TextLayout`.
///
/// A question costs O(log lines + graphemes in the lines that it touches).
package struct CaretMap {
    /// From the top; at least one.
    package let lines: [TextLine]
    private let cellsInLine: (Int) -> [GraphemeCell]

    /// - Parameter cellsInLine: A line's graphemes from left to right.
    package init(lines: [TextLine], cellsInLine: @escaping (Int) -> [GraphemeCell]) {
        self.lines = lines
        self.cellsInLine = cellsInLine
    }

    package func lineIndex(of position: TextPosition) -> Int {
        let index = lastLine { $0.range.lowerBound <= position.offset }
        let staysAbove = position.affinity == .upstream && index > 0
        return staysAbove && lines[index - 1].range.upperBound == position.offset ? index - 1 : index
    }

    /// As tall as the line, with no width. An offset inside a grapheme counts as its start.
    package func caret(at position: TextPosition) -> PixelRect {
        let index = lineIndex(of: position)
        let cells = cellsInLine(index)
        let gap = Self.gap(at: position, among: cells)
        let x = gap < cells.count ? cells[gap].minX : lines[index].frame.maxX
        return PixelRect(x: x, y: lines[index].top, width: 0, height: lines[index].height)
    }

    package func position(nearest point: PixelPoint) -> TextPosition {
        position(nearestX: point.x, inLine: lastLine { $0.top <= point.y })
    }

    package func position(nearestX x: Int, inLine index: Int) -> TextPosition {
        guard let cell = cell(nearestX: x, inLine: index) else { return TextPosition(lines[index].range.lowerBound) }
        return cell.position(at: x < (cell.minX + cell.maxX + 1) / 2 ? .left : .right)
    }

    /// The start of the grapheme under `point`, or of the nearest in its line.
    package func offset(under point: PixelPoint) -> Int {
        let index = lastLine { $0.top <= point.y }
        return (cell(nearestX: point.x, inLine: index)?.range ?? lines[index].range).lowerBound
    }

    package func position(at side: TextSide, ofLine index: Int) -> TextPosition {
        position(nearestX: side == .left ? .min : .max, inLine: index)
    }

    /// The position one grapheme to the left or right, perhaps on another line; nil at either end of the text.
    package func position(from position: TextPosition, towards side: TextSide) -> TextPosition? {
        let index = lineIndex(of: position)
        let cells = cellsInLine(index)
        let crossed = Self.gap(at: position, among: cells) - (side == .left ? 1 : 0)
        if cells.indices.contains(crossed) { return cells[crossed].position(at: side) }

        let isForward = side == lines[index].endSide
        let next = index + (isForward ? 1 : -1)
        guard lines.indices.contains(next) else { return nil }
        return self.position(entering: next, isForward: isForward, from: position.offset)
    }

    /// Where a caret that leaves the line before or after at `offset` arrives in a line.
    ///
    /// A wrap is no character, so a caret that would keep its offset goes one grapheme further.
    package func position(entering index: Int, isForward: Bool, from offset: Int) -> TextPosition {
        let side = isForward ? lines[index].endSide.opposite : lines[index].endSide
        let cells = cellsInLine(index)
        guard let cell = side == .left ? cells.first : cells.last else {
            return TextPosition(lines[index].range.lowerBound)
        }
        return cell.position(at: cell.position(at: side).offset == offset ? side.opposite : side)
    }

    /// What to fill behind the graphemes in `range`, line by line and from left to right.
    package func rectangles(for range: Range<Int>) -> [PixelRect] {
        var rectangles: [PixelRect] = []
        let first = lineIndex(of: TextPosition(range.lowerBound))
        for index in first...max(first, lineIndex(of: TextPosition(range.upperBound, .upstream))) {
            var rectangle = lines[index].frame
            if range.lowerBound <= lines[index].range.lowerBound, lines[index].range.upperBound <= range.upperBound {
                rectangles.append(rectangle)
                continue
            }
            for stretch in cellsInLine(index).split(whereSeparator: { !$0.range.overlaps(range) }) {
                (rectangle.minX, rectangle.maxX) = (
                    stretch[stretch.startIndex].minX, stretch[stretch.endIndex - 1].maxX
                )
                rectangles.append(rectangle)
            }
        }
        return rectangles.filter { !$0.isEmpty }
    }

    /// How many cells are to the left of `position`.
    private static func gap(at position: TextPosition, among cells: [GraphemeCell]) -> Int {
        let following = cells.firstIndex { $0.range.contains(position.offset) }
        if position.affinity == .upstream || following == nil,
            let preceding = cells.firstIndex(where: { $0.range.upperBound == position.offset })
        {
            return cells[preceding].isRightToLeft ? preceding : preceding + 1
        }
        guard let following else { return cells.count }
        return cells[following].isRightToLeft ? following + 1 : following
    }

    private func cell(nearestX x: Int, inLine index: Int) -> GraphemeCell? {
        let cells = cellsInLine(index)
        return cells.first { x < $0.maxX } ?? cells.last
    }

    /// The last of the lines at the top that `isReached`, or else the first line.
    private func lastLine(where isReached: (TextLine) -> Bool) -> Int {
        lines.indices.lastOfPrefix { isReached(lines[$0]) }
    }
}
