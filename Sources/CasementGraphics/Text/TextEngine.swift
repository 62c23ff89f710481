/// Shapes text with the fonts of one display. All lengths are device pixels.
package protocol TextEngine: AnyObject {
    func metrics(of font: FontRequest) -> FontMetrics
    /// Shapes at least one span. `isRightToLeft` is the direction of paragraphs that have no strong character.
    func shape(_ spans: [TextSpan], isRightToLeft: Bool) -> any ShapedText
    /// Says that `shape` will probably be asked this soon, so that the engine can begin.
    func expect(_ spans: [TextSpan], isRightToLeft: Bool) -> any ExpectedText
}

/// A text that is shaped by the time it is asked for.
package protocol ExpectedText: AnyObject {
    var text: any ShapedText { get }
}

/// The vertical measures of a font. A line is `ascent + descent` tall.
package struct FontMetrics: Equatable, Sendable {
    package var ascent: Int
    package var descent: Int
    /// The gap that the font asks for between lines, rounded up.
    package var leading: Int
    package var capHeight: CGFloat

    package init(ascent: Int, descent: Int, leading: Int, capHeight: CGFloat) {
        self.ascent = ascent
        self.descent = descent
        self.leading = leading
        self.capHeight = capHeight
    }
}

/// Text whose glyphs and advances are known, so that breaking it into lines is arithmetic.
package protocol ShapedText: AnyObject {
    /// The metrics of the first span's font.
    var metrics: FontMetrics { get }
    /// Whether the text contains a hard line break.
    var hasLineBreaks: Bool { get }
    /// The direction of the first paragraph. Empty text runs left to right.
    var isRightToLeft: Bool { get }
    /// The extent with no constraint.
    var naturalExtent: TextExtent { get }

    func extent(within constraints: TextConstraints) -> TextExtent
    /// Positions the glyphs of the lines that `extent(within:)` measures.
    ///
    /// Lines are aligned within the extent's width, or the constraint's if that is less; `.leading` is the left.
    /// The spaces at which a line wraps take no part in its alignment.
    func layout(within constraints: TextConstraints, alignment: TextAlignment) -> TextLayout
    /// Where the graphemes are in the layout that the same arguments give.
    func carets(within constraints: TextConstraints, alignment: TextAlignment) -> CaretMap
}

/// The room that a text takes once it is broken into lines.
package struct TextExtent: Equatable, Sendable {
    /// The widest line, which can pass the constraint by a trailing space or when one grapheme does not fit.
    package var width: Int
    package var height: Int
    package var firstBaseline: Int
    package var lastBaseline: Int
    package var lineCount: Int
    package var isTruncated: Bool

    package init(width: Int, height: Int, firstBaseline: Int, lastBaseline: Int, lineCount: Int, isTruncated: Bool) {
        self.width = width
        self.height = height
        self.firstBaseline = firstBaseline
        self.lastBaseline = lastBaseline
        self.lineCount = lineCount
        self.isTruncated = isTruncated
    }
}
