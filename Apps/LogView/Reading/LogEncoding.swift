/// How a log spells its text: as its byte-order mark says, or else in UTF-8.
struct LogEncoding: Sendable {
    private(set) var markLength: Int = 0
    /// For UTF-16, which of a unit's two bytes is the low one.
    private var lowByte: Int?

    init(start: [UInt8] = []) {
        if start.starts(with: [0xEF, 0xBB, 0xBF]) { markLength = 3 }
        if start.starts(with: [0xFF, 0xFE]) { (markLength, lowByte) = (2, 0) }
        if start.starts(with: [0xFE, 0xFF]) { (markLength, lowByte) = (2, 1) }
    }

    /// Where the last whole line ends, after its ending.
    func endOfLastLine(in bytes: [UInt8]) -> Int? {
        lowByte == nil ? Self.endOfLastLine(in: bytes) : Self.endOfLastLine(in: units(of: bytes)).map { 2 * $0 }
    }

    private static func endOfLastLine<Unit: BinaryInteger>(in units: [Unit]) -> Int? {
        // A CR at the very end may be half of a CRLF.
        let certain = units.dropLast(units.last == Unit(UInt8.carriageReturn) ? 1 : 0)
        return certain.lastIndex { $0 == UInt8.lineFeed || $0 == UInt8.carriageReturn }.map { $0 + 1 }
    }

    func utf8(from bytes: [UInt8]) -> [UInt8] {
        lowByte == nil ? bytes : Array(String(decoding: units(of: bytes), as: UTF16.self).utf8)
    }

    private func units(of bytes: [UInt8]) -> [UInt16] {
        let low = lowByte ?? 0
        return (0..<bytes.count / 2).map { UInt16(bytes[2 * $0 + low]) | UInt16(bytes[2 * $0 + 1 - low]) << 8 }
    }
}

extension UInt8 {
    static var lineFeed: UInt8 { 0x0A }
    static var carriageReturn: UInt8 { 0x0D }
}
