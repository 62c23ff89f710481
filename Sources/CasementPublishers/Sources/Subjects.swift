/// A publisher that its user feeds.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    /// Delivers a value to the subscribers.
    func send(_ value: Output)
    /// Ends the subject, for present and future subscribers.
    func send(completion: Subscribers.Completion<Failure>)
}

extension Subject where Output == Void {
    /// Signals the subscribers.
    public func send() { send(()) }
}

/// Delivers each value to the subscribers that want one at that moment.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
    private let audience: Audience<Output, Failure> = Audience()

    /// Creates a subject with no subscribers.
    public init() {}

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
        audience.add(Outlet(to: subscriber, keeping: .dropped))
    }

    public func send(_ value: Output) { audience.send(value) }
    public func send(completion: Subscribers.Completion<Failure>) { audience.complete(completion) }
}

/// Holds a value, and delivers it to each new subscriber and whenever it is set.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
    private let audience: Audience<Output, Failure> = Audience()
    private let current: Guarded<Output>

    /// Creates a subject that holds `value`.
    public init(_ value: Output) { current = Guarded(value) }

    /// The latest value. Setting it sends it.
    public var value: Output {
        get { current.withLock { $0 } }
        set { send(newValue) }
    }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) { audience.add(subscriber) { value } }

    public func send(_ value: Output) {
        guard !audience.isComplete else { return }
        current.withLock { exchange(&$0, with: value) }
        audience.send(value)
    }

    public func send(completion: Subscribers.Completion<Failure>) { audience.complete(completion) }
}
