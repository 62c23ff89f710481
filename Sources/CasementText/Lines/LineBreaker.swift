import CasementGraphics

/// The glyphs that one line shows.
struct Line: Equatable {
    /// An ellipsis, and the glyphs that follow it.
    struct Cut: Equatable {
        /// The run whose style the ellipsis takes.
        var run: Int
        var tail: Range<Int>
    }

    /// Without the spaces at which the line wraps.
    var glyphs: Range<Int>
    var cut: Cut?
    var width: Int
    /// The part of `width` that is spaces at which the line wraps. They are measured, but neither drawn nor aligned.
    var hangingWidth: Int = 0
    var height: LineHeight
    /// Whether its last glyph is a soft hyphen that shows.
    var isHyphenated: Bool = false
}

/// Fills lines greedily, one after another. It allocates nothing.
struct LineBreaker {
    private let limit: Int
    private var word: Int = 0
    private var glyph: Int = 0
    /// How much of the current word is on earlier lines.
    private var takenWidth: Int = 0
    private(set) var isAtEnd: Bool = false

    init(width: Int) { limit = width }

    /// - Complexity: O(words in the line), or O(glyphs) for a word that is longer than a line.
    @inline(__always) mutating func nextLine(of text: GlyphString) -> Line {
        let (start, firstWord) = (glyph, word)
        var width = 0
        func line(to end: Int, width: Int, hanging: Int = 0) -> Line {
            Line(glyphs: start..<end, width: width, hangingWidth: hanging, height: text.height(of: start..<end))
        }

        while word < text.words.count {
            let next = text.words[word]
            let needed = Int(next.width) - takenWidth
            if width + needed > limit, needed > 0 {
                if glyph > start {
                    let hyphen = makeRoomForHyphen(in: text, after: firstWord, width: &width)
                    let last = text.words[word - 1]
                    var full = line(to: Int(last.contentEnd), width: width + hyphen, hanging: Int(last.spaceWidth))
                    full.isHyphenated = hyphen > 0
                    return full
                }
                if let part = takePart(of: next, in: text) { return line(to: glyph, width: part) }
            }
            width += needed + Int(next.spaceWidth)
            (word, glyph, takenWidth) = (word + 1, Int(next.end), 0)
            if next.endsParagraph { return line(to: glyph, width: width) }
        }
        isAtEnd = true
        return line(to: glyph, width: width)
    }

    /// Gives back words until the hyphen that the line would end in fits. Returns its width, or 0 if there is none.
    private mutating func makeRoomForHyphen(in text: GlyphString, after firstWord: Int, width: inout Int) -> Int {
        while text.words[word - 1].hyphenWidth > 0 {
            let last = text.words[word - 1]
            if width + Int(last.hyphenWidth) <= limit { return Int(last.hyphenWidth) }
            guard word - 1 > firstWord else { break }
            (word, glyph, width) = (word - 1, Int(text.words[word - 2].end), width - Int(last.width))
        }
        return 0
    }

    /// Takes the clusters of a word that fit, and at least one. Returns their width, or nil if that is all of them.
    private mutating func takePart(of word: Word, in text: GlyphString) -> Int? {
        var (end, width) = text.cluster(startingAt: glyph)
        while end < word.contentEnd {
            let next = text.cluster(startingAt: end)
            if width + next.width > limit, next.width > 0 {
                (glyph, takenWidth) = (end, takenWidth + width)
                return width
            }
            (end, width) = (next.end, width + next.width)
        }
        return nil
    }
}

extension GlyphString {
    /// Breaks the text into the lines that the constraints allow, and passes each to `body` with its baseline.
    ///
    /// There is always one line. If any are dropped, the last takes the rest of the text and is cut.
    @inline(__always) func breakLines(
        within constraints: TextConstraints, _ body: (Line, _ baseline: Int) -> Void = { _, _ in }
    ) -> TextExtent {
        let spacing = min(max(constraints.lineSpacing, 0), Int(Int16.max))
        var extent = TextExtent(
            width: 0, height: 0, firstBaseline: 0, lastBaseline: 0, lineCount: 0, isTruncated: false)
        var breaker = LineBreaker(width: constraints.width)
        var line = breaker.nextLine(of: self)
        var top = 0
        while true {
            extent.lineCount += 1
            let nextTop = top + line.height.total + spacing
            let next = breaker.isAtEnd ? nil : breaker.nextLine(of: self)
            if let next, extent.lineCount >= constraints.lineLimit || nextTop + next.height.total > constraints.height {
                line = cutLine(from: line.glyphs.lowerBound, width: constraints.width, mode: constraints.truncation)
                extent.isTruncated = true
            }
            extent.width = max(extent.width, line.width)
            extent.height = top + line.height.total
            extent.lastBaseline = top + line.height.ascent
            if extent.lineCount == 1 { extent.firstBaseline = extent.lastBaseline }
            body(line, extent.lastBaseline)
            guard let next, !extent.isTruncated else { return extent }
            (line, top) = (next, nextTop)
        }
    }
}
