import CasementGraphics

/// A shaped text that answers for any constraints, and remembers its latest layout.
final class BreakableText: ShapedText {
    let string: GlyphString
    private let spans: [TextSpan]
    let naturalExtent: TextExtent
    @exclusivity(unchecked) private var latest: (lines: [PlacedLine], layout: TextLayout)?

    init(_ string: GlyphString, of spans: [TextSpan]) {
        self.string = string
        self.spans = spans
        naturalExtent = string.breakLines(within: TextConstraints())
    }

    var metrics: FontMetrics { string.metrics }
    var hasLineBreaks: Bool { naturalExtent.lineCount > 1 }
    var isRightToLeft: Bool { string.isRightToLeft(at: 0) }

    /// - Complexity: O(1) for a line that fits, else O(words shown). It allocates nothing.
    func extent(within constraints: TextConstraints) -> TextExtent {
        fitsOnOneLine(constraints) ? naturalExtent : string.breakLines(within: constraints)
    }

    /// Returns the same object as last time if no glyph has moved.
    func layout(within constraints: TextConstraints, alignment: TextAlignment) -> TextLayout {
        if let latest, fitsOnOneLine(constraints), latest.lines.count == 1, latest.lines[0].line.cut == nil {
            return latest.layout
        }
        let lines = placeLines(within: constraints, alignment: alignment)
        if let latest, latest.lines == lines { return latest.layout }
        let layout = LayoutBuilder.layout(of: lines, in: string)
        latest = (lines, layout)
        return layout
    }

    /// - Complexity: O(glyphs).
    func carets(within constraints: TextConstraints, alignment: TextAlignment) -> CaretMap {
        let lines = placeLines(within: constraints, alignment: alignment)
        return CaretMapBuilder(text: spans.map(\.string).joined(), string: string, lines: lines).map
    }

    private func placeLines(within constraints: TextConstraints, alignment: TextAlignment) -> [PlacedLine] {
        ShapingThread.stop()
        var lines: [PlacedLine] = []
        lines.reserveCapacity(latest?.lines.count ?? 1)
        let extent = string.breakLines(within: constraints) { lines.append(PlacedLine(line: $0, baseline: $1)) }
        if alignment != .leading {
            let width = min(extent.width, max(constraints.width, 0))
            for index in lines.indices { lines[index].align(alignment, in: width) }
        }
        return lines
    }

    private func fitsOnOneLine(_ constraints: TextConstraints) -> Bool {
        naturalExtent.lineCount == 1 && naturalExtent.width <= constraints.width
    }
}

/// A line and where it starts.
struct PlacedLine: Equatable {
    var line: Line
    var x: Int = 0
    var baseline: Int

    mutating func align(_ alignment: TextAlignment, in width: Int) {
        let slack = max(width - (line.width - line.hangingWidth), 0)
        x = alignment == .center ? slack / 2 : slack
    }
}
