/// The main run loop's work goes to the main queue, which that loop serves, and which is also served where no run
/// loop runs, as under Swift Testing.
extension RunLoop: Scheduler {
    public typealias SchedulerTimeType = SchedulerTime

    /// A run loop has no options.
    public struct SchedulerOptions: Sendable {}

    public var now: SchedulerTime { .now }
    public var minimumTolerance: SchedulerTime.Stride { 0 }

    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        if self === RunLoop.main { return DispatchQueue.main.schedule(options: nil, action) }
        nonisolated(unsafe) let action = action
        perform { action() }
        // A block alone does not wake a sleeping run loop.
        add(Timer(timeInterval: 0, repeats: false) { _ in }, forMode: .default)
    }

    public func schedule(
        after date: SchedulerTime, interval: SchedulerTime.Stride, tolerance: SchedulerTime.Stride,
        options: SchedulerOptions?, _ action: @escaping () -> Void
    ) -> any Cancellable {
        repeating(from: date, interval: interval, tolerance: tolerance, mode: .default, action)
    }

    func repeating(
        from date: SchedulerTime, interval: SchedulerTime.Stride, tolerance: SchedulerTime.Stride, mode: Mode,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        if self === RunLoop.main, mode == .default || mode == .common {
            return DispatchQueue.main.schedule(
                after: date, interval: interval, tolerance: tolerance, options: nil, action)
        }
        nonisolated(unsafe) let action = action
        let start = Date(timeIntervalSinceNow: now.distance(to: date).timerSeconds)
        let timer = Timer(fire: start, interval: interval.timerSeconds, repeats: true) { _ in action() }
        timer.tolerance = tolerance.timerSeconds
        add(timer, forMode: mode)
        return AnyCancellable(timer.invalidate)
    }
}
