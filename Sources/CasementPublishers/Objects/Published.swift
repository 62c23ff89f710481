/// A property of a class that announces each write before making it: on its object's `objectWillChange`, and with
/// the new value on `$property`.
@propertyWrapper public struct Published<Value> {
    /// Delivers the property's value to each new subscriber, and then each value that is about to be written.
    public struct Publisher: CasementPublishers.Publisher {
        public typealias Output = Value
        public typealias Failure = Never

        fileprivate let storage: Storage
        fileprivate weak var owner: AnyObject?

        public func receive<S: Subscriber<Value, Never>>(subscriber: S) {
            storage.audience.add(subscriber) { storage.value.withLock { $0 } }
        }
    }

    fileprivate final class Storage {
        let value: Guarded<Value>
        let audience: Audience<Value, Never> = Audience()
        /// What `assign(to:)` has connected to the property.
        let feeds: Guarded<[AnyCancellable]> = Guarded([])

        init(_ value: Value) { self.value = Guarded(value) }

        func write(_ newValue: Value, of owner: AnyObject?) {
            owner.flatMap(ObservableObjectPublisher.existing)?.send()
            audience.send(newValue)
            value.withLock { exchange(&$0, with: newValue) }
        }
    }

    private var storage: Storage

    /// Creates the property with its first value.
    public init(wrappedValue: Value) { storage = Storage(wrappedValue) }

    /// Creates the property with its first value.
    public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

    @available(*, unavailable, message: "@Published is only available on properties of classes")
    public var wrappedValue: Value {
        get { storage.value.withLock { $0 } }
        set { storage.write(newValue, of: nil) }
    }

    /// The publisher of the property's values. It can be set so that `assign(to: &$property)` compiles.
    public var projectedValue: Publisher {
        get { Publisher(storage: storage) }
        set { storage = newValue.storage }
    }

    /// How the compiler reads and writes the property.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped wrapped: ReferenceWritableKeyPath<Owner, Value>,
        storage wrapper: ReferenceWritableKeyPath<Owner, Self>
    ) -> Value {
        get { owner[keyPath: wrapper].storage.value.withLock { $0 } }
        set { owner[keyPath: wrapper].storage.write(newValue, of: owner) }
    }

    /// How the compiler reads and writes `$property`.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, projected projected: ReferenceWritableKeyPath<Owner, Publisher>,
        storage wrapper: ReferenceWritableKeyPath<Owner, Self>
    ) -> Publisher {
        get { Publisher(storage: owner[keyPath: wrapper].storage, owner: owner) }
        set {
            if newValue.storage !== owner[keyPath: wrapper].storage {
                owner[keyPath: wrapper].projectedValue = newValue
            }
        }
    }
}

extension Publisher where Failure == Never {
    /// Writes each value to a `@Published` property, for as long as its object lives.
    public func assign(to published: inout Published<Output>.Publisher) {
        let feed = sink { [weak storage = published.storage, weak owner = published.owner] in
            storage?.write($0, of: owner)
        }
        published.storage.feeds.withLock { $0.append(feed) }
    }
}
