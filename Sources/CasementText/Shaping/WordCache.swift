/// The glyphs of the words that one font has shaped. Copying them is much faster than shaping again.
struct WordCache {
    /// A book has about this many different words. When there are more, the cache starts again.
    private static var capacity: Int { 8192 }

    private var ranges: [ShortWord: Range<Int32>] = [:]
    /// One array for all the words, so that remembering one allocates nothing.
    private var glyphs: [ShapedGlyph] = []

    /// Returns false, and appends nothing, if the word is not known.
    func appendGlyphs(of word: ShortWord, to result: inout [ShapedGlyph]) -> Bool {
        guard let range = ranges[word] else { return false }
        glyphs.withUnsafeBufferPointer {
            result.append(contentsOf: UnsafeBufferPointer(rebasing: $0[Int(range.lowerBound)..<Int(range.upperBound)]))
        }
        return true
    }

    mutating func remember(_ shaped: ArraySlice<ShapedGlyph>, for word: ShortWord) {
        if ranges.count == Self.capacity { self = WordCache() }
        ranges[word] = Int32(glyphs.count)..<Int32(glyphs.count + shaped.count)
        glyphs += shaped
    }
}

/// Up to 16 bytes of text with no NUL, as a key that needs no allocation.
struct ShortWord: Hashable {
    private var low: UInt64 = 0
    private var high: UInt64 = 0

    init?(_ text: UTF8Text) {
        guard text.count <= 16 else { return nil }
        for byte in text { (high, low) = (high << 8 | low >> 56, low << 8 | UInt64(byte)) }
    }

    /// What `Dictionary` calls. `Hasher` would cost more than all the rest of a look-up.
    func _rawHashValue(seed: Int) -> Int {
        let product = (low ^ high &* 31 ^ UInt64(truncatingIfNeeded: seed)).multipliedFullWidth(
            by: 0x9E37_79B9_7F4A_7C15)
        return Int(truncatingIfNeeded: product.high ^ product.low)
    }
}
