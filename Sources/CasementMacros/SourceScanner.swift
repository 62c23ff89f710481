/// Reads the head of a Swift declaration token by token, passing over white space and comments.
struct SourceScanner {
    private var rest: Substring
    /// Nil before the first token and after the last.
    private(set) var lastToken: Substring?

    init(_ source: String) { rest = source[...] }

    /// A word, a quoted name, a string literal or one other character.
    mutating func nextToken() -> Substring? {
        skipTrivia()
        let start = rest
        switch rest.popFirst() {
        case let quote? where quote == "\"" || quote == "`":
            while let next = rest.popFirst(), next != quote {
                if next == "\\" { rest = rest.dropFirst() }
            }
        case let first? where Self.isInWord(first): rest = rest.drop(while: Self.isInWord)
        default: break
        }
        lastToken = start.isEmpty ? nil : start[..<rest.startIndex]
        return lastToken
    }

    /// The source from the next token up to `delimiter`, which is read too, or else up to the end.
    mutating func text(before delimiter: Substring) -> String {
        skipTrivia()
        let start = rest
        var end = start.startIndex
        while let token = nextToken(), token != delimiter, token != ";" { end = token.endIndex }
        return String(start[..<end])
    }

    /// The source from the next token on, exactly as written.
    mutating func remainder() -> String {
        skipTrivia()
        return String(rest)
    }

    private mutating func skipTrivia() {
        var commentDepth = 0
        while let first = rest.first {
            if rest.hasPrefix("/*") {
                (rest, commentDepth) = (rest.dropFirst(2), commentDepth + 1)
            } else if commentDepth > 0, rest.hasPrefix("*/") {
                (rest, commentDepth) = (rest.dropFirst(2), commentDepth - 1)
            } else if commentDepth > 0 || first.isWhitespace {
                rest = rest.dropFirst()
            } else if rest.hasPrefix("//") {
                rest = rest.drop { !$0.isNewline }
            } else {
                return
            }
        }
    }

    private static func isInWord(_ character: Character) -> Bool {
        character.isLetter || character.isNumber || character == "_" || !(character.isASCII || character.isWhitespace)
    }
}
