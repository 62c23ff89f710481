internal import CHeap

/// What an app asks of the system's memory when it starts.
enum ProcessMemory {
    /// Has each thread's heap grow in large steps. Huge pages are no gain, as a first touch can take milliseconds.
    static func prepareForStart() {
        let step: Int32 = 16 << 20
        mallopt(M_TOP_PAD, step)
        mallopt(M_MMAP_THRESHOLD, step)
    }

    /// Gives back what starting has freed.
    static func didStart() { malloc_trim(0) }
}
