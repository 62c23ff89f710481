/// A value that is kept between runs, in the program's folder under the XDG configuration directory.
///
/// Every view that uses a key, in any window, sees the others' changes at once.
@propertyWrapper public struct AppStorage<Value>: DynamicProperty {
    fileprivate typealias Coding = (
        read: (SettingsStore, String) -> Value?, write: (Value, SettingsStore, String) -> Void
    )

    private let key: String
    private let defaultValue: Value
    private let coding: Coding
    private var linked: StoredLocation<Value>?

    private init(_ defaultValue: Value, key: String, coding: Coding) {
        self.key = key
        self.defaultValue = defaultValue
        self.coding = coding
    }

    /// Outside a view, such as in a model object, it reads and writes the program's own file.
    private var location: StoredLocation<Value> {
        linked ?? StoredLocation(store: .standard, key: key, defaultValue: defaultValue, coding: coding)
    }

    public var wrappedValue: Value {
        get { location.value }
        nonmutating set { location.set(newValue, transaction: .current) }
    }

    public var projectedValue: Binding<Value> { Binding(location: location) }

    @MainActor public mutating func _link(to links: inout _PropertyLinks) {
        let store = links.read { $0.settingsStore } ?? .standard
        let kept = links.storage { Box<StoredLocation<Value>?>(nil) }
        if kept.value?.key != key || kept.value?.store !== store {
            kept.value = StoredLocation(store: store, key: key, defaultValue: defaultValue, coding: coding)
        }
        linked = kept.value
    }

    /// In an observable object, writing the property also announces a change of the object.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped wrappedKeyPath: ReferenceWritableKeyPath<Owner, Value>,
        storage storageKeyPath: ReferenceWritableKeyPath<Owner, Self>
    ) -> Value {
        get { owner[keyPath: storageKeyPath].wrappedValue }
        set {
            func announce(_ object: some ObservableObject) {
                (object.objectWillChange as? ObservableObjectPublisher)?.send()
            }
            if let object = owner as? any ObservableObject { announce(object) }
            owner[keyPath: storageKeyPath].wrappedValue = newValue
        }
    }
}

/// A type that `AppStorage` keeps as it is: Bool, Int, Double, String, Data, URL or Date.
public protocol _StorableValue {}

extension Bool: _StorableValue {}
extension Int: _StorableValue {}
extension Double: _StorableValue {}
extension String: _StorableValue {}
extension Data: _StorableValue {}
extension URL: _StorableValue {}
extension Date: _StorableValue {}

extension AppStorage {
    public init(wrappedValue: Value, _ key: String) where Value: _StorableValue {
        self.init(wrappedValue, key: key, coding: ({ $0.stored(forKey: $1) }, { $1.store($0, forKey: $2) }))
    }

    @_disfavoredOverload
    public init(wrappedValue: Value, _ key: String) where Value: RawRepresentable, Value.RawValue: _StorableValue {
        self.init(
            wrappedValue, key: key,
            coding: ({ $0.stored(forKey: $1).flatMap(Value.init) }, { $1.store($0.rawValue, forKey: $2) }))
    }

    public init<Wrapped: _StorableValue>(wrappedValue: Value = nil, _ key: String) where Value == Wrapped? {
        self.init(
            wrappedValue, key: key,
            coding: ({ ($0.stored(forKey: $1) as Wrapped?).map(Value.some) }, { $1.store($0, forKey: $2) }))
    }

    @_disfavoredOverload
    public init<Wrapped: RawRepresentable>(wrappedValue: Value = nil, _ key: String)
    where Value == Wrapped?, Wrapped.RawValue: _StorableValue {
        self.init(
            wrappedValue, key: key,
            coding: (
                { $0.stored(forKey: $1).flatMap(Wrapped.init).map(Value.some) }, { $1.store($0?.rawValue, forKey: $2) }
            ))
    }
}

extension AppStorage: ComparesAsInput {
    package func isSameInput(as other: AppStorage) -> Bool { key == other.key }
}

extension AppStorage: @unchecked Sendable where Value: Sendable {}

private final class StoredLocation<Value>: BindingLocation<Value> {
    let store: SettingsStore
    let key: String
    private let defaultValue: Value
    private let coding: AppStorage<Value>.Coding
    private let dependency: Dependency = Dependency()
    private let observation: AnyCancellable

    init(store: SettingsStore, key: String, defaultValue: Value, coding: AppStorage<Value>.Coding) {
        self.store = store
        self.key = key
        self.defaultValue = defaultValue
        self.coding = coding
        observation = store.observe(key) { [dependency] in dependency.didChange() }
    }

    override var value: Value {
        dependency.wasRead()
        return coding.read(store, key) ?? defaultValue
    }

    override func set(_ value: Value, transaction: Transaction) {
        withTransaction(transaction) { coding.write(value, store, key) }
    }
}

extension SettingsStore {
    fileprivate static let standard: SettingsStore = SettingsStore(url: standardURL(), report: Diagnostics.report)

    fileprivate func stored<Value: _StorableValue>(forKey key: String) -> Value? {
        func open<Stored: SettingValue>(_ type: Stored.Type) -> Value? { value(forKey: key, as: type) as? Value }
        return (Value.self as? any SettingValue.Type).flatMap { open($0) }
    }

    fileprivate func store<Value: _StorableValue>(_ value: Value?, forKey key: String) {
        if let value = value as? any SettingValue { set(value, forKey: key) } else { removeValue(forKey: key) }
    }
}

extension EnvironmentValues {
    private enum SettingsStoreKey: EnvironmentKey { static var defaultValue: SettingsStore? { nil } }

    /// Nil for the program's own.
    package var settingsStore: SettingsStore? {
        get { self[SettingsStoreKey.self] }
        set { self[SettingsStoreKey.self] = newValue }
    }
}
