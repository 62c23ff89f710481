/// A button, or a row of a list, that opens a page: over its own, or in the next column of a split view.
public struct NavigationLink<Label: View, Destination: View>: View {
    fileprivate enum Target {
        case value(AnyHashable?, Tag?)
        case view(Destination, isActive: Binding<Bool>?)
    }

    private let target: Target
    private let label: Label
    @Owned({ Boxed($0.identity) }) private var identity: Boxed<UInt64>
    @Environment(\.self) private var environment: EnvironmentValues

    private init(_ target: Target, label: Label) {
        self.target = target
        self.label = label
    }

    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(.view(destination(), isActive: nil), label: label())
    }

    public init(destination: Destination, isActive: Binding<Bool>? = nil, @ViewBuilder label: () -> Label) {
        self.init(.view(destination, isActive: isActive), label: label())
    }

    public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: destination(), isActive: isActive, label: label)
    }

    public init<Value: Hashable>(
        destination: Destination, tag: Value, selection: Binding<Value?>, @ViewBuilder label: () -> Label
    ) {
        let isActive = Binding(
            get: { selection.wrappedValue == tag },
            set: { if $0 || selection.wrappedValue == tag { selection.wrappedValue = $0 ? tag : nil } })
        self.init(destination: destination, isActive: isActive, label: label)
    }

    public var body: some View {
        let scope = environment.navigationScope
        let isCurrent = scope.map { $0.isBeside && $0.navigator.position(of: pageKey) == 0 } ?? false
        Group {
            if environment.enclosingList == nil {
                Button(action: { open() }, label: { label })
            } else {
                HStack { label }.contentShape(Rectangle()).simultaneousGesture(TapGesture().onEnded(open))
            }
        }
        .trait(RowCommands(isCurrent: isCurrent, isBeside: scope?.isBeside == true, open: open))
        .trait(tag)
        .modifier(follower)
    }

    private var tag: Tag? { if case .value(_, let tag) = target { tag } else { nil } }

    private var pageKey: Navigator.Page.Key {
        if case .value(let value?, _) = target { .value(value) } else { .link(identity.value) }
    }

    private var follower: PageFollower {
        guard case .view(let destination, let isActive) = target else {
            return PageFollower(id: nil, isActive: nil, view: nil)
        }
        return PageFollower(id: identity.value, isActive: isActive) { AnyView(destination) }
    }

    private func open() {
        guard let scope = environment.navigationScope else {
            return Diagnostics.report("a NavigationLink needs a NavigationStack or a NavigationSplitView round it")
        }
        switch target {
        case .value(nil, _): break
        case .value(let value?, _):
            // In a list with a selection, a link needs no destination: selecting its row is all that it is for.
            let hasDestination = scope.navigator.destination(for: type(of: value.base)).owner?.isMounted == true
            if hasDestination || environment.enclosingList == nil { scope.open(.value(value)) }
        case .view(_, let isActive?): isActive.wrappedValue = true
        case .view(let destination, nil): scope.open(.view(StateStorage(AnyView(destination)), link: identity.value))
        }
    }
}

extension NavigationLink where Destination == Never {
    /// Opens what a `navigationDestination` shows for the value. In a list, the value is also the row's tag.
    public init(value: (some Hashable)?, @ViewBuilder label: () -> Label) {
        self.init(.value(value.map { AnyHashable($0) }, value.map { Tag($0) }), label: label())
    }
}

extension NavigationLink where Label == Text, Destination == Never {
    public init(_ titleKey: LocalizedStringKey, value: (some Hashable)?) {
        self.init(value: value) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: (some Hashable)?) {
        self.init(value: value) { Text(title) }
    }
}

extension NavigationLink where Label == Text {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>? = nil) {
        self.init(destination: destination, isActive: isActive) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>? = nil) {
        self.init(destination: destination, isActive: isActive) { Text(title) }
    }

    public init<Value: Hashable>(
        _ titleKey: LocalizedStringKey, destination: Destination, tag: Value, selection: Binding<Value?>
    ) {
        self.init(destination: destination, tag: tag, selection: selection) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<Value: Hashable>(
        _ title: some StringProtocol, destination: Destination, tag: Value, selection: Binding<Value?>
    ) {
        self.init(destination: destination, tag: tag, selection: selection) { Text(title) }
    }
}

/// Keeps an open page in step with the view that describes it, and with the binding that says whether it is open.
private struct PageFollower: ViewModifier {
    /// Nil if the page is named by the modifier's own identity.
    let id: UInt64?
    let isActive: Binding<Bool>?
    let view: (() -> AnyView)?
    @Owned({ Boxed($0.identity) }) private var identity: Boxed<UInt64>
    @Environment(\.navigationScope) private var scope: NavigationScope?

    func body(content: Content) -> some View {
        let id = id ?? identity.value
        if let view { scope?.navigator.update(link: id, view: view) }
        return content.onChange(of: isActive?.wrappedValue, initial: isActive != nil) {
            guard let scope, let isActive, let view else { return }
            if isActive.wrappedValue {
                scope.open(.view(StateStorage(view()), link: id)) {
                    if isActive.wrappedValue { isActive.wrappedValue = false }
                }
            } else if let position = scope.navigator.position(of: .link(id)) {
                scope.navigator.pop(to: position)
            }
        }
    }
}

private struct DestinationProvider<Value: Hashable>: ViewModifier {
    let makeView: (Value) -> AnyView
    @Owned(ElementReference.init) private var own: ElementReference
    @Environment(\.navigationScope) private var scope: NavigationScope?

    func body(content: Content) -> some View {
        if let destination = scope?.navigator.destination(for: Value.self),
            destination.owner?.isMounted != true || destination.owner === own.element
        {
            destination.owner = own.element
            destination.makeView.set(
                { [makeView] in ($0.base as? Value).map(makeView) ?? AnyView(EmptyView()) }, transaction: Transaction())
        }
        return content
    }
}

extension View {
    /// Says what the enclosing stack, or the next column, shows for values of a type.
    public func navigationDestination<Value: Hashable>(
        for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
    ) -> some View {
        modifier(DestinationProvider { AnyView(destination($0)) })
    }

    public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View)
        -> some View
    {
        let view = destination()
        return modifier(PageFollower(id: nil, isActive: isPresented) { AnyView(view) })
    }

    public func navigationDestination<Item: Hashable>(
        item: Binding<Item?>, @ViewBuilder destination: @escaping (Item) -> some View
    ) -> some View {
        navigationDestination(isPresented: item.isPresent()) { item.wrappedValue.map { destination($0).id($0) } }
    }
}
