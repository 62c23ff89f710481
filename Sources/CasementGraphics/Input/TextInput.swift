/// Text that an input method is still composing. Offsets count UTF-8 bytes.
package struct Preedit: Equatable, Sendable {
    package var text: String
    package var caret: Int
    /// The part that the input method is converting now.
    package var highlight: Range<Int>?

    /// Nothing is being composed.
    package static var empty: Preedit { Preedit(text: "", caret: 0) }

    package init(text: String, caret: Int, highlight: Range<Int>? = nil) {
        (self.text, self.caret, self.highlight) = (text, caret, highlight)
    }
}

/// What an input method must know of the text that has the focus.
package struct TextInputContext: Equatable, Sendable {
    /// In the window's pixels.
    package var caret: PixelRect
    /// A password is kept from input methods that run as other programs.
    package var isSecure: Bool
    /// Changes when the input method must forget what it was composing.
    package var generation: Int

    package init(caret: PixelRect, isSecure: Bool = false, generation: Int = 0) {
        (self.caret, self.isSecure, self.generation) = (caret, isSecure, generation)
    }
}
