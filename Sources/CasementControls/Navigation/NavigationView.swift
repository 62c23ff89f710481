/// The older container for navigation: a stack if it is given one view, and columns if it is given several.
public struct NavigationView<Content: View>: View {
    private let content: Content
    @Environment(\.navigationViewLook) private var look: _NavigationViewLook

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View {
        let columns = (content as? any TupleOfViews)?.views ?? [AnyView(content)]
        if columns.count == 1 || look == .stack {
            NavigationStack { columns[0] }
        } else {
            NavigationColumns(columns: Array(columns.prefix(3)), visibility: nil)
        }
    }
}

/// A look for navigation views.
public protocol NavigationViewStyle {
    var _look: _NavigationViewLook { get }
}

public enum _NavigationViewLook: Sendable {
    case columns, stack
}

/// Columns, if there are several views.
public struct DefaultNavigationViewStyle: NavigationViewStyle {
    public init() {}

    public var _look: _NavigationViewLook { .columns }
}

/// Columns, if there are several views.
public struct ColumnNavigationViewStyle: NavigationViewStyle {
    public init() {}

    public var _look: _NavigationViewLook { .columns }
}

/// The older name of `columns`.
public struct DoubleColumnNavigationViewStyle: NavigationViewStyle {
    public init() {}

    public var _look: _NavigationViewLook { .columns }
}

/// A stack on the first view alone.
public struct StackNavigationViewStyle: NavigationViewStyle {
    public init() {}

    public var _look: _NavigationViewLook { .stack }
}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
    public static var automatic: Self { Self() }
}

extension NavigationViewStyle where Self == ColumnNavigationViewStyle {
    public static var columns: Self { Self() }
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
    public static var stack: Self { Self() }
}

extension EnvironmentValues {
    @Entry fileprivate var navigationViewLook: _NavigationViewLook = .columns
}

extension View {
    /// Sets the style of the navigation views inside.
    public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
        environment(\.navigationViewLook, style._look)
    }
}
