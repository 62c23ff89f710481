/// The subscription behind every publisher here: it delivers to one subscriber, as far as that has asked.
///
/// Deliveries never overlap, whichever threads send. Cancelling does not wait for a delivery.
final class Outlet<Output, Failure: Error>: Subscription, @unchecked Sendable {
    /// What becomes of values that the subscriber has not asked for yet.
    enum Backlog {
        case dropped, latest, all
    }

    private struct State {
        let subscriber: any Subscriber<Output, Failure>
        var demand: Subscribers.Demand = .none
        var waiting: ArraySlice<Output> = []
        var completion: Subscribers.Completion<Failure>?
        var resources: [any Cancellable] = []
    }

    private let backlog: Backlog
    /// Nil once cancelled or complete.
    private let state: Guarded<State?>
    private let delivery: NSRecursiveLock = NSRecursiveLock()

    /// Hands the new subscription to `subscriber`.
    init(to subscriber: some Subscriber<Output, Failure>, keeping backlog: Backlog = .all) {
        self.backlog = backlog
        state = Guarded(State(subscriber: subscriber))
        subscriber.receive(subscription: self)
    }

    var isOpen: Bool { state.withLock { $0 != nil } }

    func send(_ value: Output) {
        serially {
            _ = state.withLock { state -> Output? in
                guard state?.completion == nil else { return nil }
                let isUnwanted = state.map { $0.demand <= .max($0.waiting.count) } ?? true
                if isUnwanted, backlog == .dropped { return nil }
                let replaced = isUnwanted && backlog == .latest ? state?.waiting.popLast() : nil
                state?.waiting.append(value)
                return replaced
            }
            deliver()
        }
    }

    /// A failure overtakes the values that are waiting; so does any completion, unless all values are kept.
    func complete(_ completion: Subscribers.Completion<Failure> = .finished) {
        serially {
            state.withLock { if $0?.completion == nil { $0?.completion = completion } }
            if case .finished = completion, backlog == .all { return deliver() }
            close()?.receive(completion: completion)
        }
    }

    func request(_ demand: Subscribers.Demand) {
        state.withLock { $0?.demand += demand }
        serially(deliver)
    }

    func cancel() { _ = close() }

    /// Cancels `resource` when the subscription ends, or now if it has.
    func hold(_ resource: any Cancellable) {
        if state.withLock({ $0?.resources.append(resource) }) == nil { resource.cancel() }
    }

    /// Runs `body` while no other thread delivers. Operators guard their own state with this.
    func serially(_ body: () -> Void) { delivery.withLock(body) }

    /// Takes all that `upstream` offers, until the subscription ends. By default, its completion is passed on.
    func listen<Input>(
        to upstream: some Publisher<Input, Failure>,
        completion: ((Subscribers.Completion<Failure>) -> Void)? = nil, value: @escaping (Input) -> Void
    ) {
        let sink = Subscribers.Sink<Input, Failure>(
            receiveCompletion: { end in self.serially { (completion ?? self.complete)(end) } },
            receiveValue: { input in self.serially { value(input) } })
        hold(sink)
        upstream.subscribe(sink)
    }

    private func deliver() {
        while let (subscriber, value) = state.withLock(Self.takeNext) {
            let more = subscriber.receive(value)
            if more > .none { state.withLock { $0?.demand += more } }
        }
        guard let completion = state.withLock({ $0?.waiting.isEmpty == true ? $0?.completion : nil }) else { return }
        close()?.receive(completion: completion)
    }

    private static func takeNext(from state: inout State?) -> (any Subscriber<Output, Failure>, Output)? {
        guard let subscriber = state?.subscriber, state?.demand != Subscribers.Demand.none,
            let value = state?.waiting.popFirst()
        else { return nil }
        state?.demand.spendOne()
        // A slice keeps what was popped from it alive.
        if state?.waiting.isEmpty == true { state?.waiting = [] }
        return (subscriber, value)
    }

    private func close() -> (any Subscriber<Output, Failure>)? {
        guard let last = state.withLock({ $0.take() }) else { return nil }
        for resource in last.resources { resource.cancel() }
        return last.subscriber
    }
}
