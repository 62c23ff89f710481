internal import CThreads
import CasementGraphics

/// A thread that works beside the one that starts it.
final class SideThread {
    private let work: () -> Void
    private var allowedCores: cpu_set_t = cpu_set_t()

    private init(_ work: @escaping () -> Void) { self.work = work }

    /// Starts it on another core, if there is one. Linux may otherwise have both threads share this core for
    /// milliseconds. Returns whether it could be made.
    @discardableResult static func start(_ work: @escaping @Sendable () -> Void) -> Bool {
        let (thread, size) = (SideThread(work), MemoryLayout<cpu_set_t>.size)
        var (attributes, id) = (pthread_attr_t(), pthread_t())
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setdetachstate(&attributes, Int32(PTHREAD_CREATE_DETACHED))
        sched_getaffinity(0, size, &thread.allowedCores)
        var otherCores = thread.allowedCores
        if removeCurrentCore(&otherCores) > 0 { pthread_attr_setaffinity_np(&attributes, size, &otherCores) }
        let context = Unmanaged.passRetained(thread)
        let status = pthread_create(
            &id, &attributes,
            { context in
                context.map { Unmanaged<SideThread>.fromOpaque($0).takeRetainedValue() }?.run()
                return nil
            }, context.toOpaque())
        if status != 0 { context.release() }
        return status == 0
    }

    private func run() {
        sched_setaffinity(0, MemoryLayout<cpu_set_t>.size, &allowedCores)
        work()
    }
}
