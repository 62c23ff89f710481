import CasementGraphics

/// Finds the graphemes of placed lines among their glyphs.
struct CaretMapBuilder {
    private let text: String
    private let string: GlyphString
    private let lines: [PlacedLine]
    /// The UTF-8 offset of each glyph that starts a cluster, and of the end.
    private let offsets: [Int]

    init(text: String, string: GlyphString, lines: [PlacedLine]) {
        self.text = text
        self.string = string
        self.lines = lines
        offsets = string.glyphs.reduce(into: [0]) { $0.append($0[$0.count - 1] + Int($1.byteCount)) }
    }

    /// A line's cells are worked out when they are asked for.
    var map: CaretMap { CaretMap(lines: lines.indices.map(line), cellsInLine: cells) }

    private func line(at index: Int) -> TextLine {
        let (placed, line) = (lines[index], lines[index].line)
        let isRightToLeft = string.isRightToLeft(at: line.glyphs.lowerBound)
        var end = endGlyph(ofLine: index)
        if line.cut == nil, end > line.glyphs.lowerBound, string.glyphs[end - 1].id == ShapedGlyph.hardBreak {
            end -= 1
        }
        let frame = PixelRect(
            x: placed.x - (isRightToLeft ? line.hangingWidth : 0), y: placed.baseline - line.height.ascent,
            width: line.width, height: line.height.total)
        return TextLine(
            range: offsets[line.glyphs.lowerBound]..<offsets[end], frame: frame, isRightToLeft: isRightToLeft)
    }

    private func endGlyph(ofLine index: Int) -> Int {
        index + 1 < lines.count ? lines[index + 1].line.glyphs.lowerBound : string.glyphs.count
    }

    private func cells(inLine index: Int) -> [GraphemeCell] {
        let (line, textLine) = (lines[index].line, line(at: index))
        var pieces: [LinePiece] = []
        string.collectPieces(of: line, into: &pieces)
        // The spaces at which a line wraps follow it in its paragraph's direction, whatever they stand between.
        let spaces = line.glyphs.upperBound..<endGlyph(ofLine: index)
        if line.cut == nil, !spaces.isEmpty {
            var piece = LinePiece(
                run: string.runs[string.runIndex(at: spaces.lowerBound)], glyphs: string.glyphs[spaces])
            piece.run.level.own = piece.run.level.paragraph
            pieces.insert(piece, at: textLine.isRightToLeft ? 0 : pieces.count)
        }

        var (cells, x): ([GraphemeCell], Int) = ([], textLine.frame.minX)
        for piece in pieces {
            var graphemes = graphemes(in: piece)
            let isRightToLeft = piece.run.level.isRightToLeft
            if isRightToLeft { graphemes.reverse() }
            for (range, width) in graphemes {
                cells.append(GraphemeCell(range: range, minX: x, maxX: x + width, isRightToLeft: isRightToLeft))
                x += width
            }
        }
        return cells
    }

    /// In logical order, without line breaks.
    private func graphemes(in piece: LinePiece) -> [(range: Range<Int>, width: Int)] {
        if let replaced = piece.replaced {
            let width = piece.glyphs.reduce(0) { $0 + Int($1.advance) }
            return [(offsets[replaced.lowerBound]..<offsets[replaced.upperBound], width)]
        }
        var graphemes: [(range: Range<Int>, width: Int)] = []
        var glyph = piece.glyphs.startIndex
        while glyph < piece.glyphs.endIndex, string.glyphs[glyph].id != ShapedGlyph.hardBreak {
            let cluster = string.cluster(startingAt: glyph)
            var start = offsets[glyph]
            if string.glyphs[glyph].byteCount == 1 {
                graphemes.append((start..<start + 1, cluster.width))
            } else {
                let characters = text[utf8: start..<offsets[cluster.end]]
                let count = characters.count
                for (index, character) in characters.enumerated() {
                    let width = cluster.width * (index + 1) / count - cluster.width * index / count
                    graphemes.append((start..<start + character.utf8.count, width))
                    start += character.utf8.count
                }
            }
            glyph = cluster.end
        }
        return graphemes
    }
}
