import CasementGraphics

/// How an `EditableText` is set. Lengths are in device pixels.
package struct EditorAppearance: Equatable {
    package var font: FontRequest
    /// Where lines wrap, and the room in which they are aligned. `Int.max` is no limit.
    package var width: Int = .max
    package var lineSpacing: Int = 0
    /// `.leading` is the side on which each paragraph starts.
    package var alignment: TextAlignment = .leading
    /// The direction of paragraphs that have no strong character.
    package var isRightToLeft: Bool = false
    /// If false, `.leading` is the side that `isRightToLeft` names, as in a `Text`.
    package var alignsByParagraph: Bool = true
    package var caretWidth: Int = 1
    /// Styles for text that is not edited. Their strings, joined, are the text; what they do not cover has `font`.
    package var spans: [TextSpan] = []

    package init(font: FontRequest) { self.font = font }

    /// What is left of the width once a caret fits after the last grapheme.
    var wrappingWidth: Int { max(min(width, Int(Int32.max)) - caretWidth, 1) }

    /// The alignment as the text engine means it, with `.leading` on the left.
    func screenAlignment(isRightToLeft: Bool) -> TextAlignment {
        guard alignsByParagraph ? isRightToLeft : self.isRightToLeft, alignment != .center else { return alignment }
        return alignment == .leading ? .trailing : .leading
    }

    /// Where something of `contentWidth` starts when it is aligned.
    func indent(of contentWidth: Int, isRightToLeft: Bool) -> Int {
        let slack = width == .max ? 0 : max(wrappingWidth - contentWidth, 0)
        switch screenAlignment(isRightToLeft: isRightToLeft) {
        case .leading: return 0
        case .center: return slack / 2
        case .trailing: return slack
        }
    }
}
