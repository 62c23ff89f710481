/// The style in force for one kind of control, and those outside it. A style's body sees only the outer ones.
package final class StyleChain<Configuration>: EnvironmentKey {
    package static var defaultValue: StyleChain? { nil }

    fileprivate let makeBody: @MainActor (Configuration) -> AnyView
    fileprivate let outer: StyleChain?

    fileprivate init(outer: StyleChain?, makeBody: @escaping @MainActor (Configuration) -> AnyView) {
        self.outer = outer
        self.makeBody = makeBody
    }
}

nonisolated extension View {
    /// Has the controls inside that take a `Configuration` shown by `style`.
    package func style<Style, Configuration, Result: View>(
        _ style: Style, makeBody: @escaping @MainActor (Style, Configuration) -> Result
    ) -> some View {
        changingEnvironment(with: style) { $0.setStyle($1, makeBody: makeBody) }
    }
}

extension EnvironmentValues {
    package mutating func setStyle<Style, Configuration, Result: View>(
        _ style: Style, makeBody: @escaping @MainActor (Style, Configuration) -> Result
    ) {
        let style = Boxed(Linked(style))
        self[StyleChain<Configuration>.self] = StyleChain(outer: self[StyleChain<Configuration>.self]) {
            AnyView(StyleBody(style: style.value, configuration: $0, makeBody: makeBody))
        }
    }
}

/// Holds the style in a field, so that its own state and environment properties work.
private struct StyleBody<Style, Configuration, Result: View>: View {
    let style: Linked<Style>
    let configuration: Configuration
    let makeBody: @MainActor (Style, Configuration) -> Result

    var body: some View { makeBody(style.value, configuration) }
}

/// Shows a control in the style that is in force, or else in its standard look.
package struct Styled<Configuration, Standard: View>: View {
    private let configuration: Configuration
    private let standard: (Configuration) -> Standard
    @Inherited<StyleChain<Configuration>> private var chain: StyleChain<Configuration>?

    package init(_ configuration: Configuration, @ViewBuilder standard: @escaping (Configuration) -> Standard) {
        self.configuration = configuration
        self.standard = standard
    }

    package var body: some View {
        if let chain {
            chain.makeBody(configuration).changingEnvironment(with: chain.outer) {
                $0[StyleChain<Configuration>.self] = $1
            }
        } else {
            standard(configuration)
        }
    }
}

/// A part of a control, such as its label, as a style gets it.
public struct _StylePart: View {
    nonisolated(unsafe) private let view: AnyView
    /// The part, if it is one text.
    package let text: Text?
    package let isEmpty: Bool

    package init<Part: View>(_ part: Part) {
        if Part.self == _StylePart.self {
            self = unsafeBitCast(part, to: _StylePart.self)
        } else {
            (view, isEmpty) = (AnyView(part), Part.self == EmptyView.self)
            text = Part.self == Text.self ? unsafeBitCast(part, to: Text.self) : nil
        }
    }

    public var body: some View { view }
}

nonisolated extension _StylePart: ComparesAsInput {
    package func isSameInput(as other: _StylePart) -> Bool { view.holdsSameInput(as: other.view) }
}

/// Reads the environment by a key, which spares the key path that `Environment` would have to build.
@propertyWrapper package struct Inherited<Key: EnvironmentKey>: DynamicProperty, ComparesAsInput {
    private var linked: Key.Value?

    package init() {}

    package var wrappedValue: Key.Value { linked ?? Key.defaultValue }

    @MainActor package mutating func _link(to links: inout _PropertyLinks) {
        linked = .some(links.read { $0[Key.self] })
    }

    package func isSameInput(as other: Inherited) -> Bool { true }
}
