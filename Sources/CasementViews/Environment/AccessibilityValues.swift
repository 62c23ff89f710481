/// Whether the user has asked for more contrast.
public enum ColorSchemeContrast: Hashable, CaseIterable, Sendable {
    case standard, increased
}

// X11 has no settings for these, so they are off unless the program sets them.
extension EnvironmentValues {
    @Entry public var accessibilityReduceMotion: Bool = false
    @Entry public var accessibilityReduceTransparency: Bool = false
    @Entry public var accessibilityDifferentiateWithoutColor: Bool = false
    @Entry public var accessibilityVoiceOverEnabled: Bool = false
    @Entry public var colorSchemeContrast: ColorSchemeContrast = .standard
}
