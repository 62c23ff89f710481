/// The one piece of future work of a timing operator. It ends with the operator's subscription.
final class Alarm<Context: Scheduler>: Cancellable {
    private struct State {
        var timer: (any Cancellable)?
        /// Tells a timer that fires just as it is replaced from its successor.
        var serialNumber: Int = 0
    }

    private let scheduler: Context
    private let tolerance: Context.SchedulerTimeType.Stride
    private let options: Context.SchedulerOptions?
    private let serially: (() -> Void) -> Void
    /// Nil once cancelled.
    private let state: Guarded<State?> = Guarded(State())

    init<Output, Failure>(
        on scheduler: Context, tolerance: Context.SchedulerTimeType.Stride? = nil,
        options: Context.SchedulerOptions? = nil, for outlet: Outlet<Output, Failure>
    ) {
        self.scheduler = scheduler
        self.tolerance = tolerance ?? scheduler.minimumTolerance
        self.options = options
        serially = outlet.serially
        outlet.hold(self)
    }

    /// Replaces the work. Call it from within the outlet's `serially`, where `action` will run too.
    func set(for date: Context.SchedulerTimeType, _ action: @escaping () -> Void) {
        guard let serialNumber = clear() else { return }
        // Only a repeating timer can be cancelled, so its first tick clears it.
        let timer = scheduler.schedule(after: date, interval: .seconds(1), tolerance: tolerance, options: options) {
            self.serially {
                if self.state.withLock({ $0?.serialNumber }) == serialNumber, self.clear() != nil { action() }
            }
        }
        if state.withLock({ $0?.timer = timer }) == nil { timer.cancel() }
    }

    func cancel() { state.withLock { $0.take() }?.timer?.cancel() }

    /// Stops the timer, and returns the serial number for the next.
    private func clear() -> Int? {
        let (timer, serialNumber) = state.withLock { state in
            state?.serialNumber += 1
            return (state?.timer.take(), state?.serialNumber)
        }
        timer?.cancel()
        return serialNumber
    }
}
