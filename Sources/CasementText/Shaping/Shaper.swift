import CasementGraphics

/// Turns spans into glyphs, runs and words.
///
/// 1. Divide the text into items of one span, face, script and direction.
/// 2. Shape each item, with stand-ins for its control characters and attachments, and add its tracking.
/// 3. Find where lines may break, and measure the words between.
final class Shaper {
    let buffer: ShapingBuffer = ShapingBuffer()
    private(set) var unicodeBreaker: UnicodeLineBreaker?

    /// - Complexity: O(length).
    func shape(_ spans: [TextSpan], fonts: [SizedFont], isRightToLeft: Bool) -> GlyphDraft {
        let whole = spans.count == 1 ? spans[0].string : spans.map(\.string).joined()
        var string = whole
        return string.withUTF8 { text in
            let isPlain = ASCIILineBreaker.handles(text)
            let division =
                isPlain && !isRightToLeft && fonts.allSatisfy { $0.typefaces.primaryHasASCII }
                ? Itemization(ascii: spans, fonts: fonts)
                : Itemization(spans, fonts: fonts, byteCount: text.count, isRightToLeft: isRightToLeft)
            var builder = RunBuilder(text: text, graphemeStarts: division.graphemeStarts, buffer: buffer)
            for item in division.items { builder.add(item, of: spans[item.span], font: fonts[item.span]) }
            let (glyphs, runs) = builder.finish()
            var draft = GlyphDraft(whole, glyphs: glyphs, runs: runs, metrics: fonts[0].metrics)
            if !isPlain { draft.divide(text, at: unicodeBreaks(in: text)) }
            return draft
        }
    }

    private func unicodeBreaks(in text: UTF8Text) -> [Int] {
        if unicodeBreaker == nil { unicodeBreaker = UnicodeLineBreaker() }
        return unicodeBreaker?.breaks(in: text) ?? []
    }
}
