internal import CHarfBuzz
import CasementGraphics

/// A stretch of text that HarfBuzz can shape in one go: one span, face, script and direction.
struct TextItem {
    /// Offsets in the UTF-8 of all the spans together.
    var bytes: Range<Int>
    var span: Int
    var face: XftFace
    var script: hb_script_t = HB_SCRIPT_LATIN
    var level: BidiLevel = BidiLevel()
    /// Whether it gets no glyphs.
    var isHidden: Bool = false

    var isLeftToRightLatin: Bool { script == HB_SCRIPT_LATIN && !level.isRightToLeft }

    func continues(_ other: TextItem) -> Bool {
        span == other.span && face === other.face && script == other.script && level == other.level
            && isHidden == other.isHidden
    }
}

/// A text, divided into items at grapheme boundaries.
struct Itemization {
    /// HarfBuzz stacks accents in quadratic time, so a grapheme of more bytes than this shows only its base.
    private static let longestGrapheme: Int = 512

    private(set) var items: [TextItem] = []
    /// For each byte, whether a grapheme starts there; nil for plain ASCII.
    let graphemeStarts: [Bool]?

    /// For plain ASCII that runs left to right in fonts that have all of it: each span is an item.
    init(ascii spans: [TextSpan], fonts: [SizedFont]) {
        graphemeStarts = nil
        for (index, span) in spans.enumerated() {
            let start = items.last?.bytes.upperBound ?? 0
            items.append(
                TextItem(bytes: start..<start + span.string.utf8.count, span: index, face: fonts[index].primary))
        }
    }

    init(_ spans: [TextSpan], fonts: [SizedFont], byteCount: Int, isRightToLeft: Bool) {
        var scalars: [UInt32] = []
        for span in spans { scalars += span.string.unicodeScalars.lazy.map { $0.value } }
        let levels = Bidi.levels(of: scalars, isRightToLeft: isRightToLeft)
        var (offset, scalarIndex, starts) = (0, 0, [Bool](repeating: false, count: byteCount))
        // Punctuation and digits take the script of what precedes them; at the start, of what follows.
        var script = scalars.lazy.compactMap(Self.script).first ?? HB_SCRIPT_LATIN
        for (index, span) in spans.enumerated() {
            let font = fonts[index]
            for grapheme in span.string {
                let length = grapheme.utf8.count
                let needsNoSearch = span.attachment != nil || length == 1 && font.typefaces.primaryHasASCII
                script = Self.script(of: scalars[scalarIndex]) ?? script
                var item = TextItem(
                    bytes: offset..<offset + length, span: index,
                    face: needsNoSearch ? font.primary : font.face(for: grapheme),
                    script: script, level: levels?[scalarIndex] ?? BidiLevel())
                if length > Self.longestGrapheme, let base = grapheme.unicodeScalars.first {
                    item.bytes = offset..<offset + base.utf8.count
                    Self.add(item, to: &items)
                    (item.bytes, item.isHidden) = (item.bytes.upperBound..<offset + length, true)
                }
                Self.add(item, to: &items)
                starts[offset] = true
                offset += length
                scalarIndex += length == 1 ? 1 : grapheme.unicodeScalars.count
            }
        }
        graphemeStarts = starts
    }

    private static func add(_ item: TextItem, to items: inout [TextItem]) {
        guard let last = items.indices.last, item.continues(items[last]) else { return items.append(item) }
        items[last].bytes = items[last].bytes.lowerBound..<item.bytes.upperBound
    }

    /// Nil for characters that many scripts share.
    private static func script(of scalar: UInt32) -> hb_script_t? {
        let script = hb_unicode_script(hb_unicode_funcs_get_default(), scalar)
        return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? nil : script
    }
}
