/// An object that announces its changes before it makes them.
public protocol ObservableObject: AnyObject {
    associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
    where ObjectWillChangePublisher.Failure == Never

    /// Signals before each change.
    var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
    /// Signals before each write to a `@Published` property, and when you call `send()`.
    public var objectWillChange: ObservableObjectPublisher { .shared(by: self) }
}

/// Signals that an object is about to change.
///
/// An object has no room for its default publisher, and needs none while nobody listens. So the subscribers own the
/// publisher, and the object finds it in a table of weak references, from which it removes itself.
public final class ObservableObjectPublisher: Publisher {
    public typealias Output = Void
    public typealias Failure = Never

    private struct Entry {
        /// Tells the owner from a later object at the same address.
        weak var owner: AnyObject?
        weak var publisher: ObservableObjectPublisher?
    }

    private static let table: Guarded<[ObjectIdentifier: Entry]> = Guarded([:])

    private let audience: Audience<Void, Never> = Audience()
    private var key: ObjectIdentifier?

    /// Creates a publisher for an object that declares its own `objectWillChange`.
    public init() {}

    deinit {
        guard let key else { return }
        Self.table.withLock { table in
            let successor = table[key]?.publisher
            if successor == nil { table[key] = nil }
            return successor
        }
    }

    public func receive<S: Subscriber<Void, Never>>(subscriber: S) {
        let outlet = Outlet(to: subscriber, keeping: .dropped)
        audience.add(outlet)
        outlet.hold(Cancellation { withExtendedLifetime(self) {} })
    }

    /// Signals the subscribers, on this thread.
    public func send() { audience.send(()) }

    /// The default publisher of `owner`, if anybody holds it.
    static func existing(for owner: AnyObject) -> ObservableObjectPublisher? {
        table.withLock { publisher(of: owner, in: $0) }
    }

    static func hasEntry(for key: ObjectIdentifier) -> Bool { table.withLock { $0[key] != nil } }

    fileprivate static func shared(by owner: AnyObject) -> ObservableObjectPublisher {
        table.withLock { table in
            if let known = publisher(of: owner, in: table) { return known }
            let publisher = ObservableObjectPublisher()
            publisher.key = ObjectIdentifier(owner)
            table[ObjectIdentifier(owner)] = Entry(owner: owner, publisher: publisher)
            return publisher
        }
    }

    private static func publisher(of owner: AnyObject, in table: [ObjectIdentifier: Entry])
        -> ObservableObjectPublisher?
    {
        guard let entry = table[ObjectIdentifier(owner)], entry.owner === owner else { return nil }
        return entry.publisher
    }
}
