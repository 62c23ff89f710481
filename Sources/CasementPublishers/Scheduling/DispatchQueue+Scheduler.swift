extension DispatchQueue: Scheduler {
    public typealias SchedulerTimeType = SchedulerTime

    /// How a queue runs scheduled work.
    public struct SchedulerOptions: Sendable {
        /// The quality of service.
        public var qos: DispatchQoS

        /// Options with a quality of service.
        public init(qos: DispatchQoS = .unspecified) { self.qos = qos }
    }

    /// What Foundation's `Timer` makes of an interval that is not positive.
    private static let shortestInterval: TimeInterval = 0.0001

    public var now: SchedulerTime { .now }
    public var minimumTolerance: SchedulerTime.Stride { 0 }

    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        nonisolated(unsafe) let action = action
        async(qos: options?.qos ?? .unspecified) { action() }
    }

    public func schedule(
        after date: SchedulerTime, interval: SchedulerTime.Stride, tolerance: SchedulerTime.Stride,
        options: SchedulerOptions?, _ action: @escaping () -> Void
    ) -> any Cancellable {
        let timer = DispatchSource.makeTimerSource(queue: self)
        timer.schedule(
            deadline: .now() + now.distance(to: date).timerSeconds,
            repeating: max(interval.timerSeconds, Self.shortestInterval),
            leeway: .nanoseconds(Int(tolerance.timerSeconds * 1e9)))
        timer.setEventHandler(qos: options?.qos ?? .unspecified, handler: action)
        timer.activate()
        return AnyCancellable(timer.cancel)
    }
}
