/// The scrolling rows of a list or a table.
struct ListBody<Content: View>: View {
    let selection: ListSelection?
    let look: _ListLook
    let content: Content
    @Owned(ListController.init) private var controller: ListController
    @State private var menu: Boxed<AnyView>?
    @State private var menuPlace: ContextMenuPlace?
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        controller.selection = selection
        let margin: CGFloat = look == .inset || look == .sidebar ? 8 : 0
        let hasBackground = look != .sidebar && environment.scrollBackgroundVisibility != .hidden
        return ScrollView {
            LazyVStack(alignment: .leading, spacing: 0) {
                content.inList(look).eachMember(indexedBy: controller.index) {
                    ListRow(member: $0, look: look, controller: controller)
                }
            }
            .contentShape(Rectangle())
            .onPointerDrag(perform: controller.handle)
            .onPress(of: .secondary) { _ = openMenu(at: $0) }
            .contextMenu(at: $menuPlace) { menu?.value }
        }
        .contentMargins(margin)
        .frame(idealWidth: 320, maxWidth: .infinity, idealHeight: 240)
        .background(hasBackground ? Theme.window : .clear, ignoresSafeAreaEdges: [])
        .border(look == .bordered ? Theme.controlOutline : .clear)
        .focusTarget(
            ring: nil, takesFocusOnClick: true, takesInitialFocus: selection != nil,
            onKey: { event in
                event.key.opensContextMenu(with: event.modifiers) ? openMenu(at: nil) : controller.handle(event)
            }
        )
        .semantics(.list)
    }

    private func openMenu(at point: CGPoint?) -> Bool {
        guard let found = controller.menu(at: point) else { return false }
        (menu, menuPlace) = (Boxed(found.items), ContextMenuPlace(point: found.point, isFromKeyboard: point == nil))
        return true
    }
}

extension View {
    fileprivate func inList(_ look: _ListLook) -> some View {
        changingEnvironment(with: look) { environment, look in
            (environment.enclosingList, environment.formLayout, environment.selectionActions) = (look, nil, nil)
            environment.styleBanners(headerFont: .subheadline.weight(.semibold), isHeaderQuiet: true)
            if look == .sidebar { environment.setStyle(SidebarLabelStyle()) { $0.makeBody(configuration: $1) } }
        }
    }
}

/// Gives the icons one width, so that the titles line up.
private struct SidebarLabelStyle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        Label(title: { configuration.title }, icon: { configuration.icon.foregroundStyle(.tint).frame(minWidth: 20) })
    }
}

private struct ListRow: View {
    let member: Member
    let look: _ListLook
    let controller: ListController
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        if let key = controller.rows.key(of: member) {
            row(key, commands: member.trait(RowCommands.self))
        } else {
            let isHeader = member.banner == .header
            member.frame(maxWidth: .infinity, alignment: .leading)
                .padding(EdgeInsets(top: isHeader ? 12 : 4, leading: 8, bottom: 4, trailing: 8))
        }
    }

    private func row(_ key: ListRows.Key, commands: RowCommands?) -> some View {
        let isSelected = controller.isSelected(key) || commands?.isCurrent == true
        let marks = controller.marks.value
        let vertical: CGFloat = look == .table ? 2 : look == .sidebar ? 6 : 5
        let side: CGFloat = look == .table ? 0 : 8
        var insets =
            member.trait(RowInsets.self)?.insets
            ?? EdgeInsets(top: vertical, leading: side, bottom: vertical, trailing: side)
        insets.leading += Theme.padding * CGFloat(member.depth)
        return HStack(spacing: Theme.controlSpacing) {
            if look != .table { RowEditor(member: member, edge: .leading) }
            member.frame(maxWidth: .infinity, alignment: .leading)
            if let badge = member.trait(RowBadge.self)?.text {
                badge.monospacedDigit().foregroundStyle(.secondary).fixedSize()
            }
            if let commands, commands.open != nil, !commands.isBeside {
                Glyph(.forward, side: 10).foregroundStyle(.tertiary)
            }
            if look != .table { RowEditor(member: member, edge: .trailing) }
        }
        .padding(insets)
        .frame(minHeight: environment.defaultMinListRowHeight)
        .background {
            let shape = RoundedRectangle(
                cornerRadius: look == .inset || look == .sidebar ? Theme.controlCornerRadius : 0)
            member.trait(RowBackground.self)?.view
            if isSelected {
                shape.fill(
                    environment.isFocused ? AnyShapeStyle(SelectionFill()) : AnyShapeStyle(Theme.inactiveSelection))
            } else if isStriped {
                if member.row?.offset.isMultiple(of: 2) == false { shape.fill(Theme.stripe) }
            } else if hasSeparator {
                Theme.separator.frame(height: 1).padding(.horizontal, side).frame(
                    maxHeight: .infinity, alignment: .bottom)
            }
            if !isSelected, environment.isFocused, marks.isKeyboardInUse, marks.cursor == key {
                shape.strokeBorder(Theme.focusRing, lineWidth: Theme.focusRingWidth)
            }
            if marks.dropRow == member.id {
                Rectangle().fill(.tint).frame(height: 2).frame(
                    maxHeight: .infinity, alignment: marks.dropsBelow ? .bottom : .top)
            }
        }
        .semantics(.row, isSelected: isSelected)
    }

    private var isStriped: Bool {
        environment.rowAlternation == .enabled || environment.rowAlternation == .automatic && look == .table
    }

    private var hasSeparator: Bool {
        let visibility = member.trait(RowSeparator.self)?.visibility ?? .automatic
        return visibility == .visible || visibility == .automatic && look != .sidebar && look != .table
    }
}

/// In edit mode, the button that deletes a row, or the sign that it can be dragged.
private struct RowEditor: View {
    let member: Member
    let edge: HorizontalEdge
    @Environment(\.editMode) private var mode: Binding<EditMode>?

    var body: some View {
        if mode?.wrappedValue.isEditing == true {
            if edge == .leading, let (delete, row) = member.deletion {
                Button(action: { delete([row.offset]) }) {
                    Glyph(.dash, side: 10).foregroundStyle(Theme.onAccent).padding(3).background(
                        Theme.destructiveFill, in: Circle())
                }
                .buttonStyle(.plain)
                .accessibilityLabel("Delete")
            } else if edge == .trailing, member.movement != nil {
                Glyph(.grip).foregroundStyle(.secondary)
            }
        }
    }
}
