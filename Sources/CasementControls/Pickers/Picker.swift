/// A control that chooses one of several options. An option's value is its `tag`, or its identity in a `ForEach`.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
    private let selection: Binding<SelectionValue>
    private let content: Content
    private let label: Label

    public init(
        selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.selection = selection
        self.content = content()
        self.label = label()
    }

    public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
        self.init(selection: selection, content: content) { label }
    }

    public var body: some View {
        PickerBody(label: _StylePart(label), content: AnyView(content), choice: Choice(selection))
    }
}

extension Picker where Label == Text {
    public init(_ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
    {
        self.init(selection: selection, content: content) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
        self.init(selection: selection, content: content) { Text(title) }
    }
}

extension Picker where Label == CasementViews.Label<Text, Image> {
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.init(selection: selection, content: content) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.init(selection: selection, content: content) { Label(title, systemImage: systemImage) }
    }
}

private struct PickerBody: View {
    let label: _StylePart
    let content: AnyView
    let choice: Choice
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        switch (environment.controlContext, environment.pickerLook) {
        case (.closedMenu, _): options(content) { _ in Color.clear }
        case (.menu, .radio): Section(content: { MenuOptions(content: content, choice: choice) }, header: { header })
        case (.menu, _): Submenu(label: label, content: AnyView(MenuOptions(content: content, choice: choice)))
        case (_, .menu):
            Labeled(label: label) {
                options(content.lineLimit(1).controlFont()) {
                    PopUpButton(members: $0, content: content, choice: choice)
                }
            }
        case (_, .radio): Labeled(label: label) { options(content) { RadioGroup(members: $0, choice: choice) } }
        case (_, .segments):
            Labeled(label: label) { options(content) { Segments(members: $0, choice: choice, role: .picker) } }
        }
    }

    /// Arranges the options, and has their shortcuts work whether they show or not.
    private func options(_ content: some View, arrange: @escaping ([Member]) -> some View) -> some View {
        Members(of: content) { members in
            arrange(members).onWindowKey(yielding: true) {
                choice.handleShortcut($0, among: members, inheriting: environment.keyboardShortcut)
            }
        }
    }

    @ViewBuilder private var header: some View {
        if !environment.areLabelsHidden, label.text != Text("") { label }
    }
}

private struct MenuOptions: View {
    let content: AnyView
    let choice: Choice

    var body: some View {
        Members(of: content.lineLimit(1)) { members in
            ForEach(members) { member in
                if member.isDivider || member.banner == .header && member.id != members[0].id { Divider() }
                if choice.isOption(member) {
                    let isChosen = choice.isChosen(member)
                    MenuItem(label: _StylePart(member), isChecked: isChosen, isInitial: isChosen) {
                        choice.choose(member)
                    }
                    .keyboardShortcut(member.environment.keyboardShortcut)
                    .disabled(!member.environment.isEnabled)
                } else if !member.isDivider {
                    member
                }
            }
        }
    }
}

/// Shows the chosen option, and the others in a menu.
private struct PopUpButton: View {
    let members: [Member]
    let content: AnyView
    let choice: Choice
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let fills = environment.formLayout != .grouped && environment.menuLook != .flat
        let chosen = choice.chosen(among: members, in: "Picker")
        MenuOpener(
            content: AnyView(MenuOptions(content: content, choice: choice)),
            onKey: { choice.handle($0, among: members, direction: environment.layoutDirection) },
            face: { state in
                Bezel(state: state) {
                    ZStack { chosen }.frame(maxWidth: fills ? .infinity : nil, alignment: .leading)
                    Glyph(.upAndDown, side: 11, lineWidth: 1.3)
                }
            }
        )
        .semantics(.picker, value: chosen?.spokenText)
    }
}

private struct RadioGroup: View {
    let members: [Member]
    let choice: Choice
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let chosen = choice.chosen(among: members, in: "Picker")
        let layout =
            environment.isRadioGroupHorizontal
            ? AnyLayout(HStackLayout(spacing: 14)) : AnyLayout(VStackLayout(alignment: .leading, spacing: 6))
        layout {
            ForEach(members) { member in
                if choice.isOption(member) { button(for: member, isChosen: member.id == chosen?.id) } else { member }
            }
        }
        .focusTarget(onKey: { choice.handle($0, among: members, direction: environment.layoutDirection) })
        .semantics(.picker, value: chosen?.spokenText)
    }

    private func button(for member: Member, isChosen: Bool) -> some View {
        let side = environment.controlSize.markSide
        return Pressable(ring: nil, action: { choice.choose(member) }) { state in
            HStack(alignment: .firstLineCenter, spacing: Theme.labelIconSpacing) {
                ChoiceMark(cornerRadius: side / 2, isChosen: isChosen, state: state) { Circle().padding(side * 0.3) }
                member
            }
            .dimmed(unless: member.environment.isEnabled)
            .contentShape(Rectangle())
        }
        .semantics(.option, isSelected: isChosen)
        .disabled(!member.environment.isEnabled)
    }
}
