import CasementGraphics

/// Graphemes, words and paragraphs, in UTF-8 offsets. Each answer costs as much as the text that it passes over.
extension String {
    private enum Kind {
        case word, space, lineBreak, other
    }

    /// Marks of these scripts, from Hebrew to the Indic and Southeast Asian ones, are typed and erased one by one.
    private static let scriptsWithSeparateMarks: Range<UInt32> = 0x0590..<0x1E00

    /// The grapheme that holds the byte at `offset`: the first before the text's start, and none from its end on.
    func grapheme(at offset: Int) -> Range<Int> {
        guard offset < utf8.count, !isEmpty else { return utf8.count..<utf8.count }
        let end = index(after: index(utf8: Swift.max(offset, 0)))
        return utf8Offset(of: index(before: end))..<utf8Offset(of: end)
    }

    /// The first grapheme boundary from `offset` on.
    func boundary(from offset: Int) -> Int {
        let grapheme = grapheme(at: offset)
        return offset <= grapheme.lowerBound ? grapheme.lowerBound : grapheme.upperBound
    }

    /// Where the text that Backspace erases before `offset` starts.
    func backspaceStart(before offset: Int) -> Int {
        let start = grapheme(at: offset - 1).lowerBound
        let scalars = self[utf8: start..<offset].unicodeScalars
        guard let base = scalars.first, let last = scalars.last, Self.scriptsWithSeparateMarks.contains(base.value)
        else { return start }
        return offset - last.utf8.count
    }

    func wordStart(before offset: Int) -> Int {
        skipBack(from: skipBack(from: offset) { $0 != .word }) { $0 == .word }
    }

    func wordEnd(after offset: Int) -> Int {
        skipForward(from: skipForward(from: offset) { $0 != .word }) { $0 == .word }
    }

    /// What a double click selects: a word, a run of spaces, one other grapheme, or nothing at a line break.
    func word(at offset: Int) -> Range<Int> {
        guard offset < utf8.count else { return offset..<offset }
        switch kind(at: index(utf8: offset)) {
        case .lineBreak: return offset..<offset
        case .other: return grapheme(at: offset)
        case let kind: return skipBack(from: offset) { $0 == kind }..<skipForward(from: offset) { $0 == kind }
        }
    }

    private func skipForward(from offset: Int, while isSkipped: (Kind) -> Bool) -> Int {
        var place = index(utf8: offset)
        while place < endIndex, isSkipped(kind(at: place)) { formIndex(after: &place) }
        return utf8Offset(of: place)
    }

    private func skipBack(from offset: Int, while isSkipped: (Kind) -> Bool) -> Int {
        var place = index(utf8: offset)
        while place > startIndex, isSkipped(kind(at: index(before: place))) { formIndex(before: &place) }
        return utf8Offset(of: place)
    }

    private func kind(at place: Index) -> Kind {
        let character = self[place]
        if character.isLetter || character.isNumber || character == "_" { return .word }
        if character.isWhitespace { return character.isNewline ? .lineBreak : .space }
        return joinsWord(at: place) ? .word : .other
    }

    /// As in UAX #29, "don't" and "3.14" are one word each.
    private func joinsWord(at place: Index) -> Bool {
        guard place > startIndex, index(after: place) < endIndex else { return false }
        let (before, after) = (self[index(before: place)], self[index(after: place)])
        switch self[place] {
        case "'", "’": return before.isLetter && after.isLetter
        case ".", ",": return before.isNumber && after.isNumber
        default: return false
        }
    }
}
