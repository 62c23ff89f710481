import CasementGraphics

/// Hands jobs from the main thread to a thread of its own, which lives until `stop`.
final class ShapingQueue: @unchecked Sendable {
    /// How many more jobs are done before a waiting main thread is woken. Waking it for each would halve the pace.
    private static let lead: Int = 32

    /// Guards all the rest.
    private let condition: NSCondition = NSCondition()
    private var jobs: [ShapingThread.Job] = []
    private var next: Int = 0
    private var urgent: ShapingThread.Job?
    /// The value of `next` at which the main thread wants to be woken.
    private var goal: Int = .max
    private var isShaping: Bool = false
    private var isStopped: Bool = false

    /// Fails if no thread can be made.
    init?() {
        guard SideThread.start({ while let job = self.takeJob() { job.run() } }) else { return nil }
    }

    private var isIdle: Bool { !isShaping && urgent == nil && next == jobs.count }

    func add(_ more: [ShapingThread.Job]) {
        condition.withLock { jobs += more }
        condition.signal()
    }

    /// Has a job done next, and waits for it. Does nothing if the thread is idle: the caller is then quicker.
    func hurry(_ job: ShapingThread.Job) {
        condition.withLock {
            guard !isIdle else { return }
            (urgent, goal) = (job, next + Self.lead)
            while !job.isDone || next < goal && !isIdle { condition.wait() }
            goal = .max
        }
    }

    func waitUntilIdle() {
        condition.withLock { while !isIdle { condition.wait() } }
    }

    func stop() {
        condition.withLock {
            isStopped = true
            condition.signal()
            while isShaping { condition.wait() }
        }
    }

    private func takeJob() -> ShapingThread.Job? {
        condition.withLock {
            isShaping = false
            if isStopped || isIdle || next >= goal { condition.signal() }
            while isIdle, !isStopped { condition.wait() }
            guard !isStopped else { return nil }
            isShaping = true
            if let job = urgent.take() { return job }
            next += 1
            return jobs[next - 1]
        }
    }
}
