import Combine
import Testing

private struct Broken: Error, Equatable {}

@Suite struct PublisherTests {
    @Test func aPassthroughSubjectDropsWhatIsNotDemanded() {
        let subject = PassthroughSubject<Int, Never>()
        let recorder = Recorder(subject, demand: .max(1))
        [1, 2].forEach(subject.send)
        recorder.subscription?.request(.max(1))
        [3, 4].forEach(subject.send)
        #expect(recorder.values == [1, 3])
    }

    @Test func aCurrentValueSubjectKeepsTheLatestForLaterDemand() {
        let subject = CurrentValueSubject<Int, Never>(1)
        let recorder = Recorder(subject, demand: .max(1))
        subject.value = 2
        subject.value = 3
        recorder.subscription?.request(.unlimited)
        #expect(recorder.values == [1, 3])
    }

    @Test func aLateSubscriberGetsOnlyTheCompletion() {
        let subject = CurrentValueSubject<Int, Broken>(1)
        subject.send(completion: .failure(Broken()))
        subject.send(2)
        let recorder = Recorder(subject.map { $0 })
        #expect(recorder.values.isEmpty && subject.value == 1)
        #expect(recorder.completion == .failure(Broken()))
    }

    @Test func justWaitsForDemand() {
        let recorder = Recorder(Just(5), demand: .none)
        #expect(recorder.values.isEmpty && recorder.completion == nil)
        recorder.subscription?.request(.max(1))
        #expect(recorder.values == [5] && recorder.completion == .finished)
        #expect(Recorder(Empty<Int, Never>()).completion == .finished)
        #expect(Recorder(Empty<Int, Never>(completeImmediately: false)).completion == nil)
    }

    @Test func operatorsAgreeWithTheStandardLibrary() {
        let numbers = [1, 1, 2, 3, 3, 4, 1]
        let source = numbers.publisher.eraseToAnyPublisher()
        #expect(Recorder(source.map(\.description)).values == numbers.map(\.description))
        #expect(Recorder(source.compactMap { $0 > 2 ? -$0 : nil }).values == [-3, -3, -4])
        #expect(Recorder(source.filter { $0 != 1 }).values == numbers.filter { $0 != 1 })
        #expect(Recorder(source.removeDuplicates()).values == [1, 2, 3, 4, 1])
        #expect(Recorder(source.scan(0, +)).values.last == numbers.reduce(0, +))
        for count in 0...8 {
            #expect(Recorder(source.dropFirst(count)).values == Array(numbers.dropFirst(count)))
            #expect(Recorder(source.prefix(count)).values == Array(numbers.prefix(count)))
        }
    }

    @Test func firstStopsAnEndlessSource() {
        let recorder = Recorder((1...).publisher.first { $0 > 3 })
        #expect(recorder.values == [4] && recorder.completion == .finished)
    }

    @Test func mergedPublishersFinishTogether() {
        let (left, right) = (PassthroughSubject<Int, Never>(), PassthroughSubject<Int, Never>())
        let merged = Recorder(left.merge(with: right))
        let combined = Recorder(left.combineLatest(right, Just(100)).map { $0 + $1 + $2 })
        left.send(1)
        right.send(10)
        left.send(completion: .finished)
        right.send(20)
        #expect(merged.values == [1, 10, 20] && merged.completion == nil)
        #expect(combined.values == [111, 121] && combined.completion == nil)
        right.send(completion: .finished)
        #expect(merged.completion == .finished && combined.completion == .finished)
    }

    @Test func releasingTheCancellableFreesTheChain() {
        let subject = PassthroughSubject<Int, Never>()
        var bag = Set<AnyCancellable>()
        weak var captured: NSObject?
        do {
            let object = NSObject()
            captured = object
            subject.map { _ in object }.removeDuplicates().sink { _ in _ = object }.store(in: &bag)
        }
        subject.send(1)
        #expect(captured != nil)
        bag.removeAll()
        #expect(captured == nil)
    }

    @Test func aSinkMaySendAndCancel() {
        let subject = PassthroughSubject<Int, Never>()
        var (seen, subscription): ([Int], AnyCancellable?) = ([], nil)
        subscription = subject.sink {
            seen.append($0)
            if $0 == 3 { subscription?.cancel() }
            subject.send($0 + 1)
        }
        subject.send(1)
        #expect(seen == [1, 2, 3])
    }

    @Test func deliveriesFromManyThreadsNeverOverlap() {
        nonisolated(unsafe) let subjects = (0..<2).map { _ in PassthroughSubject<Int, Never>() }
        let recorder = Recorder(Publishers.MergeMany(subjects).scan(0, +))
        DispatchQueue.concurrentPerform(iterations: 4000) {
            subjects[$0 % 2].send(1)
            subjects[$0 % 2].sink { _ in }.cancel()
        }
        #expect(recorder.values == Array(1...4000))
    }

    @Test func notificationsArriveUntilCancelled() {
        let (center, name) = (NotificationCenter(), Notification.Name("ping"))
        let recorder = Recorder(center.publisher(for: name).map(\.name))
        center.post(name: name, object: nil)
        center.post(name: Notification.Name("other"), object: nil)
        recorder.subscription?.cancel()
        center.post(name: name, object: nil)
        #expect(recorder.values == [name])
    }

    @Test func offsetsFollowApplesExamples() {
        var letters = Array("ABcDefgHIJKlmNO")
        let lowercase = IndexSet(letters.indices.filter { letters[$0].isLowercase })
        letters.move(fromOffsets: lowercase, toOffset: 2)
        #expect(String(letters) == "ABcefglmDHIJKNO")
        letters.move(fromOffsets: [0], toOffset: letters.count)
        #expect(String(letters) == "BcefglmDHIJKNOA")
        var slice = [0, 1, 2, 3, 4][1...]
        slice.remove(atOffsets: [0, 2])
        #expect(slice == [2, 4])
    }
}
