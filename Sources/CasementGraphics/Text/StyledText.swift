/// A description of a font, which the text engine matches to an installed one.
package struct FontRequest: Hashable, Sendable {
    package enum Family: Hashable, Sendable {
        /// The desktop's interface font.
        case system
        case serif
        case monospaced
        case rounded
        /// A family, full or PostScript name. The system font stands in if none is installed.
        case named(String)
    }

    /// Other forms of letters, which a font may or may not have.
    package struct Features: OptionSet, Hashable, Sendable {
        package let rawValue: UInt8

        package static let monospacedDigits: Features = Features(rawValue: 1)
        package static let lowercaseSmallCaps: Features = Features(rawValue: 2)
        package static let uppercaseSmallCaps: Features = Features(rawValue: 4)

        package init(rawValue: UInt8) { self.rawValue = rawValue }
    }

    package var family: Family = .system
    /// The size of the em in device pixels.
    package var pixelSize: CGFloat
    /// On OpenType's scale: 400 is regular and 700 bold.
    package var weight: Int = 400
    package var isItalic: Bool = false
    package var features: Features = []

    package init(pixelSize: CGFloat) { self.pixelSize = pixelSize }
}

/// A stretch of text in one style. Lengths are in device pixels.
package struct TextSpan: Hashable, Sendable {
    /// Room in the line for something that the caller draws.
    package struct Attachment: Hashable, Sendable {
        package var width: Int
        package var ascent: Int
        package var descent: Int

        package init(width: Int, ascent: Int, descent: Int) {
            self.width = width
            self.ascent = ascent
            self.descent = descent
        }
    }

    package var string: String
    package var font: FontRequest
    /// Added after each grapheme.
    package var tracking: CGFloat = 0
    /// Raises the span above the line's baseline.
    package var baselineOffset: Int = 0
    package var isUnderlined: Bool = false
    package var isStruckThrough: Bool = false
    /// If present, the span's string is U+FFFC and no glyph is drawn for it.
    package var attachment: Attachment?

    package init(_ string: String, font: FontRequest) {
        self.string = string
        self.font = font
    }
}

/// How the lines of a text line up with each other.
public enum TextAlignment: Hashable, CaseIterable, Sendable {
    case leading, center, trailing
}

/// Which part of a line gives way to an ellipsis.
public enum TextTruncationMode: Hashable, Sendable {
    case head, tail, middle
}

/// The room that a text may take, in device pixels. `Int.max` is no limit.
package struct TextConstraints: Hashable, Sendable {
    package var width: Int = .max
    package var height: Int = .max
    package var lineLimit: Int = .max
    package var lineSpacing: Int = 0
    package var truncation: TextTruncationMode = .tail

    package init() {}
}
