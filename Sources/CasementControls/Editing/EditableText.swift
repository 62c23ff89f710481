import CasementGraphics

/// The text, selection and history behind a field, an editor or selectable text. It knows no view and no key.
///
/// Offsets are UTF-8 bytes. Geometry is in device pixels from the top left of the content.
package final class EditableText {
    package enum Mode: Sendable {
        /// Paragraphs that wrap.
        case multiline
        /// One line, on which line breaks become spaces.
        case singleLine
        /// One line of bullets, with no words, no undo and nothing to copy.
        case secure
    }

    package let mode: Mode
    /// If false, the text can still be selected and copied.
    package var isEditable: Bool = true
    /// Without pre-edit text.
    package private(set) var text: String = ""
    package private(set) var selection: EditorSelection = EditorSelection(caret: TextPosition(0))

    let layout: DocumentLayout
    private(set) var shown: ShownText
    private var history: UndoHistory = UndoHistory()
    /// The x that a run of vertical moves keeps to.
    var goalX: Int?
    /// What the click that began a drag selected, and by which unit.
    var drag: (origin: Range<Int>, granularity: SelectionGranularity)?
    /// The first block of the latest drawing, which scrolling must not make jump.
    var scrollAnchor: Int?

    /// The caret starts at the start of `text`.
    package init(_ text: String = "", mode: Mode, engine: any TextEngine, appearance: EditorAppearance) {
        self.mode = mode
        self.text = text
        layout = DocumentLayout(engine: engine, appearance: appearance, isSingleLine: mode != .multiline)
        shown = ShownText(of: text, isSecure: mode == .secure)
        layout.show(shown.string, marking: shown.marked)
    }

    package var appearance: EditorAppearance {
        get { layout.appearance }
        set { layout.appearance = newValue }
    }

    package var canUndo: Bool { isEditable && history.canUndo }
    package var canRedo: Bool { isEditable && history.canRedo }
    package var canCopy: Bool { mode != .secure && !selection.range.isEmpty }
    package var hasMarkedText: Bool { !shown.marked.isEmpty }

    /// What Copy and Cut take; nil unless `canCopy`.
    package var selectedText: String? { canCopy ? String(text[utf8: selection.range]) : nil }

    /// Takes a text from outside. The selection keeps to the text round it; the history is forgotten.
    ///
    /// - Complexity: O(1), and no effect, if `newText` came from `text`.
    package func setText(_ newText: String) {
        guard let change = text.difference(to: newText) else { return }
        (text, history, drag) = (newText, UndoHistory(), nil)
        showText()
        let caret = TextPosition(change.follow(selection.caret.offset), selection.caret.affinity)
        select(EditorSelection(anchor: change.follow(selection.anchor), caret: caret))
    }

    /// Any offsets will do: they are moved into the text and out of graphemes. Pre-edit text is dropped.
    package func select(_ newSelection: EditorSelection) {
        removeMarkedText()
        history.endGroup()
        place(newSelection)
    }

    /// Shows an input method's unfinished text in place of the selection; an empty string ends that.
    ///
    /// It is no part of `text`, and any other change drops it. The finished text arrives as a `type` command.
    ///
    /// The caret and the highlight are offsets in `string`.
    package func setMarkedText(_ string: String, caret: Int, highlight: Range<Int>? = nil) {
        removeMarkedText()
        guard isEditable, !string.isEmpty else { return }
        replace(selection.range, with: "", as: .other)
        shown = ShownText(
            shown, inserting: ShownText(of: string, isSecure: mode == .secure), at: selection.caret.offset,
            caret: string.boundary(from: caret),
            highlight: highlight.map { string.boundary(from: $0.lowerBound)..<string.boundary(from: $0.upperBound) })
        layout.show(shown.string, marking: shown.marked)
    }

    /// Returns false if the command does not apply to this kind of text, so that its key may serve something else.
    @discardableResult package func perform(_ command: EditCommand) -> Bool {
        removeMarkedText()
        switch command {
        case .move(let motion): return move(motion, isExtending: false)
        case .extend(let motion): return move(motion, isExtending: true)
        case .selectAll: select(EditorSelection(anchor: 0, caret: TextPosition(text.utf8.count)))
        case _ where !isEditable: return false
        case .delete(let motion): delete(motion)
        case .type(let string): replace(selection.range, with: accepted(string), as: .typing)
        case .paste(let string): replace(selection.range, with: accepted(string), as: .other)
        case .undo:
            guard let step = history.undo() else { break }
            apply(step.offset..<step.offset + step.inserted.utf8.count, with: step.removed)
            place(step.selectionBefore)
        case .redo:
            guard let step = history.redo() else { break }
            apply(step.offset..<step.offset + step.removed.utf8.count, with: step.inserted)
        }
        return true
    }

    func removeMarkedText() {
        if hasMarkedText { showText() }
    }

    private func delete(_ motion: TextMotion) {
        guard selection.range.isEmpty else { return replace(selection.range, with: "", as: .other) }
        let caret = selection.caret.offset
        let erasesMarks = motion == .previousGrapheme && mode != .secure
        let other =
            erasesMarks ? text.backspaceStart(before: caret) : destination(of: motion, from: selection.caret).offset
        let isErasing = motion == .previousGrapheme || motion == .nextGrapheme
        replace(min(caret, other)..<max(caret, other), with: "", as: isErasing ? .erasing : .other)
    }

    private func accepted(_ string: String) -> String {
        if mode == .multiline { return string }
        return String(decoding: string.withBytes { $0.replacingLineBreaks { _ in " " } }, as: UTF8.self)
    }

    private func replace(_ range: Range<Int>, with string: String, as kind: UndoHistory.Step.Kind) {
        guard !range.isEmpty || !string.isEmpty else { return }
        if mode != .secure {
            history.record(
                UndoHistory.Step(
                    kind: kind, offset: range.lowerBound, removed: String(text[utf8: range]), inserted: string,
                    selectionBefore: selection))
        }
        apply(range, with: string)
    }

    private func apply(_ range: Range<Int>, with string: String) {
        (text, drag) = (text.replacing(utf8: range, with: string), nil)
        showText()
        // In bidi text, the caret belongs beside what was just typed.
        place(EditorSelection(caret: TextPosition(range.lowerBound + string.utf8.count, .upstream)))
    }

    private func place(_ newSelection: EditorSelection) {
        let caret = TextPosition(text.boundary(from: newSelection.caret.offset), newSelection.caret.affinity)
        selection = EditorSelection(anchor: text.boundary(from: newSelection.anchor), caret: caret)
        goalX = nil
    }

    private func showText() {
        shown = ShownText(of: text, isSecure: mode == .secure)
        layout.show(shown.string, marking: shown.marked)
    }
}
