/// A question or a notice, with the buttons that close it.
struct AlertDialog: View {
    let title: Text?
    let isPresented: Binding<Bool>
    /// Whether the user can always back out, even if no action is destructive.
    let needsCancel: Bool
    let actions: AnyView
    let message: AnyView

    var body: some View {
        Members(of: actions.environment(\.controlContext, .alert)) { members in
            let buttons = buttons(among: members)
            Dialog(cancel: { if buttons.count == 1 { run(buttons[0]) } }) {
                VStack(spacing: 10) {
                    title?.font(.title3.weight(.semibold))
                    message.foregroundStyle(.secondary)
                    ForEach(members.filter { $0.trait(PrimitiveButtonStyleConfiguration.self) == nil && !$0.isDivider })
                    { $0 }
                    buttonRow(buttons).padding(.top, 8)
                }
                .multilineTextAlignment(.center)
                .frame(width: 300)
                .fixedSize(horizontal: false, vertical: true)
                .padding(20)
            }
        }
        // Under a disabled presenter, nothing could ever close it.
        .environment(\.isEnabled, true)
    }

    private struct Action {
        let button: PrimitiveButtonStyleConfiguration
        var isEnabled: Bool = true
        var shortcut: KeyboardShortcut?
    }

    /// Return goes to the first button that destroys nothing, and Escape to the one that cancels.
    private func buttons(among members: [Member]) -> [Action] {
        var actions = members.compactMap { member in
            member.trait(PrimitiveButtonStyleConfiguration.self).map {
                Action(
                    button: $0, isEnabled: member.environment.isEnabled, shortcut: member.environment.keyboardShortcut)
            }
        }
        func add(_ title: LocalizedStringKey, role: ButtonRole?) {
            let label = _StylePart(Text(title))
            actions.append(
                Action(button: PrimitiveButtonStyleConfiguration(role: role, label: label, action: ButtonAction())))
        }
        let roles = actions.map(\.button.role)
        if !roles.contains(.cancel), needsCancel || roles.contains(.destructive) { add("Cancel", role: .cancel) }
        if actions.isEmpty { add("OK", role: nil) }
        func give(_ shortcut: KeyboardShortcut, toFirstWith role: ButtonRole?) {
            guard !actions.contains(where: { $0.shortcut == shortcut }) else { return }
            if let index = actions.firstIndex(where: { $0.button.role == role }) { actions[index].shortcut = shortcut }
        }
        give(.cancelAction, toFirstWith: .cancel)
        give(.defaultAction, toFirstWith: actions.count == 1 ? actions[0].button.role : nil)
        let cancels = actions.filter { $0.button.role == .cancel }
        let others = actions.filter { $0.button.role != .cancel }
        return actions.count == 2 ? cancels + others.reversed() : others + cancels
    }

    private func buttonRow(_ actions: [Action]) -> some View {
        let buttons = ForEach(actions.indices, id: \.self) { index in
            let action = actions[index]
            Button(role: action.button.role, action: { run(action) }, label: { action.button.label })
                .keyboardShortcut(action.shortcut)
                .disabled(!action.isEnabled)
        }
        return ViewThatFits(in: .horizontal) {
            if actions.count == 2 { EqualWidths(fills: true, spacing: Theme.controlSpacing) { buttons } }
            VStack(spacing: Theme.controlSpacing) { buttons }
        }
        .controlSize(.large)
        .buttonSizing(.flexible)
    }

    private func run(_ action: Action) {
        action.button.trigger()
        isPresented.wrappedValue = false
    }
}
