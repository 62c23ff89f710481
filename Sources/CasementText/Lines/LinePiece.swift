/// The part of a run that is on one line, or an ellipsis or a hyphen.
struct LinePiece {
    var run: GlyphRun
    var glyphs: ArraySlice<ShapedGlyph>
    /// The glyphs of the text that an ellipsis or a hyphen stands for.
    var replaced: Range<Int>?
}

extension GlyphString {
    /// Replaces `pieces` with those of `line`, from left to right.
    func collectPieces(of line: Line, into pieces: inout [LinePiece]) {
        pieces.removeAll(keepingCapacity: true)
        let end = line.glyphs.upperBound
        collect(line.isHyphenated ? line.glyphs.dropLast() : line.glyphs, into: &pieces)
        if line.isHyphenated {
            var run = runs[runIndex(at: end - 1)]
            let hyphen = run.style.font.hyphen
            run.face = hyphen.face
            pieces.append(LinePiece(run: run, glyphs: hyphen.glyphs[...], replaced: end - 1..<end))
        }
        if let cut = line.cut {
            var run = runs[cut.run]
            let ellipsis = run.style.font.ellipsis
            (run.face, run.level.own, run.style.attachment) = (ellipsis.face, run.level.paragraph, nil)
            pieces.append(LinePiece(run: run, glyphs: ellipsis.glyphs[...], replaced: end..<cut.tail.lowerBound))
            collect(cut.tail, into: &pieces)
        }
        if pieces.count > 1, pieces.contains(where: { $0.run.level.own != 0 }) {
            pieces = Bidi.visualOrder(of: pieces.map(\.run.level.own)).map { pieces[$0] }
        }
    }

    private func collect(_ range: Range<Int>, into pieces: inout [LinePiece]) {
        var start = range.lowerBound
        var index = runIndex(at: start)
        while start < range.upperBound {
            let end = min(runs[index].end, range.upperBound)
            pieces.append(LinePiece(run: runs[index], glyphs: glyphs[start..<end]))
            (start, index) = (end, index + 1)
        }
    }
}
