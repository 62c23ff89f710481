/// A look for pickers.
public protocol PickerStyle {
    var _look: _PickerLook { get }
}

public enum _PickerLook: Sendable {
    case menu, radio, segments
}

/// The same as `menu`.
public struct DefaultPickerStyle: PickerStyle {
    public init() {}

    public var _look: _PickerLook { .menu }
}

/// A button that shows the chosen option and opens a menu of them all.
public struct MenuPickerStyle: PickerStyle {
    public init() {}

    public var _look: _PickerLook { .menu }
}

/// The options side by side.
public struct SegmentedPickerStyle: PickerStyle {
    public init() {}

    public var _look: _PickerLook { .segments }
}

/// The same as `segmented`.
public struct PalettePickerStyle: PickerStyle {
    public init() {}

    public var _look: _PickerLook { .segments }
}

/// A radio button for each option.
public struct RadioGroupPickerStyle: PickerStyle {
    public init() {}

    public var _look: _PickerLook { .radio }
}

/// Radio buttons or, in a menu, a section of it.
public struct InlinePickerStyle: PickerStyle {
    public init() {}

    public var _look: _PickerLook { .radio }
}

/// A menu, since a desktop has no wheels.
public struct WheelPickerStyle: PickerStyle {
    public init() {}

    public var _look: _PickerLook { .menu }
}

/// A menu, since a desktop has room for one.
public struct NavigationLinkPickerStyle: PickerStyle {
    public init() {}

    public var _look: _PickerLook { .menu }
}

extension PickerStyle where Self == DefaultPickerStyle {
    public static var automatic: Self { Self() }
}

extension PickerStyle where Self == MenuPickerStyle {
    public static var menu: Self { Self() }
}

extension PickerStyle where Self == SegmentedPickerStyle {
    public static var segmented: Self { Self() }
}

extension PickerStyle where Self == PalettePickerStyle {
    public static var palette: Self { Self() }
}

extension PickerStyle where Self == RadioGroupPickerStyle {
    public static var radioGroup: Self { Self() }
}

extension PickerStyle where Self == InlinePickerStyle {
    public static var inline: Self { Self() }
}

extension PickerStyle where Self == WheelPickerStyle {
    public static var wheel: Self { Self() }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
    public static var navigationLink: Self { Self() }
}

extension EnvironmentValues {
    @Entry var pickerLook: _PickerLook = .menu
    @Entry var isRadioGroupHorizontal: Bool = false
}

nonisolated extension View {
    /// Sets the style of the pickers inside.
    public func pickerStyle(_ style: some PickerStyle) -> some View { environment(\.pickerLook, style._look) }

    /// Puts radio buttons side by side.
    public func horizontalRadioGroupLayout() -> some View { environment(\.isRadioGroupHorizontal, true) }
}
