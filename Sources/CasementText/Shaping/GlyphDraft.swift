import CasementGraphics

/// A shaped text that is past needing its fonts, so that another thread can finish it.
struct GlyphDraft {
    private let string: String
    private let glyphs: [ShapedGlyph]
    private let runs: [GlyphRun]
    private let metrics: FontMetrics
    /// Plain ASCII has no soft hyphen to look up, and so is divided last.
    private var knownWords: [Word]?

    init(_ string: String, glyphs: [ShapedGlyph], runs: [GlyphRun], metrics: FontMetrics) {
        (self.string, self.glyphs, self.runs, self.metrics) = (string, glyphs, runs, metrics)
    }

    mutating func divide(_ text: UTF8Text, at breaks: [Int]) { knownWords = words(of: text, breaks: breaks) }

    var finished: GlyphString {
        var string = string
        let words = knownWords ?? string.withUTF8 { self.words(of: $0, breaks: ASCIILineBreaker.breaks(in: $0)) }
        return GlyphString(glyphs: glyphs, runs: runs, words: words, metrics: metrics)
    }

    /// - Parameter breaks: The offsets where a line may start, in order. Any inside a cluster is passed over.
    private func words(of text: UTF8Text, breaks: [Int]) -> [Word] {
        var words: [Word] = []
        words.reserveCapacity(breaks.count + 1)
        let glyphs = glyphs
        var breaks = breaks.makeIterator()
        var (offset, nextBreak, run) = (0, 0, 0)
        var (contentEnd, width, spaceWidth, isSpace) = (0, 0, 0, false)
        for index in glyphs.indices {
            let (glyph, end) = (glyphs[index], index + 1)
            if glyph.startsCluster {
                isSpace = glyph.id >= ShapedGlyph.tab || text.isSpace(at: offset, byteCount: glyph.byteCount)
                offset &+= Int(glyph.byteCount)
            }
            spaceWidth &+= Int(glyph.advance)
            if !isSpace { (contentEnd, width, spaceWidth) = (end, width &+ spaceWidth, 0) }

            while nextBreak < offset { nextBreak = breaks.next() ?? .max }
            let endsParagraph = glyph.id == ShapedGlyph.hardBreak
            guard end == glyphs.count || endsParagraph || nextBreak == offset && glyphs[end].startsCluster else {
                continue
            }
            var hyphenWidth = 0
            if text.isSoftHyphen(at: offset - Int(glyph.byteCount), byteCount: glyph.byteCount) {
                while runs[run].end < end { run += 1 }
                hyphenWidth = runs[run].style.font.hyphen.width
            }
            words.append(
                Word(
                    contentEnd: Int32(contentEnd), end: Int32(end), width: Int32(clamping: width),
                    spaceWidth: Int32(clamping: spaceWidth), hyphenWidth: Int16(clamping: hyphenWidth),
                    endsParagraph: endsParagraph))
            (contentEnd, width, spaceWidth) = (end, 0, 0)
        }
        return words
    }
}
