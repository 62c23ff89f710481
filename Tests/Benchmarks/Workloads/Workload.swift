import CasementTesting

/// What a workload's steps change, and its views read.
@MainActor @Observable final class Stage {
    var step: Int = 0
    var text: String = ""

    var isOdd: Bool { !step.isMultiple(of: 2) }
}

/// A feature, shown in a window at some size of input and then exercised step by step.
@MainActor struct Workload {
    typealias Action = @MainActor (TestWindow, Stage) throws -> Void

    /// Medians, in milliseconds.
    struct Times {
        var opening: Double
        var step: Double
        /// The part of a step that is not the X server's.
        var stepInProgram: Double
    }

    static let windowSize: CGSize = CGSize(width: 1200, height: 800)

    let name: String
    /// The smaller input; the larger is ten times this.
    let size: Int
    private let prepare: Action
    private let step: Action
    private let content: @MainActor (Int, Stage) -> AnyView

    /// Without an action, a step only changes `Stage.step`.
    init<Content: View>(
        _ name: String, size: Int, prepare: @escaping Action = { _, _ in },
        step: @escaping Action = { _, stage in stage.step += 1 },
        @ViewBuilder content: @escaping @MainActor (Int, Stage) -> Content
    ) {
        (self.name, self.size, self.prepare, self.step) = (name, size, prepare, step)
        self.content = { AnyView(content($0, $1)) }
    }

    func measure(size: Int, openings: Int = 3, steps: Int = 15) throws -> Times {
        var (openingTimes, stepTimes) = ([Double](), [(wall: Double, program: Double)]())
        for opening in 1...openings {
            let (stage, start) = (Stage(), now(CLOCK_MONOTONIC))
            let window = try TestWindow(width: Self.windowSize.width, height: Self.windowSize.height) {
                content(size, stage)
            }
            // Counting work waits for the server to finish.
            _ = window.work {}
            openingTimes.append(now(CLOCK_MONOTONIC) - start)
            guard opening == openings else { continue }
            _ = try window.work { try prepare(window, stage) }
            for _ in 0..<steps {
                let start = (wall: now(CLOCK_MONOTONIC), program: now(CLOCK_PROCESS_CPUTIME_ID))
                _ = try window.work { try step(window, stage) }
                stepTimes.append((now(CLOCK_MONOTONIC) - start.wall, now(CLOCK_PROCESS_CPUTIME_ID) - start.program))
            }
        }
        return Times(
            opening: median(openingTimes), step: median(stepTimes.map(\.wall)),
            stepInProgram: median(stepTimes.map(\.program)))
    }

    private func now(_ clock: clockid_t) -> Double {
        var time = timespec()
        clock_gettime(clock, &time)
        return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
    }

    private func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }
}

extension Workload {
    static let resize: Action = { window, stage in
        stage.step += 1
        try window.resize(width: windowSize.width - CGFloat(stage.step % 40) * 7, height: windowSize.height)
    }

    static let scroll: Action = { window, _ in try window.scroll(y: 60) }
    static let nextFrame: Action = { window, _ in try window.advance(by: .milliseconds(16)) }
    static let startAnimation: Action = { _, stage in withAnimation(.linear(duration: 100)) { stage.step = 1 } }

    static func click(x: CGFloat, y: CGFloat) -> Action { { window, _ in window.click(at: CGPoint(x: x, y: y)) } }
}
