import CasementGraphics

/// Where two texts differ: the bytes in `old` of the first became those in `new` of the second.
struct TextDifference {
    let old: Range<Int>
    let new: Range<Int>

    /// Where an offset in the first text belongs in the second.
    func follow(_ offset: Int) -> Int {
        offset >= old.upperBound ? offset + new.count - old.count : min(offset, new.upperBound)
    }
}

extension String {
    func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
        var copy = self
        return copy.withUTF8(body)
    }

    func replacing(utf8 range: Range<Int>, with replacement: String) -> String {
        var result = ""
        result.reserveCapacity(utf8.count - range.count + replacement.utf8.count)
        result += self[utf8: 0..<range.lowerBound]
        result += replacement
        result += self[utf8: range.upperBound..<utf8.count]
        return result
    }

    /// Nil if the bytes are the same. `==` would not do, because it equates spellings of different lengths.
    ///
    /// - Complexity: O(1) for two copies of one string, else O(*n*) at the speed of `memcmp`.
    func difference(to other: String) -> TextDifference? {
        withBytes { old in
            other.withBytes { new in
                guard let first = old.baseAddress, let second = new.baseAddress else {
                    return old.count == new.count ? nil : TextDifference(old: old.indices, new: new.indices)
                }
                if first == second, old.count == new.count { return nil }
                let shorter = Swift.min(old.count, new.count)
                let prefix = Self.matchingLength(upTo: shorter) { memcmp(first + $0, second + $0, $1) == 0 }
                if prefix == old.count, prefix == new.count { return nil }
                let suffix = Self.matchingLength(upTo: shorter - prefix) {
                    memcmp(first + old.count - $0 - $1, second + new.count - $0 - $1, $1) == 0
                }
                return TextDifference(old: prefix..<old.count - suffix, new: prefix..<new.count - suffix)
            }
        }
    }

    private static func matchingLength(upTo limit: Int, matches: (_ done: Int, _ count: Int) -> Bool) -> Int {
        var length = 0
        for step in [4096, 64, 1] {
            while length + step <= limit, matches(length, step) { length += step }
        }
        return length
    }
}
