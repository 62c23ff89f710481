/// The selection of a list or a table, whatever the type of its values.
@MainActor struct ListSelection {
    let isMultiple: Bool
    /// The value that a row stands for, if it has one of the right type.
    let value: (Member) -> AnyHashable?
    let convert: (Any) -> AnyHashable?
    let contains: (AnyHashable) -> Bool
    let all: () -> [AnyHashable]
    let replace: ([AnyHashable]) -> Void
}

extension ListSelection {
    init<Value: Hashable>(_ selection: Binding<Set<Value>>, isMultiple: Bool = true) {
        self.init(
            isMultiple: isMultiple, value: { $0.tag(Value.self).map { AnyHashable($0) } },
            convert: { ($0 as? Value).map { AnyHashable($0) } },
            contains: { ($0.base as? Value).map(selection.wrappedValue.contains) ?? false },
            all: { selection.wrappedValue.map { AnyHashable($0) } },
            replace: { values in
                let new = Set(values.compactMap { $0.base as? Value })
                if new != selection.wrappedValue { selection.wrappedValue = new }
            })
    }

    init<Value: Hashable>(_ selection: Binding<Value?>) {
        let asSet = Binding<Set<Value>>(
            get: { selection.wrappedValue.map { [$0] } ?? [] }, set: { selection.wrappedValue = $0.first })
        self.init(asSet, isMultiple: false)
    }

    init<Value: Hashable>(required selection: Binding<Value>) {
        self.init(
            Binding<Value?>(get: { selection.wrappedValue }, set: { if let new = $0 { selection.wrappedValue = new } }))
    }
}

/// What `contextMenu(forSelectionType:menu:primaryAction:)` gives the lists and tables inside.
struct SelectionActions {
    let menu: ([AnyHashable]) -> AnyView
    let primary: (([AnyHashable]) -> Void)?
}

extension EnvironmentValues {
    @Entry var selectionActions: SelectionActions?
}

extension View {
    /// Gives a list or a table a context menu for its selected rows, and an action for Return and a double click.
    public func contextMenu<Value: Hashable>(
        forSelectionType type: Value.Type = Value.self, @ViewBuilder menu: @escaping (Set<Value>) -> some View,
        primaryAction: ((Set<Value>) -> Void)? = nil
    ) -> some View {
        func typed(_ values: [AnyHashable]) -> Set<Value> { Set(values.compactMap { $0.base as? Value }) }
        return modifier(
            SelectionActionsProvider(
                latest: SelectionActions(
                    menu: { AnyView(menu(typed($0))) }, primary: primaryAction.map { action in { action(typed($0)) } }))
        )
    }
}

/// New closures come with every update. They go in a box, so that the environment of every row need not change.
private struct SelectionActionsProvider: ViewModifier {
    let latest: SelectionActions
    @Owned({ _ in Box<SelectionActions?>(nil) }) private var box: Box<SelectionActions?>

    func body(content: Content) -> some View {
        box.value = latest
        return content.changingEnvironment(with: (box, latest.primary != nil)) { environment, input in
            let (box, hasPrimary) = input
            environment.selectionActions = SelectionActions(
                menu: { box.value?.menu($0) ?? AnyView(EmptyView()) },
                primary: hasPrimary ? { box.value?.primary?($0) } : nil)
        }
    }
}
