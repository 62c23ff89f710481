import CasementGraphics

/// What to draw for the visible part of an `EditableText`, in the content's coordinates.
package struct EditorDrawing {
    package struct Fragment {
        package let layout: TextLayout
        package let origin: PixelPoint
        /// For each span that `layout` names, its index in the appearance's `spans`, or their count if it has none.
        package let styles: [Int]
    }

    /// The rectangle that was asked for, moved as far as newly measured text above has moved what was in sight.
    ///
    /// Scroll to it, and the reader sees no jump.
    package let visible: PixelRect
    package let fragments: [Fragment]
    /// To be filled behind the fragments.
    package let selection: [PixelRect]
    /// Nil if text is selected or the caret is far out of sight.
    package let caret: PixelRect?
}

extension EditableText {
    /// The room that the text and a caret need. For a long text it is an estimate, which drawing refines.
    package var contentSize: (width: Int, height: Int) { layout.contentSize }

    /// From the top of the content.
    package var firstBaseline: Int { layout.block(0).shaped.extent.firstBaseline }

    /// The caret, or the one inside pre-edit text. An input method's candidates belong below it.
    package var caretRect: PixelRect { layout.caret(at: shownCaret) }

    /// - Complexity: O(text in sight).
    package func drawing(in rect: PixelRect) -> EditorDrawing {
        let visible = rect.offsetBy(dx: 0, dy: scrollAnchor.map { layout.measureUpwards(from: $0, in: rect) } ?? 0)
        let blocks = layout.blocks(in: visible)
        scrollAnchor = blocks.first?.index
        let (caret, range) = (
            shownCaret, shown.shown(selection.range.lowerBound)..<shown.shown(selection.range.upperBound)
        )
        let holders = blocks.filter { ($0.range.lowerBound...$0.range.upperBound).contains(caret.offset) }
        let holder = caret.affinity == .upstream ? holders.first : holders.last
        return EditorDrawing(
            visible: visible,
            fragments: blocks.map {
                EditorDrawing.Fragment(layout: $0.shaped.layout, origin: $0.origin, styles: $0.shaped.styles)
            },
            selection: blocks.flatMap { layout.rectangles(for: shown.markedHighlight ?? range, in: $0) },
            caret: range.isEmpty ? holder.map { layout.caret(at: caret, in: $0) } : nil)
    }

    /// `rect`, moved as little as brings the caret into it, and no further than the content goes.
    package func revealingCaret(in rect: PixelRect) -> PixelRect {
        scrollAnchor = nil
        var visible = rect
        // Measuring what comes into sight can move the caret. Each round measures more, so this ends.
        while true {
            let (caret, size) = (caretRect, contentSize)
            let x = max(min(max(visible.minX, caret.maxX - rect.width), caret.minX, size.width - rect.width), 0)
            let y = max(min(max(visible.minY, caret.maxY - rect.height), caret.minY, size.height - rect.height), 0)
            visible = PixelRect(x: x, y: y, width: rect.width, height: rect.height)
            _ = layout.blocks(in: visible)
            if caretRect == caret { return visible }
        }
    }

    private var shownCaret: TextPosition {
        shown.markedCaret.map { TextPosition($0, .upstream) } ?? shown.shown(selection.caret)
    }
}
