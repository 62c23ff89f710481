/// A field's text, placeholder and border.
struct FieldBody: View {
    private let value: FieldValue
    private let label: _TextFieldStyleLabel
    @Owned private var editor: Editor
    @Environment(\.fieldCornerRadius) private var cornerRadius: CGFloat?
    @Environment(\.lineHeight) private var lineHeight: CGFloat
    @Environment(\.controlSize) private var controlSize: ControlSize
    @Environment(\.isEnabled) private var isEnabled: Bool

    init(value: FieldValue, kind: EditorKind, label: _TextFieldStyleLabel) {
        (self.value, self.label) = (value, label)
        _editor = Owned { Editor(kind: kind, element: $0) }
    }

    /// What makes one line as tall as a button.
    private var padding: EdgeInsets {
        let vertical = max((controlSize.height - lineHeight) / 2, 1)
        return EdgeInsets(top: vertical, leading: Theme.fieldMargin, bottom: vertical, trailing: Theme.fieldMargin)
    }

    var body: some View {
        let (shape, hasBorder) = (RoundedRectangle(cornerRadius: cornerRadius ?? 0), cornerRadius != nil)
        ZStack(alignment: .top) {
            Placeholder(editor: editor, label: label.placeholder)
            EditorView(editor: editor, value: value)
        }
        .padding(hasBorder ? padding : EdgeInsets())
        .background {
            if hasBorder {
                shape.fill(Theme.fieldFill)
                shape.strokeBorder(Theme.controlOutline, lineWidth: 1)
            }
        }
        .dimmed(unless: isEnabled)
        .operating(editor, ring: hasBorder ? FocusRing(shape, outset: 0, showsAfterClicks: true) : nil)
        .describing(editor, title: label.title)
    }
}

/// It keeps its room while there is text, so that a field at its ideal size does not shrink at the first key.
private struct Placeholder: View {
    let editor: Editor
    let label: AnyView
    @Environment(\.multilineTextAlignment) private var alignment: TextAlignment

    var body: some View {
        HStack { label }
            .foregroundStyle(Theme.placeholder)
            .lineLimit(1)
            .frame(
                maxWidth: .infinity,
                alignment: alignment == .center ? .center : alignment == .leading ? .leading : .trailing
            )
            .opacity(editor.isEmpty.value ? 1 : 0)
            .allowsHitTesting(false)
    }
}

extension EnvironmentValues {
    fileprivate var lineHeight: CGFloat {
        let metrics = textEngine.metrics(of: fontRequest)
        return CGFloat(metrics.ascent + metrics.descent) / displayScale
    }
}
