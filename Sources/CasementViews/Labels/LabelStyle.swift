/// A way of showing the labels in a view.
@MainActor @preconcurrency public protocol LabelStyle {
    associatedtype Body: View
    typealias Configuration = LabelStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a label.
public struct LabelStyleConfiguration {
    public struct Title: View {
        let view: AnyView
        /// The title, if it is one text.
        let text: Text?

        public var body: some View { view }
    }

    public struct Icon: View {
        let view: AnyView

        public var body: some View { view }
    }

    public let title: Title
    public let icon: Icon
}

/// The style of the surroundings, which is the icon and the title unless a container has chosen another.
public struct DefaultLabelStyle: LabelStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { Label(configuration) }
}

public struct TitleAndIconLabelStyle: LabelStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        IconBesideTitle(title: configuration.title, icon: configuration.icon)
    }
}

public struct TitleOnlyLabelStyle: LabelStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

/// Shows the icon alone. The title still names it for tests and assistive tools.
public struct IconOnlyLabelStyle: LabelStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        configuration.icon.semantics { [text = configuration.title.text] semantics, environment in
            if let text { semantics.label = text.plainString(in: environment) }
        }
    }
}

extension LabelStyle where Self == DefaultLabelStyle {
    public static var automatic: DefaultLabelStyle { DefaultLabelStyle() }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
    public static var titleAndIcon: TitleAndIconLabelStyle { TitleAndIconLabelStyle() }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
    public static var titleOnly: TitleOnlyLabelStyle { TitleOnlyLabelStyle() }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
    public static var iconOnly: IconOnlyLabelStyle { IconOnlyLabelStyle() }
}

/// The label style in force, and those outside it.
final class LabelStyles {
    let makeBody: @MainActor (LabelStyleConfiguration) -> AnyView
    let outer: LabelStyles?

    fileprivate init(_ style: some LabelStyle, outer: LabelStyles?) {
        let style = Boxed(Linked(style))
        makeBody = { AnyView(LabelStyleBody(style: style.value, configuration: $0)) }
        self.outer = outer
    }
}

/// Holds the style in a field, so that its own state and environment properties work.
private struct LabelStyleBody<Style: LabelStyle>: View {
    let style: Linked<Style>
    let configuration: LabelStyleConfiguration

    var body: some View { style.value.makeBody(configuration: configuration) }
}

extension EnvironmentValues {
    private enum LabelStylesKey: EnvironmentKey { static var defaultValue: LabelStyles? { nil } }

    var labelStyles: LabelStyles? {
        get { self[LabelStylesKey.self] }
        set { self[LabelStylesKey.self] = newValue }
    }
}

nonisolated extension View {
    public func labelStyle(_ style: some LabelStyle) -> some View {
        changingEnvironment(with: style) { $0.labelStyles = LabelStyles($1, outer: $0.labelStyles) }
    }
}
