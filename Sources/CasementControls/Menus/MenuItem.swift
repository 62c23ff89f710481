/// The trait of a view that is a whole row of a menu.
struct MenuRowMark {
    static let checkWidth: CGFloat = 20
    static let textInsets: EdgeInsets = EdgeInsets(top: 4, leading: checkWidth + 2, bottom: 4, trailing: 10)

    /// Whether the highlight starts on it.
    let isInitial: Bool
}

/// A row of a menu that runs an action and closes the menu.
struct MenuItem: View {
    let label: _StylePart
    var role: ButtonRole?
    var isChecked: Bool = false
    /// Whether the highlight starts here.
    var isInitial: Bool = false
    let action: () -> Void
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        if environment.controlContext == .closedMenu {
            if environment.keyboardShortcut != nil { Color.clear.onShortcut(yielding: true, perform: action) }
        } else {
            MenuRow(isChecked: isChecked, isInitial: isInitial, choose: { _ in choose() }) {
                label.foregroundStyle(role == .destructive ? Theme.destructive : .primary)
            } trailing: {
                environment.keyboardShortcut.map { Text(verbatim: $0.name).foregroundStyle(.secondary) }
            }
            .onShortcut(perform: choose)
        }
    }

    private func choose() {
        environment.surface?.dismissMenus()
        action()
    }
}

/// A row of a menu that opens another beside it.
struct Submenu: View {
    let label: _StylePart
    let content: AnyView
    @Owned({ _ in Box(()) }) private var token: Box<Void>
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let (id, level, leaveMenu) = (ObjectIdentifier(token), environment.menuLevel, environment.leaveMenu)
        let isOpen = Binding(
            get: { level?.openRow == id }, set: { if !$0, level?.openRow == id { level?.openRow = nil } })
        MenuRow(submenu: id, choose: { level?.open(id, fromKeyboard: $0) }) {
            label
        } trailing: {
            Glyph(.forward, side: 10).foregroundStyle(.secondary)
        }
        .popup(isPresented: isOpen, placement: PopupPlacement(edge: .trailing, gap: 3)) {
            MenuList(startsOnFirstItem: level?.isFromKeyboard == true, content: content)
                .environment(\.leaveMenu) { isForward in
                    if isForward { return leaveMenu(true) }
                    isOpen.wrappedValue = false
                    return true
                }
        }
    }
}

/// The highlight of a menu is the focus, which follows the pointer.
private struct MenuRow<Label: View, Trailing: View>: View {
    var isChecked: Bool = false
    var isInitial: Bool = false
    var submenu: ObjectIdentifier?
    let choose: (_ isFromKeyboard: Bool) -> Void
    @ViewBuilder let label: Label
    @ViewBuilder let trailing: Trailing
    @FocusState private var isHighlighted: Bool
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        HStack(spacing: 0) {
            ZStack { if isChecked { Glyph(.check, side: 11) } }.frame(width: MenuRowMark.checkWidth + 2)
            HStack(spacing: Theme.labelIconSpacing) { label }.lineLimit(1)
            Spacer(minLength: 20)
            trailing.accessibilityHidden(true)
        }
        .padding(.trailing, MenuRowMark.textInsets.trailing)
        .padding(.vertical, 2)
        .frame(minHeight: Theme.rowHeight)
        .dimmed(unless: environment.isEnabled)
        .background(SelectionFill().opacity(isHighlighted ? 1 : 0), in: RoundedRectangle(cornerRadius: 4))
        .contentShape(Rectangle())
        .gesture(ButtonGesture(action: { choose(false) }))
        .onHover(perform: hover)
        .focusTarget(ring: nil, onKey: handle)
        .focused($isHighlighted)
        .semantics(.menuItem, value: isChecked ? "1" : nil, isSelected: isChecked)
        .trait(MenuRowMark(isInitial: isInitial))
    }

    private func hover(_ isOver: Bool) {
        guard let level = environment.menuLevel else { return }
        guard isOver else {
            level.timer = nil
            if submenu == nil || level.openRow != submenu { isHighlighted = false }
            return
        }
        let opens = environment.isEnabled ? submenu : nil
        isHighlighted = environment.isEnabled
        level.timer = environment.surface?.graph.clock.timer(after: Theme.submenuDelay) { [weak level] in
            if level?.openRow != opens { level?.open(opens, fromKeyboard: false) }
        }
    }

    private func handle(_ event: KeyEvent) -> Bool {
        let inward: KeyEquivalent = environment.layoutDirection == .leftToRight ? .rightArrow : .leftArrow
        guard event.matches(.return) || event.matches(.space) || submenu != nil && event.matches(inward) else {
            return false
        }
        choose(true)
        return true
    }
}

extension KeyboardShortcut {
    /// As a menu shows it.
    fileprivate var name: String {
        let names: [KeyEquivalent: String] = [
            .upArrow: "Up", .downArrow: "Down", .leftArrow: "Left", .rightArrow: "Right", .home: "Home", .end: "End",
            .pageUp: "Page Up", .pageDown: "Page Down", .delete: "Backspace", .deleteForward: "Delete", .escape: "Esc",
            .return: "Enter", .space: "Space", .tab: "Tab",
        ]
        let chord = key.character.isUppercase ? modifiers.chord.union(.shift) : modifiers.chord
        let held: [(EventModifiers, String)] = [(.command, "Ctrl+"), (.option, "Alt+"), (.shift, "Shift+")]
        let function = (1...12).first { key == .function($0) }.map { "F\($0)" }
        return held.filter { chord.contains($0.0) }.map(\.1).joined()
            + (names[key] ?? function ?? key.character.uppercased())
    }
}
