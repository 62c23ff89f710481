import CasementGraphics
import Synchronization

/// Shapes texts on another core while the main thread builds and measures the views that ask for them.
///
/// Fonts and Xft's state are lent to it, never shared: the main thread calls `stop` before it uses either. What has
/// not been shaped by then is shaped when it is asked for, so no result depends on how far the thread got.
package enum ShapingThread {
    /// A text that may be shaped ahead.
    final class Job: ExpectedText {
        private let engine: XftTextEngine
        private let spans: [TextSpan]
        private let isRightToLeft: Bool
        private let hasResult: Atomic<Bool> = Atomic(false)
        @exclusivity(unchecked) private var result: GlyphDraft?

        init(_ spans: [TextSpan], isRightToLeft: Bool, engine: XftTextEngine) {
            (self.spans, self.isRightToLeft, self.engine) = (spans, isRightToLeft, engine)
        }

        var isDone: Bool { hasResult.load(ordering: .acquiring) }

        var text: any ShapedText {
            if !isDone { ShapingThread.hurry(self) }
            guard isDone, let result else { return engine.shape(spans, isRightToLeft: isRightToLeft) }
            return BreakableText(result.finished, of: spans)
        }

        func run() {
            guard !isDone else { return }
            result = engine.draft(spans, isRightToLeft: isRightToLeft)
            hasResult.store(true, ordering: .releasing)
        }
    }

    /// Fewer texts are shaped sooner than a thread wakes.
    static let batchSize: Int = 64

    // Only the main thread touches these.
    @exclusivity(unchecked) nonisolated(unsafe) private static var batch: [Job] = []
    @exclusivity(unchecked) nonisolated(unsafe) private(set) static var queue: ShapingQueue?

    static func add(_ job: Job) {
        batch.append(job)
        guard batch.count == batchSize else { return }
        if queue == nil { queue = ShapingQueue() }
        handOverBatch()
    }

    private static func hurry(_ job: Job) {
        guard let queue else { return }
        if !batch.isEmpty { handOverBatch() }
        queue.hurry(job)
    }

    private static func handOverBatch() {
        queue?.add(batch)
        batch.removeAll(keepingCapacity: true)
    }

    /// Takes the fonts back. It waits for the one text that is being shaped, and drops the rest.
    package static func stop() {
        queue.take()?.stop()
        if !batch.isEmpty { batch.removeAll(keepingCapacity: true) }
    }
}
