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
            Diagnostics.reportMistake("\(control)'s selection \(describe()) matches no tag")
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

    /// Chooses the option whose shortcut the key is. One that all the options have from outside is none's.
    func handleShortcut(_ event: KeyEvent, among members: [Member], inheriting outer: KeyboardShortcut?) -> Bool {
        let option = members.first { member in
            guard let shortcut = member.environment.keyboardShortcut, shortcut != outer else { return false }
            return event.matches(shortcut.key, shortcut.modifiers) && isOption(member) && member.environment.isEnabled
        }
        option.map(choose)
        return option != nil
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
