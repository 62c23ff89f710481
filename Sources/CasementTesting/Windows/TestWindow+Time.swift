extension TestWindow {
    /// Moves the toolkit's clock, which drives animations, carets and gestures. It does not move `Task.sleep`.
    public func advance(by duration: Duration) throws {
        guard duration >= .zero else { throw TestFailure("The clock cannot go back by \(duration).") }
        refresh()
        let end = time.value + duration / .seconds(1)
        while let next = session.graph.nextDeadline(frameInterval: 1.0 / 60), next < end {
            time.value = max(next, time.value.nextUp)
            session.graph.update()
        }
        time.value = end
        refresh()
    }

    /// Lets the tasks and main-queue work that are ready run, and those that they start, and shows what they change.
    public func settle() async throws {
        // Each turn lets a task pass one suspension, so a few turns without a change mean that none is ready.
        var quietTurns = 0
        for _ in 0..<10_000 where quietTurns < 20 {
            let before = session.graph.bodyEvaluations
            await withCheckedContinuation { continuation in DispatchQueue.main.async { continuation.resume() } }
            refresh()
            quietTurns = session.graph.bodyEvaluations == before ? quietTurns + 1 : 0
        }
        guard quietTurns > 0 else { throw TestFailure("The views did not stop changing.") }
    }

    /// Lets tasks run, in real time, until `condition` holds. A `TestFailure` that it throws counts as "not yet".
    public func wait(timeout: Duration = .seconds(60), until condition: @MainActor () throws -> Bool) async throws {
        // Counting pauses instead of reading the clock forgives the time that other tests hold the main actor.
        let pause = Duration.milliseconds(2)
        var reason = ""
        for _ in 0...Int(timeout / pause) {
            refresh()
            do {
                if try condition() { return }
            } catch let failure as TestFailure {
                reason = " \(failure)"
            }
            try await Task.sleep(for: pause)
        }
        throw TestFailure("The condition did not hold within \(timeout).\(reason)")
    }
}
