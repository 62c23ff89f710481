import Foundation

/// Picks the lines that contain some text, in either case. Empty text picks them all.
struct LineFilter: Sendable {
    private let needle: [UInt8]
    private let isASCII: Bool

    init(_ text: String) {
        needle = Array(text.lowercased().utf8)
        isASCII = needle.allSatisfy { $0 < 0x80 }
    }

    /// How many lines some UTF-8 has, and the positions among them of those that match.
    func apply(to text: [UInt8]) -> (lineCount: Int, matches: [Int]) {
        let text = needle.isEmpty ? text : lowercased(text)
        let lines = text.lineRanges
        guard !needle.isEmpty else { return (lines.count, Array(lines.indices)) }
        return text.withUnsafeBufferPointer { bytes in
            (lines.count, lines.indices.filter { contains(UnsafeBufferPointer(rebasing: bytes[lines[$0]])) })
        }
    }

    private func lowercased(_ text: [UInt8]) -> [UInt8] {
        guard isASCII else { return Array(String(decoding: text, as: UTF8.self).lowercased().utf8) }
        var text = text
        text.withUnsafeMutableBufferPointer { bytes in
            for index in bytes.indices { bytes[index] |= bytes[index] &- UInt8(ascii: "A") < 26 ? 0x20 : 0 }
        }
        return text
    }

    private func contains(_ line: UnsafeBufferPointer<UInt8>) -> Bool {
        var start = 0
        while let found = line.position(of: needle[0], from: start), found + needle.count <= line.count {
            if let base = line.baseAddress, memcmp(base + found, needle, needle.count) == 0 { return true }
            start = found + 1
        }
        return false
    }
}

extension [UInt8] {
    /// The lines, without their LF or CRLF. The last needs no ending.
    var lineRanges: [Range<Int>] {
        withUnsafeBufferPointer { bytes in
            var (ranges, start) = ([Range<Int>](), 0)
            while start < bytes.count {
                let end = bytes.position(of: .lineFeed, from: start) ?? bytes.count
                ranges.append(start..<(end > start && bytes[end - 1] == .carriageReturn ? end - 1 : end))
                start = end + 1
            }
            return ranges
        }
    }
}

extension UnsafeBufferPointer<UInt8> {
    fileprivate func position(of byte: UInt8, from start: Int) -> Int? {
        guard let baseAddress, let found = memchr(baseAddress + start, Int32(byte), count - start) else { return nil }
        return UnsafeRawPointer(found) - UnsafeRawPointer(baseAddress)
    }
}
