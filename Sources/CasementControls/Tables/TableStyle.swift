/// A look for tables.
public protocol TableStyle {
    var _look: _ListLook { get }
}

/// No border.
public struct AutomaticTableStyle: TableStyle {
    public init() {}

    public var _look: _ListLook { .plain }
}

/// No border.
public struct InsetTableStyle: TableStyle {
    public init() {}

    public var _look: _ListLook { .plain }
}

/// A line round the table.
public struct BorderedTableStyle: TableStyle {
    public init() {}

    public var _look: _ListLook { .bordered }
}

extension TableStyle where Self == AutomaticTableStyle {
    public static var automatic: Self { Self() }
}

extension TableStyle where Self == InsetTableStyle {
    public static var inset: Self { Self() }
}

extension TableStyle where Self == BorderedTableStyle {
    public static var bordered: Self { Self() }
}

extension EnvironmentValues {
    @Entry var tableLook: _ListLook = .plain
}

nonisolated extension View {
    /// Sets the style of the tables inside.
    public func tableStyle(_ style: some TableStyle) -> some View { environment(\.tableLook, style._look) }
}
