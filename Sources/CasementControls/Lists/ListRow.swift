/// One member of a list, with its margins, its ornaments and what lies behind it.
struct ListRow: View {
    let member: Member
    let look: _ListLook
    let controller: ListController
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        if let key = controller.rows.key(of: member) {
            row(key, commands: member.trait(RowCommands.self))
        } else {
            member.frame(maxWidth: .infinity, alignment: .leading)
                .padding(member.banner == .header ? Theme.listHeaderInsets : Theme.listRowInsets)
        }
    }

    private func row(_ key: ListRows.Key, commands: RowCommands?) -> some View {
        let isSelected = controller.isSelected(key) || commands?.isCurrent == true
        return HStack(spacing: Theme.controlSpacing) {
            if look != .table { RowEditor(member: member, edge: .leading) }
            member.frame(maxWidth: .infinity, alignment: .leading)
            member.trait(RowBadge.self)?.text?.monospacedDigit().foregroundStyle(.secondary).fixedSize()
            if commands?.open != nil, commands?.isBeside == false {
                Glyph(.forward, side: 10).foregroundStyle(.tertiary)
            }
            if look != .table { RowEditor(member: member, edge: .trailing) }
        }
        .padding(insets)
        .frame(minHeight: environment.defaultMinListRowHeight)
        .background(alignment: .bottom) {
            member.trait(RowBackground.self)?.view
            backdrop(isSelected: isSelected)
            marks(key: key, isSelected: isSelected)
        }
        .semantics(.row, isSelected: isSelected)
    }

    private var insets: EdgeInsets {
        var insets = member.trait(RowInsets.self)?.insets ?? look.rowInsets
        insets.leading += DisclosureArrow.width * CGFloat(member.depth)
        return insets
    }

    private var shape: RoundedRectangle {
        RoundedRectangle(cornerRadius: look.hasMargin ? Theme.controlCornerRadius : 0)
    }

    @ViewBuilder private func backdrop(isSelected: Bool) -> some View {
        if isSelected, environment.isFocused {
            shape.fill(SelectionFill())
        } else if isSelected {
            shape.fill(Theme.inactiveSelection)
        } else if isStriped {
            if member.row?.offset.isMultiple(of: 2) == false { shape.fill(Theme.stripe) }
        } else if hasSeparator {
            Theme.separator.frame(height: 1).padding(.horizontal, look.rowInsets.leading)
        }
    }

    /// The keyboard's cursor, and the line where dragged rows would go.
    @ViewBuilder private func marks(key: ListRows.Key, isSelected: Bool) -> some View {
        let marks = controller.marks.value
        // With no selection, nothing else says which row Delete would take.
        let showsCursor = marks.isKeyboardInUse || controller.selection == nil && member.deletion != nil
        if !isSelected, environment.isFocused, showsCursor, marks.cursor == key {
            shape.strokeBorder(Theme.focusRing, lineWidth: Theme.focusRingWidth)
        }
        if marks.dropRow == member.id {
            let edge: Alignment = marks.dropsBelow ? .bottom : .top
            Rectangle().fill(.tint).frame(height: 2).frame(maxHeight: .infinity, alignment: edge)
        }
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
