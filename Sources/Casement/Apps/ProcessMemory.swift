internal import CHeap

/// What an app asks of the system's memory when it starts. Page faults are a sixth of a large window's start-up.
enum ProcessMemory {
    /// Has each thread's heap grow in large steps, and the main one go on in huge pages once it outgrows a small app.
    static func prepareForStart() {
        let (step, smallPart, pageSize) = (16 << 20, 1 << 20, Int(getpagesize()))
        mallopt(M_TOP_PAD, Int32(step))
        mallopt(M_MMAP_THRESHOLD, Int32(step))
        guard let block = malloc(smallPart) else { return }
        madvise(block + smallPart - Int(bitPattern: block) % pageSize, step, MADV_HUGEPAGE)
        free(block)
    }

    /// Gives back what starting has freed, and the unused part of the last huge page.
    static func didStart() { malloc_trim(0) }
}
