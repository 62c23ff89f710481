internal import CHeap

/// What an app asks of the system's memory when it starts. Page faults are a sixth of a large window's start-up.
enum ProcessMemory {
    private static let step: Int = 16 << 20
    private static let hugePageSize: Int = 2 << 20
    /// Fills the heap up to where a huge page can begin. It is never written, and so takes no memory.
    nonisolated(unsafe) private static var padding: UnsafeMutableRawPointer?

    /// Has each thread's heap grow in large steps, and the main one in huge pages.
    static func prepareForStart() {
        mallopt(M_TOP_PAD, Int32(step))
        mallopt(M_MMAP_THRESHOLD, Int32(step))
        guard let block = malloc(step - hugePageSize) else { return }
        let gap = hugePageSize - Int(bitPattern: block) % hugePageSize
        madvise(block + gap, step - 2 * hugePageSize, MADV_HUGEPAGE)
        padding = realloc(block, gap)
    }

    /// Gives back what starting has freed, and the unused part of the last huge page.
    static func didStart() { malloc_trim(0) }
}
