/// A label and a value, lined up with the controls of a form.
public struct LabeledContent<Label: View, Content: View>: View {
    private let label: Label
    private let content: Content

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.content = content()
        self.label = label()
    }

    public var body: some View {
        Styled(LabeledContentStyleConfiguration(label: _StylePart(label), content: _StylePart(content))) {
            StandardLabeledContent(configuration: $0)
        }
    }
}

extension LabeledContent where Label == Text {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }
}

extension LabeledContent where Label == Text, Content == Text {
    public init(_ titleKey: LocalizedStringKey, value: some StringProtocol) {
        self.init(content: { Text(value) }, label: { Text(titleKey) })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: some StringProtocol) {
        self.init(content: { Text(value) }, label: { Text(title) })
    }

    public init<Format: FormatStyle>(_ titleKey: LocalizedStringKey, value: Format.FormatInput, format: Format)
    where Format.FormatOutput == String {
        self.init(content: { Text(format.format(value)) }, label: { Text(titleKey) })
    }

    @_disfavoredOverload
    public init<Format: FormatStyle>(_ title: some StringProtocol, value: Format.FormatInput, format: Format)
    where Format.FormatOutput == String {
        self.init(content: { Text(format.format(value)) }, label: { Text(title) })
    }
}

extension LabeledContent where Label == _StylePart, Content == _StylePart {
    /// The view that a style was given, to be shown in the style that is in force outside that one.
    public init(_ configuration: LabeledContentStyleConfiguration) {
        self.init(content: { configuration.content }, label: { configuration.label })
    }
}

/// A look for labelled content.
@MainActor @preconcurrency public protocol LabeledContentStyle {
    associatedtype Body: View
    typealias Configuration = LabeledContentStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of labelled content.
public struct LabeledContentStyleConfiguration {
    public let label: _StylePart
    public let content: _StylePart
}

/// The label beside the content.
public struct AutomaticLabeledContentStyle: LabeledContentStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        StandardLabeledContent(configuration: configuration)
    }
}

extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
    public static var automatic: Self { Self() }
}

nonisolated extension View {
    /// Sets the style of the labelled content inside.
    public func labeledContentStyle(_ style: some LabeledContentStyle) -> some View {
        self.style(style) { $0.makeBody(configuration: $1) }
    }
}

private struct StandardLabeledContent: View {
    let configuration: LabeledContentStyleConfiguration
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let isSpread = environment.formLayout == .grouped || environment.enclosingList != nil
        Labeled(label: configuration.label) {
            HStack { configuration.content }
                .foregroundStyle(isSpread && configuration.content.text != nil ? .secondary : .primary)
                .environment(\.formLayout, nil)
                .accessibilityElement(children: .contain)
        }
        .environment(\.formLayout, isSpread ? .grouped : environment.formLayout)
    }
}
