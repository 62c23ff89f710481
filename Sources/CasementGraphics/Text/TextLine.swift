/// A place between two graphemes.
package struct TextPosition: Hashable, Sendable {
    /// Which neighbour a position keeps to, where a wrap or a change of direction sets the two apart.
    package enum Affinity: Sendable {
        /// The grapheme before.
        case upstream
        /// The grapheme after.
        case downstream
    }

    /// In UTF-8 bytes.
    package var offset: Int
    package var affinity: Affinity

    package init(_ offset: Int, _ affinity: Affinity = .downstream) {
        self.offset = offset
        self.affinity = affinity
    }
}

/// A side on the screen, whichever way the text runs.
package enum TextSide: Sendable {
    case left, right

    package var opposite: TextSide { self == .left ? .right : .left }
}

/// One line on the screen.
package struct TextLine: Equatable, Sendable {
    /// In UTF-8 bytes: with the spaces at which the line wraps, but without its line break.
    package var range: Range<Int>
    /// Includes those spaces too, so it can pass the text's width.
    package var frame: PixelRect
    /// The direction of the line's paragraph.
    package var isRightToLeft: Bool

    package init(range: Range<Int>, frame: PixelRect, isRightToLeft: Bool) {
        self.range = range
        self.frame = frame
        self.isRightToLeft = isRightToLeft
    }

    package var top: Int { frame.minY }
    package var height: Int { frame.height }
    /// The side towards which the paragraph runs.
    package var endSide: TextSide { isRightToLeft ? .left : .right }
}

/// The part of a line that one grapheme takes. A ligature is shared equally; an ellipsis stands for all that it hides.
package struct GraphemeCell: Equatable, Sendable {
    package var range: Range<Int>
    package var minX: Int
    package var maxX: Int
    package var isRightToLeft: Bool

    package init(range: Range<Int>, minX: Int, maxX: Int, isRightToLeft: Bool) {
        self.range = range
        self.minX = minX
        self.maxX = maxX
        self.isRightToLeft = isRightToLeft
    }

    func position(at side: TextSide) -> TextPosition {
        (side == .left) == isRightToLeft ? TextPosition(range.upperBound, .upstream) : TextPosition(range.lowerBound)
    }
}
