import CasementGraphics

/// Something that a key or a menu item asks of an `EditableText`.
package enum EditCommand: Equatable, Sendable {
    /// Moves the caret, and drops the selection.
    case move(TextMotion)
    /// Moves the selection's free end.
    case extend(TextMotion)
    /// Deletes the selection, or if there is none, the text from the caret to where the motion leads.
    case delete(TextMotion)
    /// Replaces the selection. Typing in one place is undone a word at a time.
    case type(String)
    /// Replaces the selection, as one step to undo. With an empty string, it is the second half of Cut.
    case paste(String)
    case selectAll
    case undo
    case redo
}

/// A way from one place in a text to another.
package enum TextMotion: Equatable, Sendable {
    /// One grapheme on the screen, as the arrow keys go.
    case grapheme(TextSide)
    /// One grapheme in the text's order, as Backspace and Delete go.
    case previousGrapheme, nextGrapheme
    /// `previousWord` or `nextWord`, whichever lies on that side in the caret's paragraph.
    case word(TextSide)
    /// To the start of a word going back, and to the end of one going on.
    case previousWord, nextWord
    /// Within the line on the screen.
    case lineStart, lineEnd
    /// To the paragraph's start or end, or from there to the neighbour's.
    case previousParagraph, nextParagraph
    /// These keep to the column in which a run of them began.
    case lineUp, lineDown
    case pageUp(height: Int)
    case pageDown(height: Int)
    case documentStart, documentEnd

    var isVertical: Bool {
        switch self {
        case .lineUp, .lineDown, .pageUp, .pageDown: true
        default: false
        }
    }
}

/// What one, two and three clicks select by.
package enum SelectionGranularity: Sendable {
    case grapheme, word, paragraph
}

/// The selected text, in UTF-8 offsets. If it is empty, it is just the caret.
package struct EditorSelection: Equatable, Sendable {
    /// The end that stays when the selection is extended.
    package var anchor: Int
    package var caret: TextPosition

    package init(anchor: Int? = nil, caret: TextPosition) {
        self.anchor = anchor ?? caret.offset
        self.caret = caret
    }

    package var range: Range<Int> { min(anchor, caret.offset)..<max(anchor, caret.offset) }
}
