@_exported import CasementViews

/// How large controls are.
public enum ControlSize: Hashable, CaseIterable, Comparable, Sendable {
    case mini, small, regular, large, extraLarge

    /// That of a button or a field with one line of text.
    package var height: CGFloat { pick(16, 19, 22, 28, 34) }
    package var horizontalPadding: CGFloat { pick(6, 8, 10, 14, 18) }
    /// The side of a checkbox, or of a switch's knob.
    var markSide: CGFloat { pick(12, 14, 16, 18, 20) }
    /// Nil where controls keep the font of their surroundings.
    package var font: Font? { pick(.system(size: 9), .subheadline, nil, nil, nil) }

    private func pick<Value>(_ mini: Value, _ small: Value, _ regular: Value, _ large: Value, _ extraLarge: Value)
        -> Value
    {
        switch self {
        case .mini: mini
        case .small: small
        case .regular: regular
        case .large: large
        case .extraLarge: extraLarge
        }
    }
}

extension EnvironmentValues {
    @Entry public var controlSize: ControlSize = .regular
}

nonisolated extension View {
    /// Sets the size of the controls inside.
    public func controlSize(_ size: ControlSize) -> some View {
        changingEnvironment(with: size) { $0.controlSize = $1 }
    }

    /// Gives a control's text the font of its size, unless a font has been chosen.
    package func controlFont() -> some View {
        changingEnvironment(with: ()) { environment, _ in
            if let font = environment.controlSize.font, environment.font == nil { environment.font = font }
        }
    }

    package func dimmed(unless isEnabled: Bool) -> some View { opacity(isEnabled ? 1 : Theme.disabledOpacity) }
}
