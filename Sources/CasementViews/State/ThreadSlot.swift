/// A pointer that each thread has its own of.
struct ThreadSlot: Sendable {
    private var key: pthread_key_t = pthread_key_t()

    init() { pthread_key_create(&key, nil) }

    var pointer: UnsafeMutableRawPointer? { pthread_getspecific(key) }

    @inline(__always) func holding<Result>(_ pointer: UnsafeMutableRawPointer, _ body: () throws -> Result) rethrows
        -> Result
    {
        let outer = self.pointer
        pthread_setspecific(key, pointer)
        defer { pthread_setspecific(key, outer) }
        return try body()
    }
}
