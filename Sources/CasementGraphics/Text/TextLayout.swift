/// An opened font. Only the text engine that made it and its painter know more.
package protocol FontFace: AnyObject {}

/// Glyphs at their final places, in pixels from the text's top left. Equal only if the same object.
package final class TextLayout: Equatable {
    package struct Glyph: Equatable, Sendable {
        package var id: UInt32
        package var x: Int32
        /// The glyph's baseline.
        package var y: Int32

        package init(id: UInt32, x: Int32, y: Int32) {
            self.id = id
            self.x = x
            self.y = y
        }
    }

    /// Glyphs of one line that share a font and a span.
    package struct Run {
        package var face: any FontFace
        package var span: Int
        /// Indices into `glyphs`.
        package var range: Range<Int>
        /// Covers the glyphs' pixels.
        package var ink: PixelRect

        package init(face: any FontFace, span: Int, range: Range<Int>, ink: PixelRect) {
            self.face = face
            self.span = span
            self.range = range
            self.ink = ink
        }
    }

    /// A rectangle that belongs to a span.
    package struct Box: Equatable, Sendable {
        package var span: Int
        package var rect: PixelRect
        /// Tells a rule from an underline.
        package var isStrikethrough: Bool = false

        package init(span: Int, rect: PixelRect) {
            self.span = span
            self.rect = rect
        }
    }

    package let glyphs: [Glyph]
    /// Line by line from the top.
    package let runs: [Run]
    /// Underlines and strikethroughs, to be filled in their span's colour.
    package let rules: [Box]
    /// Where the attachments that are shown go.
    package let attachments: [Box]
    /// Covers every run and rule.
    package let ink: PixelRect

    package init(glyphs: [Glyph], runs: [Run], rules: [Box] = [], attachments: [Box] = []) {
        self.glyphs = glyphs
        self.runs = runs
        self.rules = rules
        self.attachments = attachments
        ink = rules.reduce(runs.reduce(.zero) { $0.union($1.ink) }) { $0.union($1.rect) }
    }

    package static func == (left: TextLayout, right: TextLayout) -> Bool { left === right }
}
