/// A look for lists.
public protocol ListStyle {
    var _look: _ListLook { get }
}

public enum _ListLook: Sendable {
    case plain, inset, sidebar, bordered, table
    /// Whatever suits the place: `sidebar` in a split view's first column, and otherwise `inset`.
    case automatic

    var hasMargin: Bool { self == .inset || self == .sidebar }

    var rowInsets: EdgeInsets {
        self == .table ? Theme.tableRowInsets : self == .sidebar ? Theme.sidebarRowInsets : Theme.listRowInsets
    }
}

/// A sidebar in a split view's first column, and otherwise inset.
public struct DefaultListStyle: ListStyle {
    public init() {}

    public var _look: _ListLook { .automatic }
}

/// Rows from edge to edge.
public struct PlainListStyle: ListStyle {
    public init() {}

    public var _look: _ListLook { .plain }
}

/// Rows with a margin round them.
public struct InsetListStyle: ListStyle {
    public init() {}

    public var _look: _ListLook { .inset }
}

/// Rows with tinted icons, no lines and no background.
public struct SidebarListStyle: ListStyle {
    public init() {}

    public var _look: _ListLook { .sidebar }
}

/// Plain rows, with a line round the list.
public struct BorderedListStyle: ListStyle {
    public init() {}

    public var _look: _ListLook { .bordered }
}

/// The same as `inset` on a desktop.
public struct GroupedListStyle: ListStyle {
    public init() {}

    public var _look: _ListLook { .inset }
}

/// The same as `inset` on a desktop.
public struct InsetGroupedListStyle: ListStyle {
    public init() {}

    public var _look: _ListLook { .inset }
}

extension ListStyle where Self == DefaultListStyle {
    public static var automatic: Self { Self() }
}

extension ListStyle where Self == PlainListStyle {
    public static var plain: Self { Self() }
}

extension ListStyle where Self == InsetListStyle {
    public static var inset: Self { Self() }
}

extension ListStyle where Self == SidebarListStyle {
    public static var sidebar: Self { Self() }
}

extension ListStyle where Self == BorderedListStyle {
    public static var bordered: Self { Self() }
}

extension ListStyle where Self == GroupedListStyle {
    public static var grouped: Self { Self() }
}

extension ListStyle where Self == InsetGroupedListStyle {
    public static var insetGrouped: Self { Self() }
}

/// Whether every other row is shaded.
public enum AlternatingRowBackgroundBehavior: Hashable, Sendable {
    case automatic, enabled, disabled
}

/// How much a section's header stands out.
public enum Prominence: Hashable, Sendable {
    case standard, increased
}

extension EnvironmentValues {
    @Entry var listLook: _ListLook = .automatic
    @Entry var isInSidebar: Bool = false
    @Entry var rowAlternation: AlternatingRowBackgroundBehavior = .automatic
    @Entry var scrollBackgroundVisibility: Visibility = .automatic
    @Entry public var defaultMinListRowHeight: CGFloat = Theme.rowHeight
    @Entry public var headerProminence: Prominence = .standard
}

nonisolated extension View {
    /// Sets the style of the lists inside.
    public func listStyle(_ style: some ListStyle) -> some View { environment(\.listLook, style._look) }

    /// Shades every other row of the lists and tables inside, or none.
    public func alternatingRowBackgrounds(_ behavior: AlternatingRowBackgroundBehavior = .enabled) -> some View {
        environment(\.rowAlternation, behavior)
    }

    /// With `hidden`, what is behind a list, a table or a text editor shows through it.
    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        environment(\.scrollBackgroundVisibility, visibility)
    }

    /// Sets how much the section headers inside stand out.
    public func headerProminence(_ prominence: Prominence) -> some View { environment(\.headerProminence, prominence) }
}
