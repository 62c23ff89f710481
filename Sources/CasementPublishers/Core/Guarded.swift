import Synchronization

/// A value behind a lock. Combine's values and closures are not `Sendable`, so `Mutex` alone would refuse them.
///
/// A `body` must not run a user's code, and so must not release a user's closure or object: it returns them instead.
struct Guarded<Value>: ~Copyable, @unchecked Sendable {
    struct Unchecked<Wrapped>: @unchecked Sendable {
        var value: Wrapped
    }

    private let mutex: Mutex<Unchecked<Value>>

    init(_ value: Value) { mutex = Mutex(Unchecked(value: value)) }

    @discardableResult func withLock<Result>(_ body: (inout Value) -> Result) -> Result {
        mutex.withLock { Unchecked(value: body(&$0.value)) }.value
    }
}
