/// What an app asks of the system's memory when it starts.
enum ProcessMemory {
    /// Has the heap go on in huge pages once it outgrows a small app. In small ones, a large window spends a tenth of
    /// its start-up on page faults.
    static func preferHugePages() {
        let (size, smallPart, pageSize) = (16 << 20, 1 << 20, Int(getpagesize()))
        // glibc maps the first block of this size apart. Once that is freed, it takes the next from the heap and keeps it
        // there, for later allocations to be cut from.
        for _ in 0..<2 {
            guard let block = malloc(size) else { return }
            madvise(block + smallPart - Int(bitPattern: block) % pageSize, size - smallPart, MADV_HUGEPAGE)
            free(block)
        }
    }
}
