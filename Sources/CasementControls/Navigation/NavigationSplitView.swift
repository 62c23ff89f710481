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
        columns = [AnyView(sidebar()), AnyView(content()), AnyView(detail())]
        visibility = columnVisibility
    }

    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder detail: () -> Detail
    ) where Content == EmptyView {
        columns = [AnyView(sidebar()), AnyView(detail())]
        visibility = columnVisibility
    }

    public var body: some View { NavigationColumns(columns: columns, visibility: visibility) }
}

enum ColumnWidth: PreferenceKey {
    static var defaultValue: PaneLength? { nil }

    static func reduce(value: inout PaneLength?, nextValue: () -> PaneLength?) { value = value ?? nextValue() }
}

extension View {
    /// Fixes the width of the column that this view is in.
    public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
        navigationSplitViewColumnWidth(min: width, ideal: width, max: width)
    }

    public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
        preference(key: ColumnWidth.self, value: PaneLength.checked(least: min, ideal: ideal, most: max))
    }
}

struct NavigationColumns: View {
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
        .changingEnvironment(with: index) { environment, index in
            environment.isInSidebar = index == 0
            environment.navigationRank += 10 * index
        }
        .background(index == 0 ? Theme.sidebar : .clear)
        .onPreferenceChange(ColumnWidth.self) { widths[index] = $0 }
        .trait(widths[index] ?? standard)
    }
}
