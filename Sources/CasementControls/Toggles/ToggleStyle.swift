/// A look and a behaviour for toggles.
@MainActor @preconcurrency public protocol ToggleStyle {
    associatedtype Body: View
    typealias Configuration = ToggleStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The label and the state of a toggle.
public struct ToggleStyleConfiguration {
    public typealias Label = _StylePart

    public let label: Label
    @Binding public var isOn: Bool
    public let isMixed: Bool

    fileprivate var value: String { isMixed ? "2" : isOn ? "1" : "0" }
}

nonisolated extension View {
    /// Sets the style of the toggles inside.
    public func toggleStyle(_ style: some ToggleStyle) -> some View {
        self.style(style) { $0.makeBody(configuration: $1) }
    }
}

/// A checkbox, or in a grouped form a switch.
public struct DefaultToggleStyle: ToggleStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { Automatic(configuration: configuration) }

    private struct Automatic: View {
        let configuration: Configuration
        @Environment(\.formLayout) private var formLayout: FormLayout?

        var body: some View {
            if formLayout == .grouped {
                Switch(configuration: configuration)
            } else {
                Checkbox(configuration: configuration)
            }
        }
    }
}

/// A box with a tick, before the label.
public struct CheckboxToggleStyle: ToggleStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { Checkbox(configuration: configuration) }
}

/// A knob that slides, after the label.
public struct SwitchToggleStyle: ToggleStyle {
    private let tint: Color?

    nonisolated public init() { tint = nil }
    nonisolated public init(tint: Color) { self.tint = tint }

    public func makeBody(configuration: Configuration) -> some View {
        if let tint { Switch(configuration: configuration).tint(tint) } else { Switch(configuration: configuration) }
    }
}

/// A button that stays marked while it is on.
public struct ButtonToggleStyle: ToggleStyle {
    var restingEmphasis: BezelEmphasis = .ordinary

    nonisolated public init() {}
    nonisolated init(restingEmphasis: BezelEmphasis) { self.restingEmphasis = restingEmphasis }

    public func makeBody(configuration: Configuration) -> some View {
        let ring = FocusRing(RoundedRectangle(cornerRadius: Theme.controlCornerRadius))
        Pressable(ring: ring, action: { configuration.isOn.toggle() }) { state in
            Bezel(state: state, emphasis: configuration.isOn ? .chosen : restingEmphasis) { configuration.label }
        }
        .semantics(.toggle, value: configuration.value)
    }
}

extension ToggleStyle where Self == DefaultToggleStyle {
    public static var automatic: Self { Self() }
}

extension ToggleStyle where Self == CheckboxToggleStyle {
    public static var checkbox: Self { Self() }
}

extension ToggleStyle where Self == SwitchToggleStyle {
    public static var `switch`: Self { Self() }
}

extension ToggleStyle where Self == ButtonToggleStyle {
    public static var button: Self { Self() }
}

private struct Checkbox: View {
    let configuration: ToggleStyleConfiguration
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        Pressable(takesReturn: false, action: { configuration.isOn.toggle() }) { state in
            HStack(alignment: .firstLineCenter, spacing: Theme.labelIconSpacing) {
                ChoiceMark(cornerRadius: 4, isChosen: configuration.isOn || configuration.isMixed, state: state) {
                    Glyph(
                        configuration.isMixed ? .dash : .check, side: environment.controlSize.markSide * 0.75,
                        lineWidth: 1.8)
                }
                if !environment.areLabelsHidden { LabelLines(label: configuration.label) }
            }
            .dimmed(unless: environment.isEnabled)
            .contentShape(Rectangle())
        }
        .controlFont()
        .spacingPreference(.toggleControl)
        .semantics(.toggle, value: configuration.value)
        .semantics { [text = configuration.label.text] in $0.label = text?.plainString(in: $1) ?? $0.label }
    }
}

/// The box of a checkbox, or the circle of a radio button.
struct ChoiceMark<Sign: View>: View {
    let cornerRadius: CGFloat
    let isChosen: Bool
    let state: PressState
    @ViewBuilder let sign: Sign
    @Environment(\.controlSize) private var size: ControlSize

    var body: some View {
        let shape = RoundedRectangle(cornerRadius: cornerRadius)
        ZStack {
            if isChosen {
                shape.fill(.tint)
                sign.foregroundStyle(Theme.onAccent)
            } else {
                shape.fill(Theme.fieldFill)
                shape.strokeBorder(Theme.controlOutline)
            }
            shape.fill(state.shade)
        }
        .frame(width: size.markSide, height: size.markSide)
    }
}

private struct Switch: View {
    let configuration: ToggleStyleConfiguration
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let (side, isOn) = (environment.controlSize.markSide, configuration.isOn)
        Labeled(label: configuration.label) {
            Pressable(ring: FocusRing(Capsule()), takesReturn: false, action: { configuration.isOn.toggle() }) {
                state in
                Circle().fill(Theme.onAccent)
                    .frame(width: side, height: side)
                    .frame(width: side * 2, alignment: configuration.isMixed ? .center : isOn ? .trailing : .leading)
                    .padding(2)
                    .background(state.shade, in: Capsule())
                    .background(isOn ? AnyShapeStyle(.tint) : AnyShapeStyle(Theme.controlOutline), in: Capsule())
                    .animation(.easeOut(duration: 0.12), value: isOn)
                    .dimmed(unless: environment.isEnabled)
            }
            .semantics(.toggle, value: configuration.value)
        }
    }
}
