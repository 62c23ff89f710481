/// The subscribers of a publisher that sends the same to all of them, in the order in which they came.
///
/// Each subscription keeps its audience alive.
final class Audience<Output, Failure: Error> {
    private struct State {
        var outlets: [Outlet<Output, Failure>] = []
        var completion: Subscribers.Completion<Failure>?
    }

    private let state: Guarded<State> = Guarded(State())

    var isEmpty: Bool { state.withLock { $0.outlets.isEmpty } }
    var isComplete: Bool { state.withLock { $0.completion != nil } }

    /// A subscriber that comes after the completion gets just that.
    func add(_ outlet: Outlet<Output, Failure>) {
        let completion = state.withLock { state in
            if state.completion == nil { state.outlets.append(outlet) }
            return state.completion
        }
        if let completion { return outlet.complete(completion) }
        outlet.hold(Cancellation { self.state.withLock { $0.outlets.removeAll { $0 === outlet } } })
    }

    /// Greets the subscriber with the current value, which nothing that another thread sends can overtake.
    func add(_ subscriber: some Subscriber<Output, Failure>, current: () -> Output) {
        let outlet = Outlet(to: subscriber, keeping: .latest)
        outlet.serially {
            add(outlet)
            outlet.send(current())
        }
    }

    func send(_ value: Output) {
        for outlet in state.withLock({ $0.outlets }) { outlet.send(value) }
    }

    func complete(_ completion: Subscribers.Completion<Failure>) {
        let outlets = state.withLock { state in
            state.completion = state.completion ?? completion
            return exchange(&state.outlets, with: [])
        }
        for outlet in outlets { outlet.complete(completion) }
    }
}
