/// What the rows of one open menu share.
@MainActor @Observable final class MenuLevel {
    /// The row whose submenu is open.
    var openRow: ObjectIdentifier?
    @ObservationIgnored var isFromKeyboard: Bool = false
    @ObservationIgnored var timer: FrameClock.Timer?

    func open(_ row: ObjectIdentifier?, fromKeyboard: Bool) {
        isFromKeyboard = fromKeyboard
        openRow = row
    }
}

extension EnvironmentValues {
    @Entry var menuLevel: MenuLevel?
    /// Goes to the previous or the next menu of the bar, or back to a submenu's parent. Returns whether it did.
    @Entry var leaveMenu: (_ isForward: Bool) -> Bool = { _ in false }
}

/// The content of a menu's window.
struct MenuList: View {
    let startsOnFirstItem: Bool
    let content: AnyView
    /// Called as it opens, if it has nothing to show.
    var onEmpty: () -> Void = {}
    @Owned({ _ in MenuLevel() }) private var level: MenuLevel
    @Owned({ TypeAhead(clock: $0.graph.clock) }) private var typeAhead: TypeAhead
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        Members(of: content.environment(\.menuLevel, level).presented(in: .menu)) { members in
            let entries = Self.entries(of: members)
            ScrollView {
                VStack(alignment: .leading, spacing: 0) {
                    ForEach(entries, id: \.member.id) { MenuEntry(member: $0.member, followsLine: $0.followsLine) }
                }
                .padding(4)
                .frame(minWidth: 120)
            }
            .onWindowKey { handle($0, members: members) }
            .onAppear { if entries.isEmpty { onEmpty() } else { highlightAtFirst(among: members) } }
        }
        .presented(in: .window)
    }

    /// Dividers and the ends of sections become one line each, and none at the top or the bottom.
    private static func entries(of members: [Member]) -> [(member: Member, followsLine: Bool)] {
        var entries: [(member: Member, followsLine: Bool)] = []
        var isDivided = false
        for member in members {
            if !member.isDivider {
                entries.append((member, entries.last.map { isDivided || $0.member.section != member.section } ?? false))
            }
            isDivided = member.isDivider
        }
        return entries
    }

    private func highlightAtFirst(among members: [Member]) {
        if let initial = members.first(where: { $0.trait(MenuRowMark.self)?.isInitial == true }) {
            initial.takeFocus()
        } else if startsOnFirstItem {
            moveHighlight(isForward: true)
        }
    }

    private func moveHighlight(isForward: Bool) { environment.surface?.moveFocus(isForward: isForward) }

    private func handle(_ event: KeyEvent, members: [Member]) -> Bool {
        switch event.key {
        case .downArrow, .upArrow: moveHighlight(isForward: event.key == .downArrow)
        case .home, .end:
            environment.surface?.clearFocus()
            moveHighlight(isForward: event.key == .home)
        case .leftArrow, .rightArrow:
            return environment.leaveMenu((event.key == .rightArrow) == (environment.layoutDirection == .leftToRight))
        default:
            guard typeAhead.take(event) else { return false }
            members.first(where: typeAhead.matches)?.takeFocus()
        }
        return true
    }
}

private struct MenuEntry: View {
    let member: Member
    let followsLine: Bool

    var body: some View {
        if followsLine { Divider().padding(.vertical, 4).padding(.horizontal, 6) }
        if member.trait(MenuRowMark.self) != nil {
            member
        } else {
            member.padding(MenuRowMark.textInsets).opacity(0.6)
        }
    }
}
