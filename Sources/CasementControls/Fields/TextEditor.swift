/// Editable text of any length, which wraps and scrolls. Tab types a tab; Ctrl-Tab and Shift-Tab leave.
public struct TextEditor: View {
    private let text: Binding<String>
    @Owned({ Editor(kind: .document, element: $0) }) private var editor: Editor
    @Environment(\.isEnabled) private var isEnabled: Bool

    public init(text: Binding<String>) { self.text = text }

    public var body: some View {
        ScrollView { EditorView(editor: editor, value: FieldValue(text)).padding(.horizontal, Theme.editorMargin) }
            .background(Theme.fieldFill, ignoresSafeAreaEdges: [])
            .opacity(isEnabled ? 1 : Theme.disabledOpacity)
            .operating(editor)
            .describing(editor)
    }
}
