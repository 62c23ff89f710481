import CasementGraphics

/// A text divided into blocks, which are shaped one by one. A block is a paragraph, or a part of a long one.
///
/// The text itself stays one `String`, because a `Binding` wants that after every key.
struct BlockedText {
    /// Shaping this much takes about a millisecond in the slowest scripts.
    static let longestBlock: Int = 2048

    /// If true, line breaks divide nothing.
    let isSingleLine: Bool
    private(set) var string: String = ""
    /// The bytes of each block, with its line break.
    private(set) var blocks: Partition = Partition()

    init(isSingleLine: Bool) { self.isSingleLine = isSingleLine }

    /// A block's bytes without its line break.
    func content(of index: Int) -> Range<Int> {
        isSingleLine ? blocks[index] : string.withBytes { $0.droppingLineBreak(from: blocks[index]) }
    }

    /// Whether the next block is of the same paragraph.
    func continues(after index: Int) -> Bool {
        index >= 0 && index + 1 < blocks.count && content(of: index) == blocks[index]
    }

    func firstBlock(ofParagraphWith index: Int) -> Int {
        if isSingleLine { return 0 }
        var first = index
        while continues(after: first - 1) { first -= 1 }
        return first
    }

    /// The paragraph round `offset`, without its line break.
    func paragraph(at offset: Int) -> Range<Int> {
        var last = blocks.index(at: offset)
        let first = firstBlock(ofParagraphWith: last)
        while continues(after: last) { last += 1 }
        return blocks[first].lowerBound..<content(of: last).upperBound
    }

    /// Moves the boundary between a block and the next.
    mutating func moveEnd(of index: Int, to offset: Int) {
        blocks.replace(
            index..<index + 2, with: [offset - blocks[index].lowerBound, blocks[index + 1].upperBound - offset])
    }

    /// Divides again only where the text differs. Returns the blocks that went and the lengths of those that came.
    mutating func update(to text: String) -> (removed: Range<Int>, lengths: [Int])? {
        let change = string.difference(to: text)
        string = text
        guard let change else { return nil }
        // The byte before the change may be a CR that now meets an LF.
        let first = blocks.index(at: change.old.lowerBound - 1)
        var last = blocks.index(at: change.old.upperBound)
        let lengths = text.withBytes { bytes in
            var (lengths, start): ([Int], Int) = ([], blocks[first].lowerBound)
            while true {
                let end = change.follow(blocks[last].upperBound)
                while let cut = nextCut(in: start..<end, of: bytes) {
                    lengths.append(cut - start)
                    start = cut
                }
                if last == blocks.count - 1 || end - start >= Self.longestBlock / 4 { return lengths + [end - start] }
                if start == end { return lengths }
                // What is left might not fill a line, so it joins the rest of its paragraph.
                last += 1
            }
        }
        blocks.replace(first..<last + 1, with: lengths)
        return (first..<last + 1, lengths)
    }

    /// Where the block that starts `range` ends; nil if nothing in `range` ends it.
    private func nextCut(in range: Range<Int>, of bytes: UnsafeBufferPointer<UInt8>) -> Int? {
        if !isSingleLine, let lineBreak = bytes.firstLineBreak(in: range.prefix(Self.longestBlock)) {
            return lineBreak.upperBound
        }
        guard range.count > Self.longestBlock else { return nil }
        var cut = range.lowerBound + Self.longestBlock / 2
        if let space = bytes[cut..<cut + Self.longestBlock / 8].firstIndex(of: UInt8(ascii: " ")) { cut = space + 1 }
        while UTF8.isContinuation(bytes[cut]) { cut += 1 }
        // Looking only at the block keeps a run of flags or accents from being read again for every cut.
        let withNextScalar = string[utf8: range.lowerBound..<cut + max((~bytes[cut]).leadingZeroBitCount, 1)]
        let wholeGraphemes = withNextScalar.dropLast().utf8.count
        return wholeGraphemes > 0 ? range.lowerBound + wholeGraphemes : cut
    }
}
