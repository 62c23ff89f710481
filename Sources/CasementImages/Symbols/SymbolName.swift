/// An SF Symbols name as words, with "fill" taken out and other spellings of a word replaced by the usual one.
struct SymbolName: Equatable {
    private static let synonyms: [Substring: String] = [
        "document": "doc", "gearshape": "gear", "icloud": "cloud", "leading": "left", "trailing": "right",
        "multiply": "xmark",
    ]
    /// After the first word, these name variants that look the same here.
    private static let ignored: Set<Substring> = ["fill", "filled", "crop", "rtl", "inverse"]
    /// After the first word, these are directions; as the first, they are a player's buttons.
    private static let directions: [Substring: String] = ["backward": "left", "forward": "right"]

    var words: [String]
    var isFilled: Bool

    init(words: some Sequence<String>, isFilled: Bool) { (self.words, self.isFilled) = (Array(words), isFilled) }

    init(_ name: some StringProtocol) {
        let all = String(name).split(separator: ".")
        isFilled = all.contains("fill")
        words = all.enumerated().filter { $0 == 0 || !Self.ignored.contains($1) }.map { index, word in
            Self.synonyms[word] ?? (index > 0 ? Self.directions[word] : nil) ?? String(word)
        }
    }

    var text: String { words.joined(separator: ".") }

    func dropLast(_ count: Int = 1) -> SymbolName { SymbolName(words: words.dropLast(count), isFilled: isFilled) }

    /// What comes before and after the first use of a word, if anything comes before.
    func split(at word: String) -> (before: SymbolName, after: SymbolName)? {
        guard let index = words.dropFirst().firstIndex(of: word) else { return nil }
        return (
            SymbolName(words: words[..<index], isFilled: isFilled),
            SymbolName(words: words[(index + 1)...], isFilled: false)
        )
    }
}
