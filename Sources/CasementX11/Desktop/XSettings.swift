/// The values that a desktop's settings daemon publishes, in the XSETTINGS format.
struct XSettings: Equatable {
    var integers: [String: Int] = [:]
    var strings: [String: String] = [:]

    init() {}

    /// Keeps every setting up to the first that is malformed.
    init(parsing bytes: [UInt8]) {
        var reader = Reader(rest: bytes[...], isBigEndian: bytes.first == 1)
        // The header is the byte order, a serial number and the count.
        guard reader.take(8) != nil, let count = reader.number(size: 4) else { return }
        for _ in 0..<count {
            guard readSetting(from: &reader) else { return }
        }
    }

    private mutating func readSetting(from reader: inout Reader) -> Bool {
        guard let kind = reader.take(2)?.first, let name = reader.string(lengthSize: 2), reader.take(4) != nil
        else { return false }
        switch kind {
        case 0:
            guard let value = reader.number(size: 4) else { return false }
            integers[name] = Int(Int32(truncatingIfNeeded: value))
        case 1:
            guard let value = reader.string(lengthSize: 4) else { return false }
            strings[name] = value
        default:
            let isColor = kind == 2
            return isColor && reader.take(8) != nil
        }
        return true
    }

    private struct Reader {
        var rest: ArraySlice<UInt8>
        let isBigEndian: Bool

        mutating func take(_ count: Int) -> ArraySlice<UInt8>? {
            guard count <= rest.count else { return nil }
            defer { rest = rest.dropFirst(count) }
            return rest.prefix(count)
        }

        mutating func number(size: Int) -> Int? {
            guard let bytes = take(size) else { return nil }
            return (isBigEndian ? Array(bytes) : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
        }

        /// A length, then that many bytes, padded to a multiple of four.
        mutating func string(lengthSize: Int) -> String? {
            guard let length = number(size: lengthSize), let padded = take((length + 3) & ~3) else { return nil }
            return String(decoding: padded.prefix(length), as: UTF8.self)
        }
    }
}
