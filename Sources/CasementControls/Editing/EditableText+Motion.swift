import CasementGraphics

extension EditableText {
    func move(_ motion: TextMotion, isExtending: Bool) -> Bool {
        guard mode == .multiline || !motion.isVertical else { return false }
        let x = motion.isVertical ? goalX ?? caretRect.minX : nil
        let start = isExtending ? selection.caret : selectionEnd(for: motion)
        let stopsAtSelectionEnd = !isExtending && !selection.range.isEmpty && isOneGrapheme(motion)
        let caret = stopsAtSelectionEnd ? start : destination(of: motion, from: start)
        select(EditorSelection(anchor: isExtending ? selection.anchor : nil, caret: caret))
        goalX = x
        return true
    }

    func destination(of motion: TextMotion, from position: TextPosition) -> TextPosition {
        let offset = position.offset
        switch motion {
        case .grapheme(let side): return shown.source(layout.position(from: shown.shown(position), towards: side))
        case .previousGrapheme: return TextPosition(text.grapheme(at: offset - 1).lowerBound)
        case .nextGrapheme: return TextPosition(text.grapheme(at: offset).upperBound)
        case .word(let side): return destination(of: isForward(side) ? .nextWord : .previousWord, from: position)
        case .previousWord where mode != .secure: return TextPosition(text.wordStart(before: offset))
        case .nextWord where mode != .secure: return TextPosition(text.wordEnd(after: offset), .upstream)
        case .lineStart: return shown.source(TextPosition(layout.line(at: shown.shown(position)).lowerBound))
        case .lineEnd: return shown.source(TextPosition(layout.line(at: shown.shown(position)).upperBound, .upstream))
        case .previousParagraph: return TextPosition(paragraph(at: text.grapheme(at: offset - 1).lowerBound).lowerBound)
        case .nextParagraph: return TextPosition(paragraph(at: text.grapheme(at: offset).upperBound).upperBound)
        case .lineUp: return destination(of: .pageUp(height: 0), from: position)
        case .lineDown: return destination(of: .pageDown(height: 0), from: position)
        case .pageUp(let height), .pageDown(let height):
            return shown.source(
                layout.position(
                    from: shown.shown(position), isDownwards: motion == .pageDown(height: height), distance: height,
                    x: goalX ?? caretRect.minX))
        case .documentStart, .previousWord: return TextPosition(0)
        case .documentEnd, .nextWord: return TextPosition(text.utf8.count)
        }
    }

    func paragraph(at offset: Int) -> Range<Int> {
        mode == .multiline ? layout.text.paragraph(at: offset) : 0..<text.utf8.count
    }

    private func isForward(_ side: TextSide) -> Bool { layout.isForward(side, at: shown.shown(selection.caret)) }

    private func isOneGrapheme(_ motion: TextMotion) -> Bool {
        [.grapheme(.left), .grapheme(.right), .previousGrapheme, .nextGrapheme].contains(motion)
    }

    /// The end of the selection from which a motion that drops it sets out.
    private func selectionEnd(for motion: TextMotion) -> TextPosition {
        guard !selection.range.isEmpty else { return selection.caret }
        let (start, end) = (
            TextPosition(selection.range.lowerBound), TextPosition(selection.range.upperBound, .upstream)
        )
        switch motion {
        case .grapheme(let side): return isForward(side) ? end : start
        case .previousGrapheme, .lineUp: return start
        case .nextGrapheme, .lineDown: return end
        default: return selection.caret
        }
    }
}
