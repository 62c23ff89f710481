/// The window's menu bar, made from the views of some `Commands`. To its container it is no view at all.
package struct WindowMenuBar<Content: View>: View {
    private let commands: Content
    @Environment(\.surface) private var surface: Surface?

    package init(@ViewBuilder commands: () -> Content) { self.commands = commands() }

    package var body: some View {
        Lent(to: surface?.barOutlet) {
            ZStack { Members(of: commands) { MenuBar(menus: BarMenu.all(from: $0)) } }.trait(MenuBarMark())
        }
    }
}

@MainActor private struct BarMenu {
    let title: Text
    let groups: [AnyView]

    var content: AnyView { AnyView(ForEach(groups.indices, id: \.self) { index in Section { groups[index] } }) }

    static func all(from members: [Member]) -> [BarMenu] {
        let given = members.compactMap { $0.trait(MenuContribution.self) }
        let replaced = given.filter { $0.relation == .replacing }.map(\.placement)
        let kept = given.filter { $0.items != nil && ($0.relation != .standard || !replaced.contains($0.placement)) }
            .sorted { ($0.placement.index, $0.relation) < ($1.placement.index, $1.relation) }
        let titles: [CommandGroupPlacement.Menu: LocalizedStringKey] = [
            .file: "File", .edit: "Edit", .view: "View", .window: "Window", .help: "Help",
        ]
        return CommandGroupPlacement.Menu.allCases.flatMap { menu in
            let parts = kept.filter { $0.placement.menu == menu }
            guard let title = titles[menu] else {
                return parts.compactMap { part in
                    part.title.map { BarMenu(title: $0, groups: [part.items].compactMap(\.self)) }
                }
            }
            return parts.isEmpty ? [] : [BarMenu(title: Text(title), groups: parts.compactMap(\.items))]
        }
    }
}

/// F10 opens the first menu, and Alt with a letter the one that starts with it.
private struct MenuBar: View {
    let menus: [BarMenu]
    @State private var openIndex: Int?
    @State private var hoveredIndex: Int?
    @State private var isFromKeyboard: Bool = false
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        HStack(spacing: 0) { ForEach(Array(menus.enumerated()), id: \.offset) { title(of: $1, at: $0) } }
            .padding(.horizontal, 4)
            .padding(.vertical, 2)
            .frame(maxWidth: .infinity, alignment: .leading)
            .onWindowKey { event in
                let initials = menus.map { $0.title.plainString(in: environment).lowercased().first }
                let named = initials.firstIndex { $0.map { event.matches(KeyEquivalent($0), .option) } == true }
                guard let index = event.matches(.function(10)) ? menus.indices.first : named else { return false }
                openIndex = index
                isFromKeyboard = true
                return true
            }
    }

    private func title(of menu: BarMenu, at index: Int) -> some View {
        let isOpen = Binding(get: { openIndex == index }, set: { if !$0, openIndex == index { openIndex = nil } })
        return menu.title.fixedSize()
            .padding(.horizontal, 9)
            .frame(height: Theme.rowHeight)
            .background(
                PressState(isPressed: openIndex == index, isHovered: hoveredIndex == index).shade,
                in: RoundedRectangle(cornerRadius: 4)
            )
            .contentShape(Rectangle())
            .onPointerDrag {
                if $0.phase == .began {
                    openIndex = index
                    isFromKeyboard = false
                }
            }
            .onHover { isOver in
                if isOver || hoveredIndex == index { hoveredIndex = isOver ? index : nil }
                if isOver, openIndex != nil, openIndex != index {
                    openIndex = index
                    isFromKeyboard = false
                }
            }
            .popup(isPresented: isOpen, kind: .menuBarMenu, placement: PopupPlacement(gap: 2)) {
                MenuList(startsOnFirstItem: isFromKeyboard, content: menu.content)
                    .environment(\.leaveMenu) { isForward in
                        openIndex = (index + (isForward ? 1 : menus.count - 1)) % menus.count
                        isFromKeyboard = true
                        return true
                    }
            }
            .semantics(.menu)
            .answeringShortcuts(of: menu.content)
    }
}
