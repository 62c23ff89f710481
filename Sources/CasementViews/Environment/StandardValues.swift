/// A light or a dark appearance.
public enum ColorScheme: Hashable, CaseIterable, Sendable {
    case light, dark
}

/// Whether a window is cramped or roomy on one axis.
public enum UserInterfaceSizeClass: Hashable, Sendable {
    case compact, regular
}

extension EnvironmentValues {
    private enum HorizontalSizeClassKey: EnvironmentKey { static var defaultValue: UserInterfaceSizeClass? { nil } }
    private enum VerticalSizeClassKey: EnvironmentKey { static var defaultValue: UserInterfaceSizeClass? { nil } }
    private enum IsEnabledKey: EnvironmentKey { static var defaultValue: Bool { true } }
    private enum LocaleKey: EnvironmentKey { static var defaultValue: Locale? { nil } }
    private enum CalendarKey: EnvironmentKey { static var defaultValue: Calendar { .current } }
    private enum TimeZoneKey: EnvironmentKey { static var defaultValue: TimeZone { .current } }

    /// Device pixels to the point.
    public var displayScale: CGFloat {
        get { common.displayScale }
        set { common.displayScale = newValue }
    }

    /// The size of a device pixel in points.
    public var pixelLength: CGFloat { 1 / displayScale }

    public var colorScheme: ColorScheme {
        get { common.colorScheme }
        set { common.colorScheme = newValue }
    }

    public var layoutDirection: LayoutDirection {
        get { common.layoutDirection }
        set { common.layoutDirection = newValue }
    }

    /// Compact in a window narrower than 600 points.
    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { self[HorizontalSizeClassKey.self] }
        set { self[HorizontalSizeClassKey.self] = newValue }
    }

    /// Compact in a window lower than 480 points.
    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { self[VerticalSizeClassKey.self] }
        set { self[VerticalSizeClassKey.self] = newValue }
    }

    /// Whether controls and gestures respond.
    public var isEnabled: Bool {
        get { self[IsEnabledKey.self] }
        set { self[IsEnabledKey.self] = newValue }
    }

    /// Nil unless the program has set one. Making the user's loads ICU's data, which plain text has no use for.
    var chosenLocale: Locale? { self[LocaleKey.self] }

    /// The user's, from `LC_ALL`, `LC_MESSAGES` or `LANG`, unless the program sets another.
    public var locale: Locale {
        get { chosenLocale ?? UserLanguage.locale }
        set { self[LocaleKey.self] = newValue }
    }

    public var calendar: Calendar {
        get { self[CalendarKey.self] }
        set { self[CalendarKey.self] = newValue }
    }

    public var timeZone: TimeZone {
        get { self[TimeZoneKey.self] }
        set { self[TimeZoneKey.self] = newValue }
    }
}

nonisolated extension View {
    /// Stops the controls and gestures inside from responding. A descendant cannot undo it.
    public func disabled(_ isDisabled: Bool) -> some View {
        changingEnvironment(with: isDisabled) { if $1 { $0.isEnabled = false } }
    }

    /// Sets the scheme of the views inside, and not of their window.
    public func colorScheme(_ scheme: ColorScheme) -> some View { environment(\.colorScheme, scheme) }
}
