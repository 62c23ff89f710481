/// State that follows the focus, and moves it when written. It is false or nil while none of its views has the focus.
@propertyWrapper public struct FocusState<Value: Hashable>: DynamicProperty {
    /// A connection to a focus state, for `focused` and for child views.
    @propertyWrapper public struct Binding {
        fileprivate let base: CasementViews.Binding<Value>
        fileprivate let unfocused: Value

        public var wrappedValue: Value {
            get { base.wrappedValue }
            nonmutating set { base.wrappedValue = newValue }
        }

        public var projectedValue: Binding { self }
    }

    @State private var value: Value
    private let unfocused: Value

    public init() where Value == Bool { self.init(unfocused: false) }
    public init<Wrapped: Hashable>() where Value == Wrapped? { self.init(unfocused: nil) }

    private init(unfocused: Value) {
        _value = State(wrappedValue: unfocused)
        self.unfocused = unfocused
    }

    public var wrappedValue: Value {
        get { value }
        nonmutating set { value = newValue }
    }

    public var projectedValue: Binding { Binding(base: $value, unfocused: unfocused) }
}

/// Whether a default focus also applies while another view has the focus.
public struct DefaultFocusEvaluationPriority: Sendable {
    fileprivate let takesFocusAway: Bool

    public static let automatic: DefaultFocusEvaluationPriority = DefaultFocusEvaluationPriority(takesFocusAway: false)
    public static let userInitiated: DefaultFocusEvaluationPriority = DefaultFocusEvaluationPriority(
        takesFocusAway: true)
}

nonisolated extension View {
    /// Ties `binding` to the focus: it is `value` exactly while this view, or one inside it, has the focus.
    public func focused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
        modifier(
            FocusBinding(
                state: binding.base.location,
                isClaimed: { binding.wrappedValue == value },
                setClaimed: { binding.wrappedValue = $0 ? value : binding.unfocused }))
    }

    public func focused(_ condition: FocusState<Bool>.Binding) -> some View { focused(condition, equals: true) }

    /// Says where the focus goes when this view appears, unless another view has it.
    public func defaultFocus<Value>(
        _ binding: FocusState<Value>.Binding, _ value: Value, priority: DefaultFocusEvaluationPriority = .automatic
    ) -> some View {
        modifier(DefaultFocus(binding: binding, value: value, priority: priority))
    }
}

private struct DefaultFocus<Value: Hashable> {
    let binding: FocusState<Value>.Binding
    let value: Value
    let priority: DefaultFocusEvaluationPriority
    private let surface: Environment<Surface?> = Environment(\.surface)
}

extension DefaultFocus: ViewModifier {
    func body(content: Content) -> some View {
        content.onAppear { [binding, value, priority, weak surface = surface.wrappedValue] in
            guard binding.wrappedValue == binding.unfocused else { return }
            if priority.takesFocusAway || surface?.focus.current == nil { binding.wrappedValue = value }
        }
    }
}

private struct FocusBinding {
    let state: AnyObject
    let isClaimed: () -> Bool
    let setClaimed: (Bool) -> Void
}

extension FocusBinding: HookModifier {
    func makeHook(in element: _Element) -> FocusBindingHook { FocusBindingHook(self) }

    func update(_ hook: FocusBindingHook, on node: HookNode, in element: _Element) {
        hook.binding = self
        guard element.tracking(isClaimed) != hook.holdsFocus else { return }
        element.graph.afterLayout {
            if element.isMounted, let focus = element.environment.surface?.focus { hook.follow(on: node, with: focus) }
        }
    }
}

/// Keeps one value of a focus state and one view's focus the same.
@MainActor final class FocusBindingHook: NodeHook {
    fileprivate var binding: FocusBinding

    fileprivate init(_ binding: FocusBinding) { self.binding = binding }

    var stateID: ObjectIdentifier { ObjectIdentifier(binding.state) }

    var holdsFocus: Bool = false {
        didSet { if binding.isClaimed() != holdsFocus { binding.setClaimed(holdsFocus) } }
    }

    /// Moves the focus to where the state says. If it cannot come here, the state goes back to saying so.
    fileprivate func follow(on node: HookNode, with focus: FocusManager) {
        guard binding.isClaimed() != holdsFocus else { return }
        if holdsFocus { return focus.move(to: nil, cause: .program) }
        guard node.isPlaced else { return }
        focus.move(into: node)
        if !holdsFocus { binding.setClaimed(false) }
    }
}
