/// Names a value that the view with the focus publishes to the whole app.
public protocol FocusedValueKey {
    associatedtype Value
}

/// What the views round the focus, in the active window, have published.
public struct FocusedValues {
    private var storage: [ObjectIdentifier: Any] = [:]

    public subscript<Key: FocusedValueKey>(key: Key.Type) -> Key.Value? {
        get { storage[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } }
        set { storage[ObjectIdentifier(key)] = newValue }
    }

    /// For `@Entry`, whose keys are those of the environment.
    @_disfavoredOverload
    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get { storage[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { storage[ObjectIdentifier(key)] = newValue }
    }
}

/// Reads a focused value, which is nil while no view that publishes it has the focus.
@propertyWrapper public struct FocusedValue<Value>: DynamicProperty {
    private let keyPath: KeyPath<FocusedValues, Value?>
    private var store: FocusedValueStore?

    public init(_ keyPath: KeyPath<FocusedValues, Value?>) { self.keyPath = keyPath }

    public var wrappedValue: Value? { store?.values.value[keyPath: keyPath] }

    @MainActor public mutating func _link(to links: inout _PropertyLinks) { store = links.element.graph.focusedValues }
}

/// Reads and writes through a focused binding.
@propertyWrapper public struct FocusedBinding<Value>: DynamicProperty {
    @FocusedValue<Binding<Value>> private var binding: Binding<Value>?

    public init(_ keyPath: KeyPath<FocusedValues, Binding<Value>?>) { _binding = FocusedValue(keyPath) }

    public var wrappedValue: Value? {
        get { binding?.wrappedValue }
        nonmutating set { if let newValue { binding?.wrappedValue = newValue } }
    }

    public var projectedValue: Binding<Value?> { binding.map { Binding($0) } ?? .constant(nil) }
}

nonisolated extension View {
    /// Publishes `value` while the focus is in this view.
    public func focusedValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?) -> some View {
        modifier(Publication(keyPath: keyPath, value: value, needsFocus: true))
    }

    /// Publishes `value` while this view's window is the active one, wherever the focus is in it.
    public func focusedSceneValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?)
        -> some View
    {
        modifier(Publication(keyPath: keyPath, value: value, needsFocus: false))
    }
}

private struct Publication<Value> {
    let keyPath: WritableKeyPath<FocusedValues, Value?>
    let value: Value?
    let needsFocus: Bool
}

extension Publication: HookModifier {
    func makeHook(in element: _Element) -> FocusedValueStore.Source { element.graph.focusedValues.makeSource() }

    func update(_ source: FocusedValueStore.Source, on node: HookNode, in element: _Element) {
        source.node = node
        source.needsFocus = needsFocus
        if let old = source.input as? Self, old.keyPath == keyPath, isSameInput(old.value, value) { return }
        source.input = self
        source.write = Boxed { [keyPath, value] in if let value { $0[keyPath: keyPath] = value } }
    }
}

/// Keeps an app's focused values up to date.
final class FocusedValueStore {
    final class Source: NodeHook {
        fileprivate weak var node: HookNode?
        fileprivate var needsFocus: Bool = true
        fileprivate var input: Any?
        /// A new box for each new value, so that boxes tell whether anything has changed.
        fileprivate var write: Boxed<(inout FocusedValues) -> Void>?
    }

    fileprivate let values: StateStorage<FocusedValues> = StateStorage(FocusedValues())
    private var sources: [Weak<Source>] = []
    private var applied: [Boxed<(inout FocusedValues) -> Void>] = []

    fileprivate func makeSource() -> Source {
        let source = Source()
        sources.append(Weak(source))
        return source
    }

    /// Takes the values of the active window. The innermost of two wins.
    @MainActor func update(from surface: Surface) {
        guard !sources.isEmpty else { return }
        sources.removeAll { $0.object == nil }
        let chain = surface.keys.focusChain.reversed().compactMap { ($0 as? HookNode)?.hook as? Source }
        let sceneWide = sources.compactMap(\.object).filter {
            !$0.needsFocus && $0.node?.isShown(in: surface.root) == true
        }
        let writes = (sceneWide + chain).compactMap(\.write)
        guard !writes.elementsEqual(applied, by: ===) else { return }
        applied = writes
        values.set(writes.reduce(into: FocusedValues()) { $1.value(&$0) }, transaction: Transaction())
    }
}
