/// Editable text of any length, which wraps and scrolls. Tab types a tab; Ctrl-Tab and Shift-Tab leave.
public struct TextEditor: View {
    private let text: Binding<String>
    @Owned({ Editor(kind: .document, element: $0) }) private var editor: Editor
    @Environment(\.scrollBackgroundVisibility) private var background: Visibility
    @Environment(\.isEnabled) private var isEnabled: Bool

    public init(text: Binding<String>) { self.text = text }

    public var body: some View {
        ScrollView { EditorView(editor: editor, value: FieldValue(text)).padding(.horizontal, Theme.editorMargin) }
            .background(background == .hidden ? .clear : Theme.fieldFill, ignoresSafeAreaEdges: [])
            .dimmed(unless: isEnabled)
            .operating(editor)
            .describing(editor)
    }
}
