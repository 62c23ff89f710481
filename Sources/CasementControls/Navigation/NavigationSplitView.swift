/// Which columns of a split view show.
public enum NavigationSplitViewVisibility: Hashable, Codable, Sendable {
    case automatic, all, doubleColumn, detailOnly
}

/// A sidebar, perhaps a second column, and the detail that they choose.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
    private let columns: [AnyView]
    private let visibility: Binding<NavigationSplitViewVisibility>?

    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
    ) {
        (columns, visibility) = ([AnyView(sidebar()), AnyView(content()), AnyView(detail())], columnVisibility)
    }

    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder detail: () -> Detail
    ) where Content == EmptyView {
        (columns, visibility) = ([AnyView(sidebar()), AnyView(detail())], columnVisibility)
    }

    public var body: some View { NavigationColumns(columns: columns, visibility: visibility) }
}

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

enum ColumnWidth: PreferenceKey {
    static var defaultValue: PaneLength? { nil }

    static func reduce(value: inout PaneLength?, nextValue: () -> PaneLength?) { value = value ?? nextValue() }
}

extension View {
    /// Sets the style of the navigation views inside.
    public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
        environment(\.navigationViewLook, style._look)
    }

    /// Fixes the width of the column that this view is in.
    public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
        navigationSplitViewColumnWidth(min: width, ideal: width, max: width)
    }

    public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
        preference(key: ColumnWidth.self, value: PaneLength(least: min, ideal: ideal, most: max))
    }
}

private struct NavigationColumns: View {
    let columns: [AnyView]
    let visibility: Binding<NavigationSplitViewVisibility>?
    @State private var ownVisibility: NavigationSplitViewVisibility = .automatic
    @State private var widths: [Int: PaneLength] = [:]
    @Owned({ _ in Boxed([Navigator(), Navigator(), Navigator()]) }) private var navigators: Boxed<[Navigator]>

    var body: some View {
        let visibility = visibility ?? $ownVisibility
        let shownCount = [.detailOnly: 1, .doubleColumn: 2][visibility.wrappedValue] ?? columns.count
        Members(of: ForEach(0..<columns.count, content: column)) {
            SplitPanes(axis: .horizontal, panes: $0.suffix(shownCount), handlesAreTabStops: false)
        }
        .toolbar {
            ToolbarItem(placement: .sidebarToggle) {
                Button {
                    visibility.wrappedValue =
                        shownCount < columns.count ? .all : columns.count == 3 ? .doubleColumn : .detailOnly
                } label: {
                    Glyph(.sidebar, side: 16, lineWidth: 1.3)
                }
                .keyboardShortcut(.function(9), modifiers: [])
                .accessibilityLabel("Toggle Sidebar")
                .help("Show or hide the sidebar")
            }
        }
    }

    private func column(_ index: Int) -> some View {
        let isLast = index == columns.count - 1
        let standard =
            isLast ? PaneLength(least: 160) : PaneLength(least: 140, ideal: Theme.sidebarWidth + 60 * CGFloat(index))
        return NavigationColumn(
            navigator: navigators.value[index], next: isLast ? nil : navigators.value[index + 1], root: columns[index]
        )
        .changingEnvironment(with: index) {
            ($0.isInSidebar, $0.navigationRank) = ($1 == 0, $0.navigationRank + 10 * $1)
        }
        .background(index == 0 ? Theme.sidebar : .clear)
        .onPreferenceChange(ColumnWidth.self) { widths[index] = $0 }
        .trait(widths[index] ?? standard)
    }
}
