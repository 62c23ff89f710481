import Foundation

/// Picks the lines that contain some text, in either case. Empty text picks them all.
struct LineFilter: Sendable {
    private let needle: [UInt8]
    /// The needle's letters beyond ASCII, in both cases, where those are equally long.
    private let letters: [(capital: [UInt8], small: [UInt8])]

    init(_ text: String) {
        needle = Array(text.lowercased().utf8)
        letters = Set(text.lowercased().unicodeScalars).filter { !$0.isASCII }
            .map { (Array($0.properties.uppercaseMapping.utf8), Array($0.utf8)) }
            .filter { $0 != $1 && $0.count == $1.count }
    }

    /// How many lines some UTF-8 has, and the positions among them of those that match.
    func apply(to text: [UInt8]) -> (lineCount: Int, matches: [Int]) {
        let text = needle.isEmpty ? text : lowercased(text)
        let lines = text.lineRanges
        guard !needle.isEmpty else { return (lines.count, Array(lines.indices)) }
        return text.withUnsafeBufferPointer { bytes in
            let matches = lines.indices.filter {
                UnsafeBufferPointer(rebasing: bytes[lines[$0]]).position(of: needle, from: 0) != nil
            }
            return (lines.count, matches)
        }
    }

    /// Lowers only the letters that can matter, which is dozens of times faster than `String.lowercased()`.
    private func lowercased(_ text: [UInt8]) -> [UInt8] {
        var text = text
        text.withUnsafeMutableBufferPointer { bytes in
            for index in bytes.indices { bytes[index] |= bytes[index] &- UInt8(ascii: "A") < 26 ? 0x20 : 0 }
            for (capital, small) in letters {
                var start = 0
                while let found = UnsafeBufferPointer(bytes).position(of: capital, from: start) {
                    start = bytes[found...].update(fromContentsOf: small)
                }
            }
        }
        return text
    }
}

extension [UInt8] {
    /// The lines, without their LF, CRLF or CR. The last needs no ending.
    var lineRanges: [Range<Int>] {
        withUnsafeBufferPointer { bytes in
            // Each kind of ending is sought again only once it has been passed.
            var (ranges, start, feed, carriageReturn) = ([Range<Int>](), 0, -1, -1)
            while start < bytes.count {
                if feed < start { feed = bytes.position(of: .lineFeed, from: start) ?? bytes.count }
                if carriageReturn < start {
                    carriageReturn = bytes.position(of: .carriageReturn, from: start) ?? bytes.count
                }
                let end = Swift.min(feed, carriageReturn)
                ranges.append(start..<end)
                start = end + (feed == end + 1 ? 2 : 1)
            }
            return ranges
        }
    }
}

extension UnsafeBufferPointer<UInt8> {
    fileprivate func position(of needle: [UInt8], from start: Int) -> Int? {
        var start = start
        while let found = position(of: needle[0], from: start), found + needle.count <= count {
            if let baseAddress, memcmp(baseAddress + found, needle, needle.count) == 0 { return found }
            start = found + 1
        }
        return nil
    }

    fileprivate func position(of byte: UInt8, from start: Int) -> Int? {
        guard let baseAddress, let found = memchr(baseAddress + start, Int32(byte), count - start) else { return nil }
        return UnsafeRawPointer(found) - UnsafeRawPointer(baseAddress)
    }
}
