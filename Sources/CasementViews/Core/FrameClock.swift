/// The one clock behind animation, carets and gestures. A test supplies its own time and moves it.
@MainActor package final class FrameClock {
    /// An action waiting for its time. Dropping the timer cancels it.
    package final class Timer {
        fileprivate let deadline: Double
        fileprivate let action: () -> Void

        fileprivate init(deadline: Double, action: @escaping () -> Void) {
            self.deadline = deadline
            self.action = action
        }
    }

    private struct Entry {
        weak var timer: Timer?
    }

    private let time: () -> Double
    private let dateOfZero: Date?
    private var entries: [Entry] = []

    /// Seconds since some fixed moment.
    package var now: Double { time() }
    package var date: Date { dateOfZero?.addingTimeInterval(now) ?? Date() }
    package var nextDeadline: Double? { entries.compactMap(\.timer?.deadline).min() }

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

    package func timer(after seconds: Double, action: @escaping () -> Void) -> Timer {
        let timer = Timer(deadline: now + seconds, action: action)
        entries.append(Entry(timer: timer))
        return timer
    }

    func fireTimers() {
        guard !entries.isEmpty else { return }
        let now = now
        let due = entries.filter { $0.timer?.deadline ?? .infinity <= now }
        entries.removeAll { $0.timer?.deadline ?? now <= now }
        for entry in due { entry.timer?.action() }
    }
}
