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

struct BarHidden {}
struct BarBackground { let style: AnyShapeStyle }
struct TitleMenu { let items: AnyView }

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
        let hasItems = subtitle != nil || latest(TitleMenu.self) != nil || !members.items(in: .sidebarToggle...).isEmpty
        let hasToolbar = hasItems && latest(BarHidden.self) == nil
        VStack(spacing: 0) {
            menuBar
            if hasToolbar { toolbar(title: title, subtitle: subtitle) }
            if hasToolbar || menuBar != nil { Divider() }
        }
        .background(latest(BarBackground.self)?.style ?? AnyShapeStyle(Theme.bar))
        .onChange(of: title, initial: true) { surface?.title = title }
    }

    private func latest<Trait>(_ type: Trait.Type) -> Trait? { members.compactMap { $0.trait(type) }.last }

    private func toolbar(title: String?, subtitle: String?) -> some View {
        HStack(spacing: 6) {
            ForEach(members.items(in: ...ToolbarItemPlacement.Zone.leading)) { $0.layoutPriority(1) }
            HStack(alignment: .firstTextBaseline) {
                let text = title.map { Text($0).fontWeight(.semibold) }
                if let menu = latest(TitleMenu.self) {
                    Menu(content: { menu.items }, label: { text }).menuStyle(.borderlessButton).layoutPriority(1)
                } else {
                    text.layoutPriority(1)
                }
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
