/// What a field, an editor or selectable text does with keys, the pointer and the focus, and with its value.
@MainActor final class Editor: TextInputClient, ElementBound {
    /// In seconds.
    private static var autoscrollInterval: Double { 0.05 }

    let viewport: EditorViewport
    /// Tells a placeholder when to show. Nothing else about the text makes a body run.
    let isEmpty: StateStorage<Bool> = StateStorage(true)
    weak var element: _Element?
    private let blink: CaretBlink
    private var value: FieldValue?
    /// The value's text when it was last read, which tells a change from outside from the echo of an edit.
    private var lastRead: String = ""
    /// Undoes what a formatted field has written since it was last in step with its value.
    private var restoreValue: (() -> Void)?
    private var isTextRefused: Bool = false
    private var autoscroll: FrameClock.Timer?

    init(kind: EditorKind, element: _Element) {
        let viewport = EditorViewport(kind: kind, environment: element.environment)
        (self.viewport, self.element) = (viewport, element)
        blink = CaretBlink(clock: element.graph.clock) { viewport.showsCaret = $0 }
    }

    var text: EditableText { viewport.text }
    var kind: EditorKind { viewport.kind }
    private var environment: EnvironmentValues { element?.environment ?? EnvironmentValues() }

    // MARK: The value

    func show(_ value: FieldValue) {
        self.value = value
        readValue()
    }

    /// Foundation's `Locale` loads ICU's data, which plain text has no use for.
    private var locale: Locale? {
        value?.isFormatted == true && environment.locale != .current ? environment.locale : nil
    }

    private func readValue(isForced: Bool = false) {
        guard let value else { return }
        let new = value.read(locale)
        if value.isFormatted, !isForced, new == lastRead { return }
        (lastRead, restoreValue, isTextRefused) = (new, nil, false)
        guard text.text.difference(to: new) != nil else { return }
        text.setText(new)
        textDidChange(revealingCaret: false)
    }

    private func writeValue() {
        guard let value else { return }
        restoreValue = restoreValue ?? value.remember()
        isTextRefused = !value.write(text.text, locale)
        if value.isFormatted { lastRead = value.read(locale) } else { readValue() }
    }

    /// Puts the value's own text in place of what was typed. Returns false if that stood for no value.
    @discardableResult private func finishEditing() -> Bool {
        let wasRefused = isTextRefused
        if wasRefused { restoreValue?() }
        readValue(isForced: true)
        return !wasRefused
    }

    // MARK: Changes

    /// Runs something that the user did to the text, and tells everyone whom it concerns.
    @discardableResult private func change(_ body: (EditableText) -> Bool) -> Bool {
        viewport.mirrorText()
        let (old, oldRange) = (text.text, text.selection.range)
        guard body(text) else { return false }
        if old.difference(to: text.text) != nil { writeValue() }
        if text.canCopy, text.selection.range != oldRange {
            environment.primaryPasteboard.write { [all = text.text, range = text.selection.range] in
                String(all[utf8: range])
            }
        }
        textDidChange(revealingCaret: true)
        return true
    }

    private func textDidChange(revealingCaret: Bool) {
        viewport.textDidChange(revealingCaret: revealingCaret)
        isEmpty.set(text.text.isEmpty && !text.hasMarkedText, transaction: Transaction())
        let hasCaret = viewport.focus.isActive && kind != .selectionOnly && text.selection.range.isEmpty
        if hasCaret { blink.restart(cycle: environment.surface?.traits.caretBlinkTime) } else { blink.stop() }
    }

    func focusDidChange(to status: FocusStatus) {
        let wasFocused = exchange(&viewport.focus, with: status).isFocused
        if wasFocused, !status.isFocused {
            finishEditing()
            if kind != .document { text.select(EditorSelection(caret: text.selection.caret)) }
        } else if !wasFocused, status.isFocused, status.cause != .pointer, kind.isField {
            text.perform(.selectAll)
        }
        textDidChange(revealingCaret: false)
        if wasFocused != status.isFocused { value?.onEditingChanged(status.isFocused) }
    }

    // MARK: Keys and commands

    var caretRect: CGRect { viewport.caretRect }
    var isSecure: Bool { kind == .secureLine }

    func commit(_ string: String) { perform(.command(.type(string))) }

    func setPreedit(_ preedit: Preedit) {
        change {
            $0.setMarkedText(preedit.text, caret: preedit.caret, highlight: preedit.highlight)
            return true
        }
    }

    func handle(_ event: KeyEvent) -> Bool {
        EditAction(event, kind: kind, pageHeight: viewport.visible.height).map(perform) ?? false
    }

    /// Returns false if the action means nothing here, so that its key may serve something else.
    @discardableResult func perform(_ action: EditAction) -> Bool {
        switch action {
        case .command(let command): return change { $0.perform(command) }
        case .cut where !text.isEditable, .paste where !text.isEditable: return false
        case .copy, .cut:
            guard let selected = text.selectedText else { return text.isEditable }
            environment.pasteboard.write(selected)
            if action == .cut { perform(.command(.paste(""))) }
        case .paste: paste(from: environment.pasteboard)
        case .submit:
            // Bad input goes no further: neither to `onSubmit` nor to the default button.
            guard finishEditing() else { return true }
            value?.onCommit?()
            return environment.submit() || value?.onCommit != nil
        }
        return true
    }

    private func paste(from pasteboard: Pasteboard) {
        pasteboard.readString { [weak self] string in
            guard let self, let string, !string.isEmpty, element?.isMounted == true, environment.isEnabled else {
                return
            }
            perform(.command(.paste(string)))
        }
    }

    // MARK: The pointer

    func handle(_ drag: PointerDrag) {
        autoscroll = nil
        switch drag.phase {
        case .began:
            let units: [SelectionGranularity] = [.grapheme, .word, .paragraph]
            select(
                at: drag.location, by: units[(drag.clickCount - 1) % units.count],
                isExtending: drag.modifiers.contains(.shift))
        case .moved: extendSelection(to: drag.location)
        case .ended, .cancelled: break
        }
    }

    func pastePrimary(at point: CGPoint) {
        select(at: point, by: .grapheme, isExtending: false)
        paste(from: environment.primaryPasteboard)
    }

    private func select(at point: CGPoint, by unit: SelectionGranularity, isExtending: Bool) {
        change {
            $0.beginSelection(at: viewport.contentPoint(at: point), by: unit, isExtending: isExtending)
            return true
        }
    }

    /// While the pointer is held beyond an edge, the text goes on scrolling and the selection growing.
    private func extendSelection(to location: CGPoint) {
        let point = viewport.contentPoint(at: location)
        change {
            $0.extendSelection(to: point)
            return true
        }
        guard kind != .selectionOnly, !viewport.visible.contains(PixelRect(x: point.x, y: point.y, width: 1, height: 1))
        else { return }
        autoscroll = element?.graph.clock.timer(after: Self.autoscrollInterval) { [weak self] in
            self?.extendSelection(to: location)
        }
    }
}
