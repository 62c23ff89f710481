import CasementGraphics

/// A `CaretMap`'s questions, asked of the whole document.
extension DocumentLayout {
    func caret(at position: TextPosition) -> PixelRect { caret(at: position, in: block(holding: position)) }

    /// The caret stays in sight even among spaces that hang past the end of a line.
    func caret(at position: TextPosition, in block: PlacedBlock) -> PixelRect {
        let edge = block.global(block.carets.caret(at: block.local(position)))
        let x = text.isSingleLine ? edge.minX : min(max(edge.minX, 0), appearance.wrappingWidth)
        return PixelRect(x: x, y: edge.minY, width: appearance.caretWidth, height: edge.height)
    }

    func position(nearest point: PixelPoint) -> TextPosition {
        let block = block(nearest: point)
        return block.global(block.carets.position(nearest: block.local(point)))
    }

    func offset(under point: PixelPoint) -> Int {
        let block = block(nearest: point)
        return block.global(block.carets.offset(under: block.local(point)))
    }

    /// The bytes of the line on the screen that holds `position`.
    func line(at position: TextPosition) -> Range<Int> {
        if text.isSingleLine { return 0..<text.blocks.total }
        let block = block(holding: position)
        let range = block.carets.lines[block.carets.lineIndex(of: block.local(position))].range
        return block.global(range.lowerBound)..<block.global(range.upperBound)
    }

    /// Whether going towards `side` goes on through the paragraph at `position`, and not back.
    func isForward(_ side: TextSide, at position: TextPosition) -> Bool {
        (side == .left) == block(holding: position).shaped.isRightToLeft
    }

    /// One grapheme to the left or right; `position` itself at either end of the text.
    func position(from position: TextPosition, towards side: TextSide) -> TextPosition {
        let block = block(holding: position)
        if let moved = block.carets.position(from: block.local(position), towards: side),
            moved.offset >= block.shaped.markLength
        {
            return block.global(moved)
        }
        let isForward = isForward(side, at: position)
        guard let next = neighbour(of: block, isForward: isForward) else { return position }
        let line = isForward ? 0 : next.carets.lines.count - 1
        let offset = position.offset - next.range.lowerBound + next.shaped.markLength
        let entered = next.global(next.carets.position(entering: line, isForward: isForward, from: offset))
        // Crossing a direction mark is no move.
        return isForward && entered.offset == position.offset ? self.position(from: entered, towards: side) : entered
    }

    /// The position nearest to `x`, as many lines up or down as fit in `distance` and at least one.
    ///
    /// Past the first or last line, it is the start or the end of the text.
    func position(from position: TextPosition, isDownwards: Bool, distance: Int, x: Int) -> TextPosition {
        var block = block(holding: position)
        var line = block.carets.lineIndex(of: block.local(position))
        var remaining = distance
        repeat {
            line += isDownwards ? 1 : -1
            if !block.carets.lines.indices.contains(line) {
                guard let next = neighbour(of: block, isForward: isDownwards) else {
                    return TextPosition(isDownwards ? text.blocks.total : 0)
                }
                (block, line) = (next, isDownwards ? 0 : next.carets.lines.count - 1)
            }
            remaining -= block.carets.lines[line].height + lineSpacing
        } while remaining >= block.carets.lines[line].height + lineSpacing
        return block.global(block.carets.position(nearestX: x - block.origin.x, inLine: line))
    }

    /// A selected line break shows as the rest of its line.
    func rectangles(for range: Range<Int>, in block: PlacedBlock) -> [PixelRect] {
        guard range.overlaps(text.blocks[block.index]) else { return [] }
        let own = block.carets.rectangles(for: block.local(range.lowerBound)..<block.local(range.upperBound))
        var rectangles = own.map(block.global)
        let lineBreak = block.range.upperBound..<text.blocks[block.index].upperBound
        if range.overlaps(lineBreak), var rest = block.carets.lines.last.map({ block.global($0.frame) }) {
            (rest.minX, rest.maxX) = block.shaped.isRightToLeft ? (0, rest.minX) : (rest.maxX, appearance.wrappingWidth)
            if !rest.isEmpty { rectangles.append(rest) }
        }
        return rectangles
    }

    private func neighbour(of block: PlacedBlock, isForward: Bool) -> PlacedBlock? {
        let index = block.index + (isForward ? 1 : -1)
        return (0..<text.blocks.count).contains(index) ? self.block(index) : nil
    }
}
