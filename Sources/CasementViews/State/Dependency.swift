import Synchronization

/// Something that bodies read and that can change: it remembers its readers, and tells them once.
package final class Dependency: Sendable {
    fileprivate let readers: Mutex<[ObjectIdentifier: Reader]> = Mutex([:])

    package init() {}

    var hasReaders: Bool { readers.withLock { !$0.isEmpty } }

    /// Makes the body that is running on this thread, if any, a reader.
    package func wasRead() {
        guard let reader = Reader.current else { return }
        if readers.withLock({ $0.updateValue(reader, forKey: ObjectIdentifier(reader)) }) == nil {
            reader.dependencies.append(self)
        }
    }

    /// May be called on any thread.
    package func didChange(transaction: Transaction = .current) {
        let stale = readers.withLock { readers in
            defer { readers = [:] }
            return readers
        }
        for reader in stale.values { reader.inbox.post(reader, transaction: transaction) }
    }
}

/// An element as its dependencies know it. Only `inbox` is touched off the main actor.
final class Reader: @unchecked Sendable {
    /// Written so that the observations of the body's last run fire and so are dropped; they cannot be cancelled.
    @Observable fileprivate final class Sentinel {
        var generation: Int = 0
    }

    fileprivate static var current: Reader? {
        guard let element = RunningBody.element else { return nil }
        return MainActor.assumeIsolated { element.ownReader }
    }

    /// The kind of mistake that both a write in a body and the endless updates which may follow it are.
    static var restlessState: String { "restless state" }

    /// Called when the program changes state that some view reads.
    static func reportIfInBody() {
        guard RunningBody.element != nil else { return }
        Diagnostics.reportMistake(
            "state is written while a body runs; write it in an action, onChange or a task", kind: restlessState)
    }

    private(set) unowned(unsafe) var element: _Element?
    fileprivate let inbox: Inbox
    fileprivate var dependencies: [Dependency] = []
    fileprivate var sentinel: Sentinel?
    /// Observations from any other run of the body are void.
    fileprivate let generation: Atomic<Int> = Atomic(0)

    fileprivate init(element: _Element, inbox: Inbox) {
        self.element = element
        self.inbox = inbox
    }

    func detach() {
        forgetReads()
        element = nil
    }

    fileprivate func forgetReads() {
        for dependency in dependencies { dependency.readers.withLock { $0[ObjectIdentifier(self)] = nil } }
        dependencies.removeAll(keepingCapacity: true)
        let next = generation.add(1, ordering: .relaxed).newValue
        sentinel?.generation = next
    }
}

/// The element whose body the main actor is running. Thread-local storage would cost as much as a simple row.
@usableFromInline enum RunningBody {
    private static let thread: Atomic<pthread_t> = Atomic(0)
    /// Set it only inside `run`, to hand on to another element.
    @usableFromInline @exclusivity(unchecked) nonisolated(unsafe) static var running: Unmanaged<_Element>?

    /// Nil on other threads.
    static var element: _Element? {
        thread.load(ordering: .relaxed) == pthread_self() ? running?.takeUnretainedValue() : nil
    }

    @inline(__always) static func run<Result>(_ body: () -> Result, as element: _Element) -> Result {
        let outer = running
        if outer == nil { thread.store(pthread_self(), ordering: .relaxed) }
        running = .passUnretained(element)
        defer {
            running = outer
            if outer == nil { thread.store(0, ordering: .relaxed) }
        }
        return body()
    }
}

extension _Element {
    fileprivate final var ownReader: Reader {
        if let reader { return reader }
        let made = Reader(element: self, inbox: graph.inbox)
        reader = made
        parent?.hasChildThatReads = true
        return made
    }

    /// Runs `body`, and has the element refreshed when anything that it read changes.
    ///
    /// - Parameter isFresh: Whether to forget what earlier runs read. A closure that layout calls many times must not.
    package final func tracking<Result>(isFresh: Bool = true, _ body: () -> Result) -> Result {
        guard isMounted else { return body() }
        if isFresh { reader?.forgetReads() }
        // A sentinel costs more than most bodies, so only types that have been seen to observe something get one.
        if reader?.sentinel == nil, isOfObservingType { ownReader.sentinel = Reader.Sentinel() }
        return observing(body, sentinel: reader?.sentinel, onChange: observer)
    }

    /// Comes before a body that runs inside another element's `tracking`, which follows the observable objects for it.
    final func prepareToRun() {
        isDirty = false
        reader?.forgetReads()
    }

    /// Whether any element of this type has been seen to read an `@Observable` object.
    final var isOfObservingType: Bool {
        let types = graph.observingTypes
        return !types.isEmpty && types.contains(ObjectIdentifier(Self.self))
    }

    /// Not isolated, or the closure that it passes on would check its executor at each call.
    nonisolated private func observing<Result>(
        _ body: () -> Result, sentinel: Reader.Sentinel?, onChange: () -> @Sendable () -> Void
    ) -> Result {
        withObservationTracking(
            {
                _ = sentinel?.generation
                return RunningBody.run(body, as: self)
            }, onChange: onChange())
    }

    private func observer() -> @Sendable () -> Void {
        graph.observingTypes.insert(ObjectIdentifier(Self.self))
        let reader = ownReader
        let generation = reader.generation.load(ordering: .relaxed)
        return {
            if reader.generation.load(ordering: .relaxed) == generation {
                Reader.reportIfInBody()
                reader.inbox.post(reader, transaction: .current)
            }
        }
    }
}
