import CasementGraphics

extension EditableText {
    /// Selects the unit at `point`, or as a click with Shift does, from the selection's anchor to that unit.
    package func beginSelection(at point: PixelPoint, by granularity: SelectionGranularity, isExtending: Bool = false) {
        removeMarkedText()
        drag = (isExtending ? selection.anchor..<selection.anchor : unit(at: point, by: granularity), granularity)
        extendSelection(to: point)
    }

    /// Continues `beginSelection` by the same unit. What that selected stays selected.
    package func extendSelection(to point: PixelPoint) {
        guard let (origin, granularity) = drag else { return }
        removeMarkedText()
        if granularity == .grapheme {
            return select(EditorSelection(anchor: origin.lowerBound, caret: position(at: point)))
        }
        let unit = unit(at: point, by: granularity)
        if unit.lowerBound < origin.lowerBound {
            select(EditorSelection(anchor: origin.upperBound, caret: TextPosition(unit.lowerBound)))
        } else {
            let end = max(unit.upperBound, origin.upperBound)
            select(EditorSelection(anchor: origin.lowerBound, caret: TextPosition(end, .upstream)))
        }
    }

    private func position(at point: PixelPoint) -> TextPosition { shown.source(layout.position(nearest: point)) }

    private func unit(at point: PixelPoint, by granularity: SelectionGranularity) -> Range<Int> {
        if granularity == .grapheme {
            let offset = position(at: point).offset
            return offset..<offset
        }
        let offset = shown.source(layout.offset(under: point))
        return granularity == .word && mode != .secure ? text.word(at: offset) : paragraph(at: offset)
    }
}
