import CasementGraphics

extension GlyphString {
    /// One line for all the text from `start` on: as many whole clusters as fit beside an ellipsis.
    ///
    /// The line grows from the start, from the end, or from whichever is shorter so far, and stops at a hard break.
    /// The order does not depend on `limit`, so offering the line its own width gives the same line.
    /// The ellipsis has the style of the last cluster taken.
    func cutLine(from start: Int, width limit: Int, mode: TextTruncationMode) -> Line {
        // The ellipsis may need a font opened.
        ShapingThread.stop()
        var (headEnd, headWidth) = (start, 0)
        var (tailStart, tailWidth) = (glyphs.count, 0)
        var run = runIndex(at: start)
        var ellipsisWidth = runs[run].style.font.ellipsis.width
        var best = (headEnd: headEnd, tailStart: tailStart, run: run, width: ellipsisWidth)

        while headEnd < tailStart, headWidth + tailWidth <= limit {
            let headCanGrow = mode != .head && glyphs[headEnd].id != ShapedGlyph.hardBreak
            let tailCanGrow = mode != .tail && glyphs[tailStart - 1].id != ShapedGlyph.hardBreak
            let taken: Int
            if headCanGrow, !tailCanGrow || headWidth <= tailWidth {
                let next = cluster(startingAt: headEnd)
                (taken, headEnd, headWidth) = (headEnd, next.end, headWidth + next.width)
            } else if tailCanGrow {
                let next = cluster(endingAt: tailStart)
                (taken, tailStart, tailWidth) = (next.start, next.start, tailWidth + next.width)
            } else {
                break
            }
            if runs.count > 1 {
                run = runIndex(at: taken)
                ellipsisWidth = runs[run].style.font.ellipsis.width
            }
            let width = headWidth + ellipsisWidth + tailWidth
            if width <= limit { best = (headEnd, tailStart, run, width) }
        }

        let (head, tail) = (start..<best.headEnd, best.tailStart..<glyphs.count)
        var height = runs[best.run].style.height
        if !head.isEmpty { height = height.union(self.height(of: head)) }
        if !tail.isEmpty { height = height.union(self.height(of: tail)) }
        return Line(glyphs: head, cut: Line.Cut(run: best.run, tail: tail), width: best.width, height: height)
    }
}
