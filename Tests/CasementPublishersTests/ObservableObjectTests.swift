import Testing

@testable import CasementPublishers

private class Counter: ObservableObject {
    @Published var count = 0
    @Published private(set) var label: String?

    func follow(_ source: some Publisher<Int, Never>) { source.map { "\($0)" }.assign(to: &$label) }
}

private final class NamedCounter: Counter {
    @Published var name = ""
}

private final class Manual: ObservableObject {}

@Suite struct ObservableObjectTests {
    @Test func signalsComeBeforeTheWrite() {
        let counter = Counter()
        var (log, bag): ([String], [AnyCancellable]) = ([], [])
        counter.objectWillChange.sink { log.append("will change from \(counter.count)") }.store(in: &bag)
        counter.$count.sink { log.append("\(counter.count) becomes \($0)") }.store(in: &bag)
        counter.count += 1
        #expect(log == ["0 becomes 0", "will change from 0", "0 becomes 1"])
        #expect(counter.count == 1)
    }

    @Test func subclassesShareOnePublisher() {
        let counter = NamedCounter()
        let recorder = Recorder(counter.objectWillChange)
        (counter.count, counter.name) = (1, "a")
        #expect(recorder.values.count == 2)
    }

    @Test func aClassNeedsNoPublishedProperty() {
        let (object, other) = (Manual(), Manual())
        let recorder = Recorder(object.objectWillChange)
        object.objectWillChange.send()
        other.objectWillChange.send()
        #expect(recorder.values.count == 1)
    }

    @Test func nothingIsKeptOnceNobodyListens() {
        let object = Manual()
        let subscription = object.objectWillChange.sink {}
        #expect(ObservableObjectPublisher.hasEntry(for: ObjectIdentifier(object)))
        subscription.cancel()
        object.objectWillChange.send()
        #expect(!ObservableObjectPublisher.hasEntry(for: ObjectIdentifier(object)))
    }

    @Test func anObjectAtAReusedAddressHasItsOwnSubscribers() {
        let recorders = (0..<50).map { _ in
            let object = Manual()
            defer { object.objectWillChange.send() }
            return Recorder(object.objectWillChange)
        }
        #expect(recorders.allSatisfy { $0.values.count == 1 })
        for recorder in recorders { recorder.subscription?.cancel() }
    }

    @Test func assigningToAPropertySignalsAndDoesNotKeepItsObject() {
        var counter: Counter? = Counter()
        weak let survivor = counter
        let recorder = counter.map { Recorder($0.objectWillChange) }
        if let counter { counter.follow(counter.$count) }
        counter?.count = 4
        #expect(counter?.label == "4")
        #expect(recorder?.values.count == 3)
        counter = nil
        #expect(survivor == nil)
    }
}
