extension EnvironmentValues {
    /// Takes the toolbar items and the title of a sheet or a popover, which are not the window's.
    @Entry var dialogBar: Outlet?
}

/// The trait of a title, or of a subtitle.
struct BarTitle {
    let text: String
    let isSubtitle: Bool
    let rank: Int

    /// Of those with the highest rank, the one that came last.
    @MainActor static func chosen(among members: [Member], isSubtitle: Bool = false) -> String? {
        members.compactMap { $0.trait(BarTitle.self) }.filter { $0.isSubtitle == isSubtitle }.reversed().max {
            $0.rank < $1.rank
        }?.text
    }
}

/// The trait of the menu bar.
struct MenuBarMark {}

// swift-format-ignore: AmbiguousTrailingClosureOverload
extension View {
    /// Puts items in the window's toolbar, or at the foot of a sheet, for as long as this view is shown.
    public func toolbar(@ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
        lendingToBar(content()._view)
    }

    public func toolbar(@ViewBuilder content: () -> some View) -> some View {
        toolbar { ToolbarItemGroup(content: content) }
    }

    /// Names the window, or the sheet, for as long as this view is shown.
    public func navigationTitle(_ title: Text) -> some View {
        lendingToBar(TitleCarrier(text: title, isSubtitle: false))
    }
    public func navigationTitle(_ key: LocalizedStringKey) -> some View { navigationTitle(Text(key)) }
    @_disfavoredOverload
    public func navigationTitle(_ title: some StringProtocol) -> some View { navigationTitle(Text(title)) }

    /// Shows a note after the title in the toolbar.
    public func navigationSubtitle(_ subtitle: Text) -> some View {
        lendingToBar(TitleCarrier(text: subtitle, isSubtitle: true))
    }
    public func navigationSubtitle(_ key: LocalizedStringKey) -> some View { navigationSubtitle(Text(key)) }
    @_disfavoredOverload
    public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View { navigationSubtitle(Text(subtitle)) }

    // MARK: Older spellings

    public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
        -> some View
    {
        navigationTitle(title)
    }

    public func navigationBarTitle(
        _ key: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationTitle(key)
    }

    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationTitle(title)
    }

    public func navigationBarItems(leading: some View = EmptyView(), trailing: some View = EmptyView()) -> some View {
        toolbar {
            ToolbarItem(placement: .navigation) { leading }
            ToolbarItem { trailing }
        }
    }

    private func lendingToBar(_ items: some View) -> some View { modifier(BarLender(items: AnyView(items))) }
}

private struct TitleCarrier: View {
    let text: Text
    let isSubtitle: Bool
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        Color.clear.trait(
            BarTitle(text: text.plainString(in: environment), isSubtitle: isSubtitle, rank: environment.navigationRank))
    }
}

private struct BarLender: ViewModifier {
    let items: AnyView
    @State private var isShown: Bool = false
    @Environment(\.self) private var environment: EnvironmentValues

    func body(content: Content) -> some View {
        content.whileShown {
            isShown = true
            return { isShown = false }
        }
        Lent(to: isShown ? environment.dialogBar ?? environment.surface?.barOutlet : nil) {
            items.presented(in: .window)
        }
    }
}

extension Surface {
    var barOutlet: Outlet { outlet(of: .bar) { WindowBars(members: $0) } }
}

extension [Member] {
    @MainActor func items(in zones: some RangeExpression<ToolbarItemPlacement.Zone>) -> [Member] {
        compactMap { member in member.trait(ToolbarItemPlacement.Zone.self).map { (member: member, zone: $0) } }
            .filter { zones.contains($0.zone) }.sorted { $0.zone < $1.zone }.map(\.member)
    }
}

/// The menu bar and the toolbar. Each is there only if it has items.
private struct WindowBars: View {
    let members: [Member]
    @Environment(\.surface) private var surface: Surface?

    var body: some View {
        let title = BarTitle.chosen(among: members)
        let subtitle = BarTitle.chosen(among: members, isSubtitle: true)
        let menuBar = members.first { $0.trait(MenuBarMark.self) != nil }
        let hasToolbar = subtitle != nil || !members.items(in: .sidebarToggle...).isEmpty
        VStack(spacing: 0) {
            menuBar
            if hasToolbar { toolbar(title: title, subtitle: subtitle) }
            if hasToolbar || menuBar != nil { Divider() }
        }
        .background(Theme.bar)
        .onChange(of: title, initial: true) { surface?.title = title }
    }

    private func toolbar(title: String?, subtitle: String?) -> some View {
        HStack(spacing: 6) {
            ForEach(members.items(in: ...ToolbarItemPlacement.Zone.leading)) { $0.layoutPriority(1) }
            HStack(alignment: .firstTextBaseline) {
                title.map { Text($0).fontWeight(.semibold).layoutPriority(1) }
                subtitle.map { Text($0).font(.callout).foregroundStyle(.secondary) }
            }
            .lineLimit(1)
            .padding(.horizontal, 6)
            Spacer(minLength: 0)
            ForEach(members.items(in: .centre ... .centre)) { $0.layoutPriority(1) }
            Spacer(minLength: 0)
            ForEach(members.items(in: .destructive...)) { $0.layoutPriority(1) }
        }
        .padding(.horizontal, 8)
        .padding(.vertical, 6)
        .frame(minHeight: 40)
    }
}
