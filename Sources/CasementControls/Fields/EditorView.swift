/// The glyphs, the selection and the caret of an editor.
struct EditorView {
    let editor: Editor
    /// Nil for the selection of a `Text`.
    var value: FieldValue?
}

extension EditorView: _PrimitiveView, LeafView {
    func _element(at site: _Site) -> _Element { leafElement(at: site) }

    func makeNode(in environment: EnvironmentValues) -> EditorNode {
        let node = EditorNode(content: editor.viewport, followsScroll: editor.kind == .document)
        editor.viewport.node = node
        return node
    }

    func update(_ node: EditorNode, in element: _Element) {
        editor.viewport.restyle(in: element.environment)
        if let value { element.tracking { editor.show(value) } }
    }
}

extension View {
    /// Has this view, which contains the editor's `EditorView`, take the focus, the keys and the pointer for it.
    func operating(_ editor: Editor, ring: FocusRing? = nil) -> some View {
        let isEditable = editor.kind != .selectionOnly
        return contentShape(Rectangle())
            .onPointerDrag { editor.handle($0) }
            .onPress(of: .middle) { if isEditable { editor.pastePrimary(at: $0) } }
            .contextMenu { EditMenu(editor: editor) }
            .pointerStyle(.horizontalText)
            .focusTarget(
                ring: ring, takesFocusOnClick: true, isTabStop: isEditable, textInput: isEditable ? editor : nil,
                onChange: editor.focusDidChange, onKey: editor.handle)
    }

    /// Puts the editor in the semantics tree with the text that is on the screen, which for a password is bullets.
    func describing(_ editor: Editor, title: Text? = nil) -> some View {
        semantics { semantics, environment in
            (semantics.role, semantics.isEnabled) = (.textField, environment.isEnabled)
            semantics.value = editor.text.shown.string
            if let title = title?.plainString(in: environment), !title.isEmpty { semantics.label = title }
        }
    }
}

private struct EditMenu: View {
    let editor: Editor

    var body: some View {
        let text = editor.text
        if text.isEditable {
            item("Undo", .command(.undo), "z", isEnabled: text.canUndo)
            item("Redo", .command(.redo), "Z", isEnabled: text.canRedo)
            Divider()
            item("Cut", .cut, "x", isEnabled: text.canCopy)
        }
        item("Copy", .copy, "c", isEnabled: text.canCopy)
        if text.isEditable { item("Paste", .paste, "v") }
        Divider()
        item("Select All", .command(.selectAll), "a")
    }

    private func item(_ title: LocalizedStringKey, _ action: EditAction, _ key: KeyEquivalent, isEnabled: Bool = true)
        -> some View
    {
        Button(title) { editor.perform(action) }
            .keyboardShortcut(key.lowercased, modifiers: key == key.lowercased ? .command : [.command, .shift])
            .disabled(!isEnabled)
    }
}
