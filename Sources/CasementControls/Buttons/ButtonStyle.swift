/// A look for buttons, which keep their usual behaviour.
@MainActor @preconcurrency public protocol ButtonStyle {
    associatedtype Body: View
    typealias Configuration = ButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The label and the state of a button.
public struct ButtonStyleConfiguration {
    public typealias Label = _StylePart

    public let role: ButtonRole?
    public let label: Label
    public let isPressed: Bool
}

/// A look for buttons that also decides when they act.
@MainActor @preconcurrency public protocol PrimitiveButtonStyle {
    associatedtype Body: View
    typealias Configuration = PrimitiveButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// A button's latest action. Closures never compare equal, so without it each new one would redo the whole button.
final class ButtonAction {
    var run: @MainActor () -> Void = {}
}

/// The label and the action of a button.
public struct PrimitiveButtonStyleConfiguration {
    public typealias Label = _StylePart

    public let role: ButtonRole?
    public let label: Label
    let action: ButtonAction

    /// Runs the button's action.
    @MainActor @preconcurrency public func trigger() { action.run() }
}

nonisolated extension View {
    /// Sets the style of the buttons inside.
    public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
        self.style(style) { $0.makeBody(configuration: $1) }
    }

    public func buttonStyle(_ style: some ButtonStyle) -> some View {
        self.style(style) { (style, button: PrimitiveButtonStyleConfiguration) in
            Pressable(action: button.trigger) { state in
                style.makeBody(
                    configuration: ButtonStyleConfiguration(
                        role: button.role, label: button.label, isPressed: state.isPressed))
            }
        }
    }
}

/// The same as `bordered`.
public struct DefaultButtonStyle: PrimitiveButtonStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { BezelButton(configuration: configuration) }
}

/// The label on a grey fill.
public struct BorderedButtonStyle: PrimitiveButtonStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { BezelButton(configuration: configuration) }
}

/// Filled with the tint.
public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BezelButton(configuration: configuration, emphasis: .prominent)
    }
}

/// The label as it is.
public struct PlainButtonStyle: PrimitiveButtonStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BareButton(configuration: configuration, foreground: .foreground)
    }
}

/// The label in a quiet colour.
public struct BorderlessButtonStyle: PrimitiveButtonStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BareButton(configuration: configuration, foreground: .secondary)
    }
}

/// The label in the colour of a link.
public struct LinkButtonStyle: PrimitiveButtonStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BareButton(configuration: configuration, foreground: LinkStyle()).pointerStyle(.link)
    }
}

/// A button whose fill shows only under the pointer, as in a toolbar.
public struct AccessoryBarButtonStyle: PrimitiveButtonStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BezelButton(configuration: configuration, emphasis: .flat)
    }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
    public static var automatic: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
    public static var bordered: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    public static var borderedProminent: Self { Self() }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
    public static var plain: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
    public static var borderless: Self { Self() }
}

extension PrimitiveButtonStyle where Self == LinkButtonStyle {
    public static var link: Self { Self() }
}

extension PrimitiveButtonStyle where Self == AccessoryBarButtonStyle {
    public static var accessoryBar: Self { Self() }
}

private struct BareButton<Foreground: ShapeStyle>: View {
    let configuration: PrimitiveButtonStyleConfiguration
    let foreground: Foreground
    @Environment(\.isEnabled) private var isEnabled: Bool

    var body: some View {
        Pressable(action: configuration.trigger) { state in
            HStack { configuration.label }
                .foregroundStyle(foreground)
                .opacity(!isEnabled ? Theme.disabledOpacity : state.isPressed ? 0.7 : 1)
                .contentShape(Rectangle())
        }
        .controlFont()
    }
}
