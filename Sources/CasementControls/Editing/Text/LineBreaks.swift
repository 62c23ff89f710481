/// The line breaks in UTF-8 text: LF, VT, FF, CR, CR LF, U+0085, U+2028 and U+2029.
extension UnsafeBufferPointer<UInt8> {
    /// The bytes of the first line break that starts in `range`.
    func firstLineBreak(in range: Range<Int>) -> Range<Int>? {
        for offset in range {
            let byte = self[offset]
            guard byte <= 0x0D || byte >= 0xC2, case let length = lineBreakLength(at: offset), length > 0 else {
                continue
            }
            return offset..<offset + length
        }
        return nil
    }

    /// `range` without the line break at its end, if it has one.
    func droppingLineBreak(from range: Range<Int>) -> Range<Int> {
        let start = range.suffix(3).first { $0 + lineBreakLength(at: $0) == range.upperBound }
        return range.lowerBound..<(start ?? range.upperBound)
    }

    /// A copy in which each line break is what `replacement` gives for its length.
    func replacingLineBreaks(with replacement: (_ length: Int) -> String) -> [UInt8] {
        var (result, start): ([UInt8], Int) = ([], 0)
        result.reserveCapacity(count)
        while let lineBreak = firstLineBreak(in: start..<count) {
            result += self[start..<lineBreak.lowerBound]
            result += replacement(lineBreak.count).utf8
            start = lineBreak.upperBound
        }
        return result + self[start...]
    }

    private func lineBreakLength(at offset: Int) -> Int {
        switch self[offset] {
        case 0x0D where offset + 1 < count && self[offset + 1] == 0x0A: 2
        case 0x0A...0x0D: 1
        case 0xC2 where self[offset + 1] == 0x85: 2
        case 0xE2 where self[offset + 1] == 0x80 && self[offset + 2] | 1 == 0xA9: 3
        default: 0
        }
    }
}
