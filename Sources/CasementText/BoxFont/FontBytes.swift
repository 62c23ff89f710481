/// The big-endian bytes of a TrueType table.
struct FontBytes {
    private(set) var bytes: [UInt8] = []

    init(_ build: (inout FontBytes) -> Void) { build(&self) }

    /// Appends 16-bit fields, signed or not.
    mutating func words(_ values: Int...) { words(values) }

    mutating func words(_ values: [Int]) {
        for value in values { bytes += [UInt8(truncatingIfNeeded: value >> 8), UInt8(truncatingIfNeeded: value)] }
    }

    /// Appends 32-bit fields.
    mutating func longs(_ values: Int...) {
        for value in values { words(value >> 16, value) }
    }

    mutating func zeros(_ count: Int) { append(repeatElement(0, count: count)) }

    mutating func append(_ more: some Sequence<UInt8>) { bytes.append(contentsOf: more) }

    /// A font file: a directory of the tables, and then the tables, each padded to four bytes.
    static func file(tables: [String: FontBytes]) -> FontBytes {
        let sorted = tables.sorted { $0.key < $1.key }
        let depth = Int.bitWidth - 1 - sorted.count.leadingZeroBitCount
        return FontBytes { file in
            file.longs(0x1_0000)
            file.words(sorted.count, 16 << depth, depth, 16 * sorted.count - 16 << depth)
            var offset = 12 + 16 * sorted.count
            for (tag, table) in sorted {
                file.append(tag.utf8)
                file.longs(table.checksum, offset, table.bytes.count)
                offset += table.bytes.count + table.padding
            }
            for (_, table) in sorted {
                file.append(table.bytes)
                file.zeros(table.padding)
            }
        }
    }

    private var padding: Int { -bytes.count & 3 }

    private var checksum: Int { bytes.enumerated().reduce(0) { $0 + Int($1.element) << (24 - $1.offset % 4 * 8) } }
}
