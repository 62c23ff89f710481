import Combine

/// Keeps what a publisher delivers.
final class Recorder<Input, Failure: Error>: Subscriber {
    private let demand: Subscribers.Demand
    private(set) var subscription: (any Subscription)?
    private(set) var values: [Input] = []
    private(set) var completion: Subscribers.Completion<Failure>?

    init(_ publisher: some Publisher<Input, Failure>, demand: Subscribers.Demand = .unlimited) {
        self.demand = demand
        publisher.subscribe(self)
    }

    func receive(subscription: any Subscription) {
        self.subscription = subscription
        subscription.request(demand)
    }

    func receive(_ input: Input) -> Subscribers.Demand {
        values.append(input)
        return .none
    }

    func receive(completion: Subscribers.Completion<Failure>) { self.completion = completion }
}

/// A scheduler whose time moves only when told to.
final class ManualScheduler: Scheduler {
    typealias SchedulerOptions = Never

    private(set) var now = DispatchQueue.main.now
    private(set) var timers: [UUID: (due: SchedulerTime, action: () -> Void)] = [:]
    let minimumTolerance: SchedulerTime.Stride = 0

    func schedule(options: Never?, _ action: @escaping () -> Void) { timers[UUID()] = (now, action) }

    func schedule(
        after date: SchedulerTime, interval: SchedulerTime.Stride, tolerance: SchedulerTime.Stride, options: Never?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        let id = UUID()
        timers[id] = (date, action)
        return AnyCancellable { self.timers[id] = nil }
    }

    func advance(by stride: SchedulerTime.Stride) {
        let end = now.advanced(by: stride)
        while let (id, timer) = timers.min(by: { $0.value.due < $1.value.due }), timer.due <= end {
            (now, timers[id]) = (max(now, timer.due), nil)
            timer.action()
        }
        now = end
    }
}
