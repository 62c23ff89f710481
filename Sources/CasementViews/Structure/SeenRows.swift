/// Finds two rows with one id, from the hash that each row has anyway.
struct SeenRows {
    private typealias Entry = (hash: UInt32, offset: Int32)

    private static var vacant: Entry { (0, -1) }

    /// An open-addressed table, which is never more than half full.
    private var entries: [Entry]
    private var count: Int = 0

    /// After at least `capacity` different rows, it forgets them all and starts again.
    init(capacity: Int) {
        entries = Array(repeating: Self.vacant, count: 2 << (Int.bitWidth - (capacity - 1).leadingZeroBitCount))
    }

    /// Notes a row, and returns another offset at which its hash was seen. The data may have changed since.
    mutating func insert(_ identity: UInt64, at offset: Int) -> Int? {
        if count == entries.count / 2 { self = SeenRows(capacity: count) }
        let new: Entry = (UInt32(truncatingIfNeeded: identity >> 32), Int32(clamping: offset))
        var index = Int(truncatingIfNeeded: identity) & (entries.count - 1)
        while entries[index].offset >= 0, entries[index].hash != new.hash { index = (index + 1) & (entries.count - 1) }
        let old = exchange(&entries[index], with: new)
        if old.offset < 0 { count += 1 }
        return old.offset < 0 || old.offset == new.offset || old.offset == .max ? nil : Int(old.offset)
    }
}
