/// Reads inline Markdown as CommonMark does: emphasis, code, links and escapes, and GitHub's strikethrough.
///
/// Whatever is not well formed stays text. It takes time linear in the length, but for unmatched backticks.
struct Markdown {
    enum Trait: Int, CaseIterable {
        case italic, bold, strikethrough, code, link
    }

    /// A stretch of the source that shows, all in one style.
    struct Run: Equatable {
        var range: Range<Int>
        /// For each trait, how many of its spans the run is in.
        fileprivate var depths: SIMD8<Int32>
        /// Where the address of its link is in the source.
        var destination: Range<Int>?

        func has(_ trait: Trait) -> Bool { depths[trait.rawValue] > 0 }
    }

    /// What is left of a run of `*`, `_` or `~`.
    private struct Delimiter {
        let mark: Unicode.Scalar
        var range: Range<Int>
        let length: Int
        let canOpen: Bool
        let canClose: Bool
    }

    /// What a closer needs of an opener: all closers of one sort fail or succeed alike.
    private struct CloserSort: Hashable {
        let mark: Unicode.Scalar
        let remainder: Int
        let canOpen: Bool
    }

    /// Bounds the search for the end of a destination, as in CommonMark's own reader.
    private static let parenthesisLimit: Int = 32

    private let source: [Unicode.Scalar]
    private var isMarkup: [Bool]
    /// How the depth of each trait changes at each position.
    private var steps: [SIMD8<Int32>]
    private var delimiters: [Delimiter] = []
    /// Each unclosed `[`, with the number of delimiters before it.
    private var brackets: [(position: Int, delimiters: Int)] = []
    /// The address of each link, by where its text starts.
    private var destinations: [Int: Range<Int>] = [:]
    private var unclosedCodeLengths: Set<Int> = []

    /// Whether reading `text` could change anything. Most text needs no more than this.
    static func mayHaveMarkup(_ text: String) -> Bool {
        text.utf8.contains {
            switch Unicode.Scalar($0) {
            case "*", "_", "~", "`", "[", "\\", "<": true
            default: false
            }
        }
    }

    static func runs(in source: [Unicode.Scalar]) -> [Run] {
        var reader = Markdown(source)
        var position = 0
        while position < source.count { position = reader.read(at: position) }
        reader.matchDelimiters(from: 0)
        return reader.runs
    }

    private init(_ source: [Unicode.Scalar]) {
        self.source = source
        isMarkup = Array(repeating: false, count: source.count)
        steps = Array(repeating: .zero, count: source.count + 1)
    }

    private var runs: [Run] {
        var (runs, depths) = ([Run](), SIMD8<Int32>.zero)
        var destination: Range<Int>?
        for position in source.indices {
            destination = destinations[position] ?? destination
            depths &+= steps[position]
            guard !isMarkup[position] else { continue }
            if let last = runs.last, last.range.upperBound == position, last.depths == depths {
                runs[runs.count - 1].range = last.range.lowerBound..<position + 1
            } else {
                let isLink = depths[Trait.link.rawValue] > 0
                runs.append(
                    Run(range: position..<position + 1, depths: depths, destination: isLink ? destination : nil))
            }
        }
        return runs
    }

    /// Beyond either end, the text is spaces.
    private subscript(position: Int) -> Unicode.Scalar { source.indices.contains(position) ? source[position] : " " }

    private func repetition(at start: Int) -> Range<Int> {
        start..<(source[start...].firstIndex { $0 != source[start] } ?? source.count)
    }

    private mutating func apply(_ trait: Trait?, between opening: Range<Int>, and closing: Range<Int>) {
        for position in [opening, closing].joined() { isMarkup[position] = true }
        guard let trait else { return }
        steps[opening.upperBound][trait.rawValue] += 1
        steps[closing.lowerBound][trait.rawValue] -= 1
    }

    // MARK: Reading from left to right

    /// Returns where to read next.
    private mutating func read(at position: Int) -> Int {
        switch source[position] {
        case "\\" where self[position + 1].isASCII && self[position + 1].isPunctuation:
            isMarkup[position] = true
            return position + 2
        case "`": return readCode(opening: repetition(at: position))
        case "*", "_", "~": return readDelimiter(repetition(at: position))
        case "<": return readAutolink(at: position)
        case "]": return readLink(closingAt: position)
        case "[":
            brackets.append((position, delimiters.count))
            return position + 1
        default: return position + 1
        }
    }

    private mutating func readCode(opening: Range<Int>) -> Int {
        var start = unclosedCodeLengths.contains(opening.count) ? source.count : opening.upperBound
        while let tick = source[start...].firstIndex(of: "`") {
            let closing = repetition(at: tick)
            start = closing.upperBound
            guard closing.count == opening.count else { continue }
            let code = source[opening.upperBound..<tick]
            let padding = code.first == " " && code.last == " " && code.contains { $0 != " " } ? 1 : 0
            apply(.code, between: opening.lowerBound..<opening.upperBound + padding, and: tick - padding..<start)
            return start
        }
        unclosedCodeLengths.insert(opening.count)
        return opening.upperBound
    }

    private mutating func readDelimiter(_ range: Range<Int>) -> Int {
        let (mark, before, after) = (source[range.lowerBound], self[range.lowerBound - 1], self[range.upperBound])
        func flanks(_ inner: Unicode.Scalar, _ outer: Unicode.Scalar) -> Bool {
            !inner.properties.isWhitespace
                && (!inner.isPunctuation || outer.properties.isWhitespace || outer.isPunctuation)
        }
        let (isLeft, isRight) = (flanks(after, before), flanks(before, after))
        // Underscores inside a word are part of it.
        let canOpen = isLeft && (mark != "_" || !isRight || before.isPunctuation)
        let canClose = isRight && (mark != "_" || !isLeft || after.isPunctuation)
        if mark != "~" || range.count <= 2 {
            delimiters.append(
                Delimiter(mark: mark, range: range, length: range.count, canOpen: canOpen, canClose: canClose))
        }
        return range.upperBound
    }

    /// `<https://example.org>` or `<name@example.org>`.
    private mutating func readAutolink(at start: Int) -> Int {
        let address = source[(start + 1)...].prefix { $0 != "<" && $0 != ">" && !$0.properties.isWhitespace }
        let head = address.prefix { $0.isASCII && $0 != ":" && $0 != "@" }
        guard self[address.endIndex] == ">", head.count > (self[head.endIndex] == "@" ? 0 : 1),
            head.first?.properties.isAlphabetic == true,
            [":", "@"].contains(self[head.endIndex])
        else { return start + 1 }
        apply(.link, between: start..<start + 1, and: address.endIndex..<address.endIndex + 1)
        destinations[start + 1] = address.indices
        return address.endIndex + 1
    }

    private mutating func readLink(closingAt position: Int) -> Int {
        guard let bracket = brackets.popLast(), self[position + 1] == "(" else { return position + 1 }
        // Foundation's `^[text](attribute: value)` is not a link.
        let hasAttributes = self[bracket.position - 1] == "^" && !isMarkup[bracket.position - 1]
        guard let end = endOfDestination(from: position + 2, allowsSpaces: hasAttributes) else { return position + 1 }
        matchDelimiters(from: bracket.delimiters)
        let opening = bracket.position - (hasAttributes ? 1 : 0)..<bracket.position + 1
        apply(hasAttributes ? nil : .link, between: opening, and: position..<end)
        (brackets, destinations[opening.upperBound]) = ([], position + 2..<end - 1)
        return end
    }

    private func endOfDestination(from start: Int, allowsSpaces: Bool) -> Int? {
        var (position, depth, isInTitle) = (start, 1, false)
        while position < source.count, depth <= Self.parenthesisLimit {
            switch source[position] {
            case "\\": position += 1
            case "\"" where isInTitle || self[position - 1] == " ": isInTitle.toggle()
            case _ where isInTitle: break
            case "(": depth += 1
            case ")": depth -= 1
            case " " where !allowsSpaces && self[position + 1] != "\"", "\n": return nil
            default: break
            }
            position += 1
            if depth == 0 { return position }
        }
        return nil
    }

    // MARK: Emphasis

    /// Pairs each closer from `start` on with the nearest opener that suits it, and forgets them all.
    private mutating func matchDelimiters(from start: Int) {
        var openers: [Delimiter] = []
        var searched: [CloserSort: Int] = [:]
        for var closer in delimiters[start...] {
            let sort = CloserSort(mark: closer.mark, remainder: closer.length % 3, canOpen: closer.canOpen)
            while closer.canClose, !closer.range.isEmpty {
                let floor = searched[sort] ?? 0
                guard let index = openers[floor...].lastIndex(where: { Self.pairs($0, closer) }) else {
                    searched[sort] = openers.count
                    break
                }
                let (opener, count) = (openers[index].range, min(openers[index].range.count, closer.range.count, 2))
                let trait: Trait = closer.mark == "~" ? .strikethrough : count == 2 ? .bold : .italic
                apply(trait, between: opener.suffix(count), and: closer.range.prefix(count))
                (openers[index].range, closer.range) = (opener.dropLast(count), closer.range.dropFirst(count))
                openers.removeSubrange((opener.count == count ? index : index + 1)...)
                searched = searched.mapValues { min($0, openers.count) }
            }
            if closer.canOpen, !closer.range.isEmpty { openers.append(closer) }
        }
        delimiters.removeSubrange(start...)
    }

    private static func pairs(_ opener: Delimiter, _ closer: Delimiter) -> Bool {
        guard opener.mark == closer.mark else { return false }
        guard opener.mark != "~" else { return opener.length == closer.length }
        // CommonMark's "rule of three", which lets `*a**b**c*` nest.
        return !(opener.canClose || closer.canOpen) || (opener.length + closer.length) % 3 != 0
            || closer.length % 3 == 0
    }
}

extension Unicode.Scalar {
    fileprivate var isPunctuation: Bool { Character(self).isPunctuation || (isASCII && Character(self).isSymbol) }
}
