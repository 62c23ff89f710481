/// Related views in a box, under a title.
public struct GroupBox<Label: View, Content: View>: View {
    private let label: Label
    private let content: Content

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.content = content()
        self.label = label()
    }

    public init(label: Label, @ViewBuilder content: () -> Content) { self.init(content: content) { label } }

    public var body: some View {
        Styled(GroupBoxStyleConfiguration(label: _StylePart(label), content: _StylePart(content))) {
            DefaultGroupBoxStyle().makeBody(configuration: $0)
        }
    }
}

extension GroupBox where Label == EmptyView {
    public init(@ViewBuilder content: () -> Content) { self.init(content: content, label: EmptyView.init) }
}

extension GroupBox where Label == Text {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }
}

extension GroupBox where Label == _StylePart, Content == _StylePart {
    /// The box that a style was given, to be shown in the style that is in force outside that one.
    public init(_ configuration: GroupBoxStyleConfiguration) {
        self.init(label: configuration.label) { configuration.content }
    }
}

/// A look for group boxes.
@MainActor @preconcurrency public protocol GroupBoxStyle {
    associatedtype Body: View
    typealias Configuration = GroupBoxStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a group box.
public struct GroupBoxStyleConfiguration {
    public let label: _StylePart
    public let content: _StylePart
}

/// A rounded box under its label.
public struct DefaultGroupBoxStyle: GroupBoxStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            configuration.label.font(.callout.weight(.medium)).padding(.horizontal, 10)
            VStack { configuration.content }.padding(10).groupBackground()
        }
    }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle {
    public static var automatic: Self { Self() }
}

nonisolated extension View {
    /// Sets the style of the group boxes inside.
    public func groupBoxStyle(_ style: some GroupBoxStyle) -> some View {
        self.style(style) { $0.makeBody(configuration: $1) }
    }
}

extension View {
    func groupBackground() -> some View {
        background {
            let shape = RoundedRectangle(cornerRadius: Theme.groupCornerRadius)
            shape.fill(Theme.group)
            shape.strokeBorder(Theme.separator.opacity(0.6))
        }
    }
}
