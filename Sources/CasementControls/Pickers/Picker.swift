/// A control that chooses one of several options. An option's value is its `tag`, or its identity in a `ForEach`.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
    private let selection: Binding<SelectionValue>
    private let content: Content
    private let label: Label

    public init(
        selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        (self.selection, self.content, self.label) = (selection, content(), label())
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

/// A selection of one member, whatever the type of the tags.
@MainActor struct Choice {
    let isOption: (Member) -> Bool
    let isChosen: (Member) -> Bool
    let choose: (Member) -> Void
    let describe: () -> String

    /// The first option that stands for the selection. If there are options and none does, it says so once.
    func chosen(among members: [Member], in control: String) -> Member? {
        let found = members.first(where: isChosen)
        if found == nil, !members.isEmpty, describe() != "nil" {
            Diagnostics.report("\(control)'s selection \(describe()) matches no tag")
        }
        return found
    }

    /// Takes the arrow keys, Home and End.
    func handle(_ event: KeyEvent, among members: [Member], direction: LayoutDirection) -> Bool {
        let options = members.filter { isOption($0) && $0.environment.isEnabled }
        let forward = direction == .leftToRight ? 1 : -1
        let steps: [KeyEquivalent: Int] = [
            .downArrow: 1, .upArrow: -1, .rightArrow: forward, .leftArrow: -forward, .end: options.count,
            .home: -options.count,
        ]
        guard event.chord.isEmpty, let step = steps[event.key], !options.isEmpty else { return false }
        choose(options[min(max((options.firstIndex(where: isChosen) ?? -1) + step, 0), options.count - 1)])
        return true
    }
}

extension Choice {
    init<Value: Hashable>(_ selection: Binding<Value>) {
        self.init(
            isOption: { $0.banner == nil && !$0.isDivider && $0.tag(Value.self) != nil },
            isChosen: { $0.banner == nil && !$0.isDivider && $0.tag(Value.self) == .some(selection.wrappedValue) },
            choose: { if let tag = $0.tag(Value.self), tag != selection.wrappedValue { selection.wrappedValue = tag } },
            describe: { "\(selection.wrappedValue)" })
    }
}

private struct PickerBody: View {
    let label: _StylePart
    let content: AnyView
    let choice: Choice
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        switch (environment.controlContext, environment.pickerLook) {
        case (.closedMenu, _): EmptyView()
        case (.menu, .radio): Section(content: { MenuOptions(content: content, choice: choice) }, header: { header })
        case (.menu, _): Submenu(label: label, content: AnyView(MenuOptions(content: content, choice: choice)))
        case (_, .menu): Labeled(label: label) { PopUpButton(content: content, choice: choice) }
        case (_, .radio): Labeled(label: label) { Members(of: content) { RadioGroup(members: $0, choice: choice) } }
        case (_, .segments):
            Labeled(label: label) { Members(of: content) { Segments(members: $0, choice: choice, role: .picker) } }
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
    let content: AnyView
    let choice: Choice
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let fills = environment.formLayout != .grouped && environment.menuLook != .flat
        Members(of: content.lineLimit(1).controlFont()) { members in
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
