/// The one clock behind animation, carets and gestures. A test supplies its own time and moves it.
@MainActor package final class FrameClock {
    /// An action waiting for its time. Dropping the timer cancels it.
    package final class Timer {
        fileprivate let deadline: Double
        /// When the frame before it was made, if it must not fire sooner than a frame after that.
        fileprivate let previousFrame: Double?
        fileprivate let action: () -> Void

        fileprivate init(deadline: Double, previousFrame: Double?, action: @escaping () -> Void) {
            self.deadline = deadline
            self.previousFrame = previousFrame
            self.action = action
        }
    }

    /// Events, among them the server's receipt for each frame, do not move animations more often than this.
    package var frameInterval: Double = 0
    private var lastTick: Double = 0
    private let time: () -> Double
    private let dateOfZero: Date?
    private var entries: [Weak<Timer>] = []

    /// Seconds since some fixed moment.
    package var now: Double { time() }
    package var date: Date { dateOfZero?.addingTimeInterval(now) ?? Date() }

    /// A clock that tells the real time.
    package init() {
        let start = ContinuousClock.now
        time = { (ContinuousClock.now - start) / .seconds(1) }
        dateOfZero = nil
    }

    package init(startingAt date: Date, time: @escaping () -> Double) {
        self.time = time
        dateOfZero = date
    }

    func nextDeadline(frameInterval: () -> Double) -> Double? {
        entries.compactMap(\.object).map { timer in
            max(timer.deadline, timer.previousFrame.map { $0 + frameInterval() } ?? 0)
        }.min()
    }

    /// - Parameter isFrame: Whether it should also wait for the monitor's next frame.
    package func timer(after seconds: Double, isFrame: Bool = false, action: @escaping () -> Void) -> Timer {
        let timer = Timer(
            deadline: isFrame ? (now + seconds).nextUp : now + seconds, previousFrame: isFrame ? lastTick : nil,
            action: action)
        entries.append(Weak(timer))
        return timer
    }

    func fireTimers() {
        let now = now
        lastTick = now
        guard !entries.isEmpty else { return }
        func isDue(_ timer: Timer) -> Bool {
            timer.deadline <= now && timer.previousFrame.map { isFrameDue(after: $0, at: now) } ?? true
        }
        let due = entries.filter { $0.object.map(isDue) ?? false }
        entries.removeAll { $0.object.map(isDue) ?? true }
        for entry in due { entry.object?.action() }
    }

    /// The allowance is for an alarm that rings a little early.
    func isFrameDue(after previous: Double, at now: Double) -> Bool { now >= previous + 0.9 * frameInterval }
}
