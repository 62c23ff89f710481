extension Timer {
    /// A publisher of the date, every `interval` seconds once it is connected.
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode,
        options: RunLoop.SchedulerOptions? = nil
    ) -> TimerPublisher {
        TimerPublisher(interval: interval, tolerance: tolerance, runLoop: runLoop, mode: mode, options: options)
    }

    /// Delivers the date at intervals. It wakes the process only while it is connected and has a subscriber.
    public final class TimerPublisher: ConnectablePublisher {
        public typealias Output = Date
        public typealias Failure = Never

        private struct State {
            var isConnected: Bool = false
            var ticking: (any Cancellable)?
        }

        /// The seconds between dates.
        public let interval: TimeInterval
        /// How many seconds late a date may be.
        public let tolerance: TimeInterval?
        /// Where dates are delivered.
        public let runLoop: RunLoop
        /// The mode in which `runLoop` must run.
        public let mode: RunLoop.Mode
        private let audience: Audience<Date, Never> = Audience()
        private let state: Guarded<State> = Guarded(State())

        /// Creates a timer that is not yet connected.
        public init(
            interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
            options: RunLoop.SchedulerOptions? = nil
        ) {
            (self.interval, self.tolerance, self.runLoop, self.mode) = (interval, tolerance, runLoop, mode)
        }

        public func receive<S: Subscriber<Date, Never>>(subscriber: S) {
            let outlet = Outlet(to: subscriber, keeping: .dropped)
            audience.add(outlet)
            outlet.hold(Cancellation { self.update() })
            update()
        }

        /// Cancelling any connection stops the timer, whoever else has connected it.
        public func connect() -> any Cancellable {
            update(isConnected: true)
            return Cancellation { self.update(isConnected: false) }
        }

        private func update(isConnected: Bool? = nil) {
            state.withLock { state -> (any Cancellable)? in
                state.isConnected = isConnected ?? state.isConnected
                guard state.isConnected, !audience.isEmpty else { return state.ticking.take() }
                state.ticking = state.ticking ?? startTicking()
                return nil
            }?.cancel()
        }

        private func startTicking() -> any Cancellable {
            runLoop.repeating(
                from: runLoop.now.advanced(by: .seconds(interval)), interval: .seconds(interval),
                tolerance: .seconds(tolerance ?? 0), mode: mode
            ) { [audience] in audience.send(Date()) }
        }
    }
}
