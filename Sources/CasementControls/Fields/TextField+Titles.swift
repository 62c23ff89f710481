extension TextField where Label == Text {
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
    }

    /// `onEditingChanged` hears the focus come and go, and `onCommit` hears Return.
    public init(
        _ titleKey: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
        onCommit: (() -> Void)? = nil
    ) {
        self.init(
            FieldValue(text).reporting(onEditingChanged: onEditingChanged, onCommit: onCommit), label: Text(titleKey))
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
        onCommit: (() -> Void)? = nil
    ) {
        self.init(
            FieldValue(text).reporting(onEditingChanged: onEditingChanged, onCommit: onCommit), label: Text(title))
    }

    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(titleKey, text: text, onEditingChanged: { _ in }, onCommit: onCommit)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(title, text: text, onEditingChanged: { _ in }, onCommit: onCommit)
    }

    public init<Format: ParseableFormatStyle>(
        _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(value: value, format: format, prompt: prompt) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<Format: ParseableFormatStyle>(
        _ title: some StringProtocol, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(value: value, format: format, prompt: prompt) { Text(title) }
    }

    public init<Format: ParseableFormatStyle>(
        _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(value: value, format: format, prompt: prompt) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<Format: ParseableFormatStyle>(
        _ title: some StringProtocol, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(value: value, format: format, prompt: prompt) { Text(title) }
    }

    public init<Value>(
        _ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }, onCommit: (() -> Void)? = nil
    ) {
        let value = FieldValue(value, formatter: formatter).reporting(
            onEditingChanged: onEditingChanged, onCommit: onCommit)
        self.init(value, prompt: prompt, label: Text(titleKey))
    }

    @_disfavoredOverload
    public init<Value>(
        _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }, onCommit: (() -> Void)? = nil
    ) {
        let value = FieldValue(value, formatter: formatter).reporting(
            onEditingChanged: onEditingChanged, onCommit: onCommit)
        self.init(value, prompt: prompt, label: Text(title))
    }
}

extension SecureField where Label == Text {
    public init(
        _ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, onCommit: (() -> Void)? = nil
    ) {
        self.init(
            FieldValue(text).reporting(onEditingChanged: { _ in }, onCommit: onCommit), prompt: prompt,
            label: Text(titleKey))
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, onCommit: (() -> Void)? = nil)
    {
        self.init(
            FieldValue(text).reporting(onEditingChanged: { _ in }, onCommit: onCommit), prompt: prompt,
            label: Text(title))
    }
}
