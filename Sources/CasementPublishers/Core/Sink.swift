extension Subscribers {
    /// Asks for every value, and passes each to a closure.
    public final class Sink<Input, Failure: Error>: Subscriber, Cancellable {
        private struct State {
            let receiveCompletion: (Completion<Failure>) -> Void
            let receiveValue: (Input) -> Void
            var subscription: (any Subscription)?
        }

        /// Nil once cancelled or complete.
        private let state: Guarded<State?>

        /// Both closures are released on completion or cancellation.
        public init(receiveCompletion: @escaping (Completion<Failure>) -> Void, receiveValue: @escaping (Input) -> Void)
        {
            state = Guarded(State(receiveCompletion: receiveCompletion, receiveValue: receiveValue))
        }

        public func receive(subscription: any Subscription) {
            let isAccepted = state.withLock { state in
                guard state != nil, state?.subscription == nil else { return false }
                state?.subscription = subscription
                return true
            }
            if isAccepted { subscription.request(.unlimited) } else { subscription.cancel() }
        }

        public func receive(_ input: Input) -> Demand {
            state.withLock { $0?.receiveValue }?(input)
            return .none
        }

        public func receive(completion: Completion<Failure>) {
            state.withLock { $0.take() }?.receiveCompletion(completion)
        }

        public func cancel() { state.withLock { $0.take() }?.subscription?.cancel() }
    }
}

extension Publisher {
    /// Passes each value and the completion to closures, until the result is cancelled or released.
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let sink = Subscribers.Sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
        subscribe(sink)
        return AnyCancellable(sink)
    }

    /// Sends all that this publisher delivers to `subject`, until the result is cancelled or released.
    public func subscribe(_ subject: some Subject<Output, Failure>) -> AnyCancellable {
        sink(receiveCompletion: subject.send(completion:), receiveValue: subject.send)
    }
}

extension Publisher where Failure == Never {
    /// Passes each value to a closure, until the result is cancelled or released.
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }

    /// Writes each value to a property of `object`, which it keeps until the result is cancelled or released.
    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        sink { object[keyPath: keyPath] = $0 }
    }
}
