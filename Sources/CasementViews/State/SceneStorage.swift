/// A value that all the views of one window share under a key. It lasts as long as the window.
@propertyWrapper public struct SceneStorage<Value>: DynamicProperty {
    private let key: String
    private let initialValue: Value
    private var storage: StateStorage<Value>?

    public init(wrappedValue: Value, _ key: String) { (self.key, initialValue) = (key, wrappedValue) }
    public init(_ key: String) where Value: ExpressibleByNilLiteral { self.init(wrappedValue: nil, key) }

    public var wrappedValue: Value {
        get { projectedValue.wrappedValue }
        nonmutating set { projectedValue.wrappedValue = newValue }
    }

    public var projectedValue: Binding<Value> { storage.map(Binding.init(location:)) ?? .constant(initialValue) }

    @MainActor public mutating func _link(to links: inout _PropertyLinks) {
        let values = links.element.environment.surface?.attachment { Box([String: StateStorage<Value>]()) }
        storage = values?.value[key] ?? StateStorage(initialValue)
        values?.value[key] = storage
    }
}
