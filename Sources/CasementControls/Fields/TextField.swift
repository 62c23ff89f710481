/// A line of editable text. Its label is its placeholder, except in a form, where it stands beside the field.
public struct TextField<Label: View>: View {
    private let label: Label
    private let prompt: Text?
    private let value: FieldValue
    private let kind: EditorKind

    init(_ value: FieldValue, prompt: Text? = nil, kind: EditorKind = .line, label: Label) {
        (self.value, self.prompt, self.kind, self.label) = (value, prompt, kind, label)
    }

    public var body: some View {
        if let label = label as? _TextFieldStyleLabel {
            StyledField(value: value, kind: kind, label: label)
        } else {
            LabeledField(value: value, kind: kind, prompt: prompt, label: label)
        }
    }
}

extension TextField {
    /// With a vertical axis, the field wraps its text and grows, up to its `lineLimit`.
    public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
        self.init(FieldValue(text), prompt: prompt, kind: axis == .vertical ? .paragraphs : .line, label: label())
    }

    /// Edits a value as text. The value follows as long as the text parses; if it ends up bad, the old value returns.
    public init<Format: ParseableFormatStyle>(
        value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil, @ViewBuilder label: () -> Label
    ) where Format.FormatOutput == String {
        self.init(FieldValue(value, format: format), prompt: prompt, label: label())
    }

    /// Edits an optional value as text, which is empty for nil.
    public init<Format: ParseableFormatStyle>(
        value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil, @ViewBuilder label: () -> Label
    ) where Format.FormatOutput == String {
        self.init(FieldValue(optional: value, format: format), prompt: prompt, label: label())
    }

    /// Edits a value through a `NumberFormatter`, a `DateFormatter` or an `ISO8601DateFormatter`.
    public init<Value>(
        value: Binding<Value>, formatter: Formatter, prompt: Text? = nil, @ViewBuilder label: () -> Label
    ) {
        self.init(FieldValue(value, formatter: formatter), prompt: prompt, label: label())
    }
}

/// A field whose text shows as bullets, and reaches no clipboard, input method or semantics tree.
public struct SecureField<Label: View>: View {
    private let field: TextField<Label>

    init(_ value: FieldValue, prompt: Text? = nil, label: Label) {
        field = TextField(value, prompt: prompt, kind: .secureLine, label: label)
    }

    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
        self.init(FieldValue(text), prompt: prompt, label: label())
    }

    public var body: some View { field }
}

/// Decides where a field's label goes.
private struct LabeledField<Label: View>: View {
    let value: FieldValue
    let kind: EditorKind
    let prompt: Text?
    let label: Label
    @Environment(\.formLayout) private var formLayout: FormLayout?
    @Environment(\.areLabelsHidden) private var areLabelsHidden: Bool

    var body: some View {
        if let formLayout, !areLabelsHidden {
            // As on macOS, the row of a grouped form is border enough.
            Labeled(label: label) { field(placeholder: prompt) }
                .changingEnvironment(with: formLayout == .grouped) { environment, isGrouped in
                    if isGrouped {
                        (environment.fieldCornerRadius, environment.multilineTextAlignment) = (nil, .trailing)
                    }
                }
        } else {
            field(placeholder: prompt.map { _StylePart($0) } ?? _StylePart(label))
        }
    }

    private func field(placeholder: some View) -> some View {
        let label = _TextFieldStyleLabel(title: label as? Text, placeholder: AnyView(placeholder))
        return StyledField(value: value, kind: kind, label: label).controlFont()
    }
}
