import CasementGraphics

/// A glyph and its place relative to the pen, in pixels.
struct ShapedGlyph: Equatable {
    /// Stand-ins that take part in line breaking and are never drawn. No real font has this many glyphs.
    static let blank: UInt16 = 0xFFFD
    static let tab: UInt16 = 0xFFFE
    static let hardBreak: UInt16 = 0xFFFF

    var id: UInt16
    var advance: Int16
    var xOffset: Int16 = 0
    /// Upwards.
    var yOffset: Int16 = 0
    /// The UTF-8 length of the cluster that this glyph starts, or 0 if it continues one.
    ///
    /// A cluster is one grapheme, or the several that a ligature joins. Summing these maps glyphs to text offsets.
    var byteCount: UInt32

    var isDrawn: Bool { id < Self.blank }
    var startsCluster: Bool { byteCount != 0 }
}

/// Glyphs that share a span, a face and a direction.
struct GlyphRun {
    /// The run starts where the one before it ends.
    var end: Int
    var span: Int
    var face: XftFace
    var style: SpanStyle
    var level: BidiLevel
}

/// What placing a span's glyphs needs to know about it.
struct SpanStyle {
    let font: SizedFont
    let baselineOffset: Int16
    let isUnderlined: Bool
    let isStruckThrough: Bool
    var attachment: LineHeight?

    init(_ span: TextSpan, font: SizedFont) {
        self.font = font
        baselineOffset = Int16(clamping: span.baselineOffset)
        isUnderlined = span.isUnderlined
        isStruckThrough = span.isStruckThrough
        attachment = span.attachment.map { LineHeight(ascent: $0.ascent, descent: $0.descent) }
    }

    /// The room that the span needs. Fallback fonts have no say.
    var height: LineHeight {
        let own = LineHeight(font.metrics).union(attachment ?? LineHeight(font.metrics))
        return LineHeight(
            ascent: own.ascent + max(Int(baselineOffset), 0), descent: own.descent - min(Int(baselineOffset), 0))
    }
}

/// How far something reaches above and below the baseline.
struct LineHeight: Equatable {
    private let above: Int16
    private let below: Int16

    init(ascent: Int, descent: Int) { (above, below) = (Int16(clamping: ascent), Int16(clamping: descent)) }

    init(_ metrics: FontMetrics) { self.init(ascent: metrics.ascent, descent: metrics.descent) }

    var ascent: Int { Int(above) }
    var descent: Int { Int(below) }
    var total: Int { ascent + descent }

    func union(_ other: LineHeight) -> LineHeight {
        LineHeight(ascent: max(ascent, other.ascent), descent: max(descent, other.descent))
    }
}

/// The glyphs between two places where a line may break.
struct Word {
    /// Where its trailing spaces start, as an index of the glyphs.
    var contentEnd: Int32
    var end: Int32
    /// Without the trailing spaces.
    var width: Int32
    var spaceWidth: Int32
    /// Of the hyphen that shows if a line breaks after it; 0 unless it ends in a soft hyphen.
    var hyphenWidth: Int16
    var endsParagraph: Bool
}

/// A shaped text, in logical order: the glyphs of a right-to-left run are drawn from last to first.
struct GlyphString {
    let glyphs: [ShapedGlyph]
    let runs: [GlyphRun]
    let words: [Word]
    /// Of the first span's font.
    let metrics: FontMetrics
    /// The height of every line, if the spans agree on it.
    private let uniformHeight: LineHeight?

    init(glyphs: [ShapedGlyph], runs: [GlyphRun], words: [Word], metrics: FontMetrics) {
        self.glyphs = glyphs
        self.runs = runs
        self.words = words
        self.metrics = metrics
        let first = runs.first?.style.height ?? LineHeight(metrics)
        uniformHeight = runs.allSatisfy { $0.style.height == first } ? first : nil
    }

    /// The run that holds a glyph; the last run for the end of the text.
    ///
    /// - Complexity: O(log runs).
    func runIndex(at glyph: Int) -> Int {
        var (low, high) = (0, runs.count - 1)
        while low < high {
            let middle = (low + high) / 2
            if runs[middle].end > glyph { high = middle } else { low = middle + 1 }
        }
        return low
    }

    /// The direction of the paragraph that holds a glyph.
    func isRightToLeft(at glyph: Int) -> Bool { !runs.isEmpty && runs[runIndex(at: glyph)].level.paragraph == 1 }

    /// The height of the tallest span in a range, or of the span at its start if it is empty.
    func height(of range: Range<Int>) -> LineHeight {
        if let uniformHeight { return uniformHeight }
        var run = runIndex(at: range.lowerBound)
        var height = runs[run].style.height
        while runs[run].end < range.upperBound {
            run += 1
            height = height.union(runs[run].style.height)
        }
        return height
    }

    func cluster(startingAt start: Int) -> (end: Int, width: Int) {
        var (end, width) = (start, 0)
        repeat {
            width += Int(glyphs[end].advance)
            end += 1
        } while end < glyphs.count && !glyphs[end].startsCluster
        return (end, width)
    }

    func cluster(endingAt end: Int) -> (start: Int, width: Int) {
        var (start, width) = (end, 0)
        repeat {
            start -= 1
            width += Int(glyphs[start].advance)
        } while !glyphs[start].startsCluster
        return (start, width)
    }
}
