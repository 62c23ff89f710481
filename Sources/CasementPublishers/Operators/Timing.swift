extension Publisher {
    /// Delivers values and the completion on `scheduler`.
    public func receive<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.ReceiveOn<Self, S>
    {
        Publishers.ReceiveOn(upstream: self, scheduler: scheduler, options: options)
    }

    /// Delivers a value once `dueTime` has passed without another. A completion drops the value that is waiting.
    public func debounce<S: Scheduler>(
        for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
    ) -> Publishers.Debounce<Self, S> {
        Publishers.Debounce(upstream: self, dueTime: dueTime, scheduler: scheduler, options: options)
    }

    /// Delivers the first value at once, and then at most one in each `interval`: its latest, or else its first.
    public func throttle<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool
    ) -> Publishers.Throttle<Self, S> {
        Publishers.Throttle(upstream: self, interval: interval, scheduler: scheduler, latest: latest)
    }

    /// Delivers values and the completion `interval` later, in their order.
    public func delay<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil, scheduler: S,
        options: S.SchedulerOptions? = nil
    ) -> Publishers.Delay<Self, S> {
        Publishers.Delay(
            upstream: self, interval: interval, tolerance: tolerance, scheduler: scheduler, options: options)
    }
}

extension Publishers {
    /// The result of `receive(on:options:)`.
    public struct ReceiveOn<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        let upstream: Upstream
        let scheduler: Context
        let options: Context.SchedulerOptions?

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream) { completion in
                scheduler.schedule(options: options) { outlet.complete(completion) }
            } value: { value in
                scheduler.schedule(options: options) { outlet.send(value) }
            }
        }
    }

    /// The result of `debounce(for:scheduler:options:)`.
    public struct Debounce<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        let upstream: Upstream
        let dueTime: Context.SchedulerTimeType.Stride
        let scheduler: Context
        let options: Context.SchedulerOptions?

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            let alarm = Alarm(on: scheduler, options: options, for: outlet)
            outlet.listen(to: upstream) { completion in
                alarm.set(for: scheduler.now) { outlet.complete(completion) }
            } value: { value in
                alarm.set(for: scheduler.now.advanced(by: dueTime)) { outlet.send(value) }
            }
        }
    }

    /// The result of `throttle(for:scheduler:latest:)`.
    public struct Throttle<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        let upstream: Upstream
        let interval: Context.SchedulerTimeType.Stride
        let scheduler: Context
        let latest: Bool

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            let alarm = Alarm(on: scheduler, for: outlet)
            var waiting: [Output] = []
            var lastTurn: Context.SchedulerTimeType?

            func release() {
                lastTurn = scheduler.now
                let value = waiting.removeFirst()
                if !waiting.isEmpty { alarm.set(for: scheduler.now.advanced(by: interval), release) }
                outlet.send(value)
            }

            outlet.listen(to: upstream) { completion in
                alarm.set(for: scheduler.now) {
                    waiting.forEach(outlet.send)
                    outlet.complete(completion)
                }
            } value: { value in
                if waiting.isEmpty { alarm.set(for: lastTurn?.advanced(by: interval) ?? scheduler.now, release) }
                // A value whose turn has come only waits for the scheduler, so a later one cannot displace it.
                let isDue = lastTurn.map { $0.advanced(by: interval) <= scheduler.now } ?? true
                if waiting.count < (isDue ? 2 : 1) {
                    waiting.append(value)
                } else if latest {
                    waiting[waiting.count - 1] = value
                }
            }
        }
    }

    /// The result of `delay(for:tolerance:scheduler:options:)`.
    public struct Delay<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        let upstream: Upstream
        let interval: Context.SchedulerTimeType.Stride
        let tolerance: Context.SchedulerTimeType.Stride?
        let scheduler: Context
        let options: Context.SchedulerOptions?

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            let alarm = Alarm(on: scheduler, tolerance: tolerance, options: options, for: outlet)
            var queue: ArraySlice<(due: Context.SchedulerTimeType, deliver: () -> Void)> = []

            func deliverDue() {
                while let next = queue.first, next.due <= scheduler.now { queue.removeFirst().deliver() }
                if let next = queue.first { alarm.set(for: next.due, deliverDue) } else { queue = [] }
            }

            func postpone(_ deliver: @escaping () -> Void) {
                let due = scheduler.now.advanced(by: interval)
                queue.append((due, deliver))
                if queue.count == 1 { alarm.set(for: due, deliverDue) }
            }

            outlet.listen(to: upstream) { completion in
                postpone { outlet.complete(completion) }
            } value: { value in
                postpone { outlet.send(value) }
            }
        }
    }
}
