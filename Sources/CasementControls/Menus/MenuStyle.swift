/// A look for the buttons that open menus.
public protocol MenuStyle {
    var _look: _MenuLook { get }
}

public enum _MenuLook: Sendable {
    case bordered, borderless, flat
}

/// A bordered button.
public struct DefaultMenuStyle: MenuStyle {
    public init() {}

    public var _look: _MenuLook { .bordered }
}

/// A bordered button.
public struct ButtonMenuStyle: MenuStyle {
    public init() {}

    public var _look: _MenuLook { .bordered }
}

/// A bordered button.
public struct BorderedButtonMenuStyle: MenuStyle {
    public init() {}

    public var _look: _MenuLook { .bordered }
}

/// The label and an arrow, with no fill.
public struct BorderlessButtonMenuStyle: MenuStyle {
    public init() {}

    public var _look: _MenuLook { .borderless }
}

extension MenuStyle where Self == DefaultMenuStyle {
    public static var automatic: Self { Self() }
}

extension MenuStyle where Self == ButtonMenuStyle {
    public static var button: Self { Self() }
}

extension MenuStyle where Self == BorderedButtonMenuStyle {
    public static var borderedButton: Self { Self() }
}

extension MenuStyle where Self == BorderlessButtonMenuStyle {
    public static var borderlessButton: Self { Self() }
}

extension EnvironmentValues {
    @Entry var menuLook: _MenuLook = .bordered
    @Entry public var menuIndicatorVisibility: Visibility = .automatic
}

nonisolated extension View {
    /// Sets the style of the menus inside.
    public func menuStyle(_ style: some MenuStyle) -> some View { environment(\.menuLook, style._look) }

    /// Shows or hides the arrow on the buttons that open menus.
    public func menuIndicator(_ visibility: Visibility) -> some View {
        environment(\.menuIndicatorVisibility, visibility)
    }
}
