import CasementGraphics

/// Shapes texts on another core while the main thread goes on building the views that will ask for them.
///
/// Fonts and Xft's state are lent to it, never shared: the main thread calls `stop` before it uses either. What has
/// not been shaped by then is shaped when it is asked for, so no result depends on how far the thread got.
package enum ShapingThread {
    /// A text that may be shaped ahead.
    final class Job: ExpectedText {
        private let engine: XftTextEngine
        private let spans: [TextSpan]
        private let isRightToLeft: Bool
        @exclusivity(unchecked) private(set) var result: (any ShapedText)?

        init(_ spans: [TextSpan], isRightToLeft: Bool, engine: XftTextEngine) {
            (self.spans, self.isRightToLeft, self.engine) = (spans, isRightToLeft, engine)
        }

        var text: any ShapedText {
            stop()
            return result ?? engine.shape(spans, isRightToLeft: isRightToLeft)
        }

        fileprivate func run() { result = engine.shapeOnThisThread(spans, isRightToLeft: isRightToLeft) }
    }

    /// `condition` guards all that changes.
    private final class Run: @unchecked Sendable {
        private let condition: NSCondition = NSCondition()
        private var jobs: [Job] = []
        private var next: Int = 0
        private var isStopped: Bool = false
        private var isShaping: Bool = false

        init() {
            SideThread.start {
                while let job = self.takeJob() { job.run() }
            }
        }

        func add(_ more: [Job]) {
            condition.withLock { jobs += more }
            condition.signal()
        }

        func stop() {
            condition.withLock {
                isStopped = true
                condition.signal()
                while isShaping { condition.wait() }
                jobs = []
            }
        }

        func waitUntilIdle() {
            condition.withLock { while isShaping || next < jobs.count { condition.wait() } }
        }

        private func takeJob() -> Job? {
            condition.withLock {
                isShaping = false
                if isStopped || next == jobs.count { condition.signal() }
                while next == jobs.count, !isStopped { condition.wait() }
                guard !isStopped else { return nil }
                (isShaping, next) = (true, next + 1)
                return jobs[next - 1]
            }
        }
    }

    /// Fewer texts are shaped sooner than a thread wakes.
    static let batchSize: Int = 64

    // Only the main thread touches these.
    @exclusivity(unchecked) nonisolated(unsafe) private static var batch: [Job] = []
    @exclusivity(unchecked) nonisolated(unsafe) private static var run: Run?

    static func add(_ job: Job) {
        batch.append(job)
        guard batch.count == batchSize else { return }
        if run == nil { run = Run() }
        run?.add(batch)
        batch.removeAll(keepingCapacity: true)
    }

    /// For tests.
    static func waitUntilIdle() { run?.waitUntilIdle() }

    /// Takes the fonts back. It waits for the one text that is being shaped, and drops the rest.
    package static func stop() {
        run.take()?.stop()
        if !batch.isEmpty { batch.removeAll(keepingCapacity: true) }
    }
}
