import Combine
import Testing

@Suite struct TimingTests {
    let subject = PassthroughSubject<Int, Never>()
    let scheduler = ManualScheduler()

    /// Sends 1, 2, 3 and so on, with a pause after each.
    private func send(pauses: [Double]) {
        for (index, pause) in pauses.enumerated() {
            subject.send(index + 1)
            scheduler.advance(by: .seconds(pause))
        }
    }

    @Test func debounceDeliversWhatAPauseFollows() {
        let recorder = Recorder(subject.debounce(for: .milliseconds(500), scheduler: scheduler))
        send(pauses: [0.2, 0.6, 0.4, 0.4, 0.6, 0.1])
        #expect(recorder.values == [2, 5])
        recorder.subscription?.cancel()
        #expect(scheduler.timers.isEmpty)
    }

    @Test(arguments: [(true, [1, 4, 5, 6]), (false, [1, 2, 5, 6])])
    func throttleDeliversOneValueInEachInterval(latest: Bool, expected: [Int]) {
        let recorder = Recorder(subject.throttle(for: 1, scheduler: scheduler, latest: latest))
        send(pauses: [0, 0.3, 0.3, 0.6, 5, 0.1])
        #expect(recorder.values == expected)
        #expect(scheduler.timers.isEmpty)
    }

    @Test func delayKeepsTheOrder() {
        let recorder = Recorder(subject.delay(for: 1, scheduler: scheduler))
        send(pauses: [0, 0.5, 0.6])
        subject.send(completion: .finished)
        #expect(recorder.values == [1, 2] && recorder.completion == nil)
        scheduler.advance(by: 2)
        #expect(recorder.values == [1, 2, 3] && recorder.completion == .finished)
        #expect(scheduler.timers.isEmpty)
    }

    @Test func aQueueReceivesLaterAndInOrder() {
        let queue = DispatchQueue(label: "receiver")
        queue.suspend()
        let recorder = Recorder((1...50).publisher.receive(on: queue))
        #expect(recorder.values.isEmpty)
        queue.resume()
        queue.sync {}
        #expect(recorder.values == Array(1...50) && recorder.completion == .finished)
    }

    @Test @MainActor func theMainRunLoopTicks() async {
        var subscription: AnyCancellable?
        let count = await withCheckedContinuation { continuation in
            subscription = Timer.publish(every: 0.001, on: .main, in: .common).autoconnect()
                .scan(0) { count, _ in count + 1 }.first { $0 == 3 }
                .delay(for: 0.001, scheduler: DispatchQueue.main).receive(on: RunLoop.main)
                .sink { continuation.resume(returning: $0) }
        }
        subscription?.cancel()
        #expect(count == 3)
    }

    @Test func cancellingANewConnectionStopsAnAutoconnectedTimer() {
        let timer = Timer.publish(every: 0.001, on: .current, in: .default).autoconnect()
        let recorder = Recorder(timer)
        while recorder.values.count < 2, RunLoop.current.run(mode: .default, before: Date() + 0.01) {}
        let count = recorder.values.count
        timer.upstream.connect().cancel()
        RunLoop.current.run(until: Date() + 0.02)
        #expect(count >= 2 && recorder.values.count == count)
    }

    @Test func aTimerRunsOnlyWhileConnectedAndHeard() {
        let mode = RunLoop.Mode("timer test")
        let timer = Timer.publish(every: 100, on: .current, in: mode)
        var isTicking: Bool { RunLoop.current.run(mode: mode, before: Date()) }
        let subscription = timer.sink { _ in }
        #expect(!isTicking)
        _ = timer.connect()
        #expect(isTicking)
        subscription.cancel()
        #expect(!isTicking)
    }
}
