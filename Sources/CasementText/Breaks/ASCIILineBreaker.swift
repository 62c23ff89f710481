/// The part of Unicode's line breaking (UAX #14) that plain ASCII needs, so that most programs never start ICU.
enum ASCIILineBreaker {
    /// The standard's line breaking classes.
    private enum Kind: UInt8 {
        case letter, digit, space, hardBreak, quote, hyphen, breakAfter, exclamation
        case opening, closingBracket, closingBrace, separator, slash, affix

        init(_ byte: UInt8) {
            switch Unicode.Scalar(byte) {
            case "0"..."9": self = .digit
            case " ": self = .space
            case "\n"..."\r": self = .hardBreak
            case "\"", "'": self = .quote
            case "-": self = .hyphen
            case "\t", "|": self = .breakAfter
            case "!", "?": self = .exclamation
            case "(", "[", "{": self = .opening
            case ")", "]": self = .closingBracket
            case "}": self = .closingBrace
            case ",", ".", ":", ";": self = .separator
            case "/": self = .slash
            case "$", "%", "+", "\\": self = .affix
            default: self = .letter
            }
        }
    }

    private static let kinds: [Kind] = (0...127).map(Kind.init)

    /// Whether the text has only printable ASCII, tabs and line ends.
    static func handles(_ text: UTF8Text) -> Bool {
        // With no branch, many bytes are tested at a time.
        text.reduce(0 as UInt8) { $0 | ($1 &- 0x20 < 0x5F ? 0 : 1) & ($1 &- 0x09 < 5 ? 0 : 1) } == 0
    }

    /// The offsets inside `text` where a line may start.
    static func breaks(in text: UTF8Text) -> [Int] {
        let kinds = kinds
        var breaks: [Int] = []
        var before = Kind.letter
        for offset in text.indices {
            let after = kinds[Int(text[offset])]
            defer { before = after }
            if before == .letter, after == .letter || after == .space { continue }
            guard offset > 0, mayBreak(between: before, and: after, at: offset, in: text, kinds: kinds) else {
                continue
            }
            if breaks.isEmpty { breaks.reserveCapacity(text.count / 4) }
            breaks.append(offset)
        }
        return breaks
    }

    /// The first rule that applies decides. The comments give the standard's numbers.
    @inline(__always) private static func mayBreak(
        between before: Kind, and after: Kind, at offset: Int, in text: UTF8Text, kinds: [Kind]
    ) -> Bool {
        func kind(at index: Int) -> Kind { text.indices.contains(index) ? kinds[Int(text[index])] : .hardBreak }
        func kind(before end: Int, skipping isSkipped: (Kind) -> Bool) -> Kind {
            var index = end - 1
            while isSkipped(kind(at: index)) { index -= 1 }
            return kind(at: index)
        }
        func numberEnds(at end: Int) -> Bool { kind(before: end) { $0 == .slash || $0 == .separator } == .digit }

        switch (before, after) {
        case (.hardBreak, _): return !(text[offset - 1] == 0x0D && text[offset] == 0x0A)  // 4, 5
        case (_, .hardBreak), (_, .space): return false  // 6, 7
        case (_, .closingBracket), (_, .closingBrace), (_, .exclamation), (_, .slash): return false  // 13
        case (.opening, _): return false  // 14
        case (.space, _):  // 14, 15c, 15d, 18
            if after == .separator, kind(at: offset + 1) != .digit { return false }
            return kind(before: offset) { $0 == .space } != .opening
        case (_, .separator), (_, .quote), (.quote, _), (_, .breakAfter), (_, .hyphen): return false  // 15d, 19, 21
        case (.hyphen, .letter): return kind(at: offset - 2) != .space && kind(at: offset - 2) != .hardBreak  // 20a
        case (.letter, _), (.digit, _), (.affix, .letter), (.affix, .digit): return false  // 23–25, 28, 30
        case (.hyphen, .digit), (.separator, .digit), (.separator, .letter): return false  // 25, 29
        case (.closingBracket, .letter), (.closingBracket, .digit): return false  // 30
        case (.slash, .digit), (.slash, .affix), (.separator, .affix): return !numberEnds(at: offset)  // 25
        case (.closingBracket, .affix), (.closingBrace, .affix): return !numberEnds(at: offset - 1)  // 25
        case (.affix, .opening):  // 25
            return kind(at: offset + (kind(at: offset + 1) == .separator ? 2 : 1)) != .digit
        default: return true  // 31
        }
    }
}
