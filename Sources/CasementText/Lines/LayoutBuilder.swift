internal import CXft
import CasementGraphics

/// Gives the glyphs of broken lines their final places, from left to right.
struct LayoutBuilder {
    private var glyphs: [TextLayout.Glyph] = []
    private var runs: [TextLayout.Run] = []
    private var rules: [TextLayout.Box] = []
    private var attachments: [TextLayout.Box] = []
    /// The current line's.
    private var pieces: [LinePiece] = []

    static func layout(of lines: [PlacedLine], in text: GlyphString) -> TextLayout {
        var builder = LayoutBuilder()
        builder.glyphs.reserveCapacity(lines.reduce(0) { $0 + $1.line.glyphs.count })
        builder.runs.reserveCapacity(lines.count)
        for line in lines { builder.add(line, of: text) }
        return TextLayout(
            glyphs: builder.glyphs, runs: builder.runs, rules: builder.rules, attachments: builder.attachments)
    }

    private mutating func add(_ placed: PlacedLine, of text: GlyphString) {
        text.collectPieces(of: placed.line, into: &pieces)
        var x = placed.x
        for piece in pieces {
            let baseline = placed.baseline - Int(piece.run.style.baselineOffset)
            let end = place(piece, x: x, baseline: baseline)
            decorate(piece.run, from: x, to: end, baseline: baseline)
            x = end
        }
    }

    /// Returns where the pen ends.
    private mutating func place(_ piece: LinePiece, x start: Int, baseline: Int) -> Int {
        let (face, first) = (piece.run.face, glyphs.count)
        let mirror = piece.glyphs.startIndex + piece.glyphs.endIndex - 1
        var (pen, ink) = (start, PixelRect(minX: .max, minY: .max, maxX: .min, maxY: .min))
        for index in piece.glyphs.indices {
            let glyph = piece.glyphs[piece.run.level.isRightToLeft ? mirror - index : index]
            let (x, y) = (pen + Int(glyph.xOffset), baseline - Int(glyph.yOffset))
            pen += Int(glyph.advance)
            guard glyph.isDrawn else { continue }
            glyphs.append(TextLayout.Glyph(id: UInt32(glyph.id), x: Int32(clamping: x), y: Int32(clamping: y)))
            let box = face.extents(of: UInt32(glyph.id))
            guard box.width > 0, box.height > 0 else { continue }
            ink.minX = min(ink.minX, x - Int(box.x))
            ink.minY = min(ink.minY, y - Int(box.y))
            ink.maxX = max(ink.maxX, x - Int(box.x) + Int(box.width))
            ink.maxY = max(ink.maxY, y - Int(box.y) + Int(box.height))
        }
        if ink.isEmpty {
            glyphs.removeLast(glyphs.count - first)
        } else {
            runs.append(TextLayout.Run(face: face, span: piece.run.span, range: first..<glyphs.count, ink: ink))
        }
        return pen
    }

    private mutating func decorate(_ run: GlyphRun, from start: Int, to end: Int, baseline: Int) {
        func box(offset: Int, height: Int) -> TextLayout.Box {
            TextLayout.Box(
                span: run.span, rect: PixelRect(x: start, y: baseline + offset, width: end - start, height: height))
        }
        func box(_ rule: SizedFont.Rule) -> TextLayout.Box { box(offset: rule.offset, height: rule.thickness) }

        if let room = run.style.attachment { attachments.append(box(offset: -room.ascent, height: room.total)) }
        guard end > start else { return }
        if run.style.isUnderlined { rules.append(box(run.style.font.underline)) }
        if run.style.isStruckThrough {
            rules.append(box(run.style.font.strikethrough))
            rules[rules.count - 1].isStrikethrough = true
        }
    }
}
