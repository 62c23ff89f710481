import CasementGraphics

/// Collects the glyphs and runs of one text, item by item.
struct RunBuilder {
    private let text: UTF8Text
    /// Nil for plain ASCII, where a grapheme starts at every byte.
    private let graphemeStarts: [Bool]?
    private let buffer: ShapingBuffer
    private var glyphs: [ShapedGlyph] = []
    private var runs: [GlyphRun] = []
    /// The bytes that have their glyphs. A CR LF that two spans share takes it into the next item.
    private var offset: Int = 0
    private var hasTabs: Bool = false
    /// The part of a pixel of tracking that is still owed.
    private var trackingDebt: CGFloat = 0

    init(text: UTF8Text, graphemeStarts: [Bool]?, buffer: ShapingBuffer) {
        self.text = text
        self.graphemeStarts = graphemeStarts
        self.buffer = buffer
        glyphs.reserveCapacity(text.count)
    }

    mutating func add(_ item: TextItem, of span: TextSpan, font: SizedFont) {
        guard offset < item.bytes.upperBound else { return }
        let firstGlyph = glyphs.count
        if span.attachment != nil || item.isHidden {
            let width = Int16(clamping: max(span.attachment?.width ?? 0, 0))
            let byteCount = UInt32(item.bytes.upperBound - offset)
            glyphs.append(ShapedGlyph(id: ShapedGlyph.blank, advance: width, byteCount: byteCount))
            offset = item.bytes.upperBound
        } else {
            addCharacters(of: item, font: font, hasLigatures: span.tracking == 0)
            if span.tracking != 0, span.tracking.isFinite { track(from: firstGlyph, by: span.tracking, in: item) }
        }
        runs.append(
            GlyphRun(
                end: glyphs.count, span: item.span, face: item.face, style: SpanStyle(span, font: font),
                level: item.level))
    }

    mutating func finish() -> (glyphs: [ShapedGlyph], runs: [GlyphRun]) {
        if hasTabs { widenTabs() }
        // Room was reserved for a glyph a byte, which is three times too much for Chinese.
        return (glyphs.count < text.count * 3 / 4 ? glyphs.map { $0 } : glyphs, runs)
    }

    private mutating func widenTabs() {
        var (run, paragraphWidth) = (0, 0)
        for index in glyphs.indices {
            if glyphs[index].id == ShapedGlyph.tab {
                while runs[run].end <= index { run += 1 }
                let tabWidth = runs[run].style.font.tabWidth
                glyphs[index].advance = Int16(clamping: tabWidth - paragraphWidth % tabWidth)
            }
            paragraphWidth = glyphs[index].id == ShapedGlyph.hardBreak ? 0 : paragraphWidth + Int(glyphs[index].advance)
        }
    }

    /// Latin letters do not join across a space, so they are shaped a word at a time, through the font's cache.
    private mutating func addCharacters(of item: TextItem, font: SizedFont, hasLigatures: Bool) {
        let features = ShapingBuffer.Features(requested: font.features, hasLigatures: hasLigatures)
        let isByWord = hasLigatures && item.isLeftToRightLatin && item.face === font.primary
        // Taken out for the while, so that a look-up retains nothing.
        var known = exchange(&font.shapedWords, with: WordCache())
        defer { font.shapedWords = known }
        while offset < item.bytes.upperBound {
            if let control = text.control(at: offset) {
                glyphs.append(control)
                if control.id == ShapedGlyph.tab { hasTabs = true }
                offset += Int(control.byteCount)
                continue
            }
            let range = offset..<endOfStretch(before: item.bytes.upperBound, isByWord: isByWord)
            let word = isByWord ? ShortWord(UTF8Text(rebasing: text[range])) : nil
            if word.map({ known.appendGlyphs(of: $0, to: &glyphs) }) != true {
                let first = glyphs.count
                buffer.shape(
                    range, of: text, as: item, features: features, graphemeStarts: graphemeStarts, into: &glyphs)
                if let word { known.remember(glyphs[first...], for: word) }
            }
            offset = range.upperBound
        }
    }

    /// Stops at a control character, and if asked to, after a space.
    private func endOfStretch(before limit: Int, isByWord: Bool) -> Int {
        let text = text
        for end in offset + 1..<limit {
            if isByWord, text[end - 1] == 0x20, graphemeStarts?[end] ?? true { return end }
            if !text.isPrintableASCII(at: end), text.control(at: end) != nil { return end }
        }
        return limit
    }

    /// Widens each cluster by whole pixels that average `tracking`. No cluster's advance drops below zero.
    private mutating func track(from start: Int, by tracking: CGFloat, in item: TextItem) {
        var first = start
        while first < glyphs.count {
            let end = glyphs[(first + 1)...].firstIndex(where: \.startsCluster) ?? glyphs.count
            defer { first = end }
            guard glyphs[first].isDrawn else { continue }
            let pixels = (trackingDebt + tracking).rounded()
            trackingDebt += tracking - pixels
            let width = glyphs[first..<end].reduce(0) { $0 + Int($1.advance) }
            // Marks are placed from the pen, so only the glyph that is drawn last may move it.
            let last = item.level.isRightToLeft ? first : end - 1
            glyphs[last].advance = Int16(clamping: Int(glyphs[last].advance) + max(PixelRect.integer(pixels), -width))
        }
    }
}
