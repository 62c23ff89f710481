extension TestWindow {
    /// What the toolkit did. Counting it guards speed where timing would be flaky.
    public struct Work: Equatable, Sendable {
        /// Bodies and `ForEach` rows that ran.
        public var bodies: Int
        /// Sizes that containers and texts had to work out.
        public var measurements: Int
        public var pixelsPainted: Int

        public init(bodies: Int, measurements: Int, pixelsPainted: Int) {
            self.bodies = bodies
            self.measurements = measurements
            self.pixelsPainted = pixelsPainted
        }
    }

    /// The work that `change` causes, up to the frame that shows it.
    public func work(during change: () throws -> Void) rethrows -> Work {
        let before = workSoFar
        try change()
        let after = workSoFar
        return Work(
            bodies: after.bodies - before.bodies, measurements: after.measurements - before.measurements,
            pixelsPainted: after.pixelsPainted - before.pixelsPainted)
    }

    private var workSoFar: Work {
        refresh()
        session.connection.sync()
        refresh()
        return Work(
            bodies: session.graph.bodyEvaluations, measurements: LayoutWork.measurements,
            pixelsPainted: host.window.statistics.pixelsPainted)
    }
}
