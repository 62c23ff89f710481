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
}

/// Any text, divided into items at grapheme boundaries.
struct Itemization {
    private(set) var items: [TextItem] = []
    /// For each byte, whether a grapheme starts there.
    private(set) var graphemeStarts: [Bool]

    init(_ spans: [TextSpan], fonts: [SizedFont], byteCount: Int, isRightToLeft: Bool) {
        graphemeStarts = Array(repeating: false, count: byteCount)
        let scalars = spans.flatMap { $0.string.unicodeScalars.lazy.map(\.value) }
        let levels = Bidi.levels(of: scalars, isRightToLeft: isRightToLeft)
        var (offset, scalarIndex) = (0, 0)
        // Punctuation and digits take the script of what precedes them; at the start, of what follows.
        var script = scalars.lazy.compactMap(Self.script).first ?? HB_SCRIPT_COMMON
        for (index, span) in spans.enumerated() {
            for grapheme in span.string {
                let end = offset + grapheme.utf8.count
                script = Self.script(of: scalars[scalarIndex]) ?? script
                let face = span.attachment == nil ? fonts[index].face(for: grapheme) : fonts[index].primary
                let level = levels?[scalarIndex] ?? BidiLevel()
                add(TextItem(bytes: offset..<end, span: index, face: face, script: script, level: level))
                graphemeStarts[offset] = true
                offset = end
                scalarIndex += grapheme.unicodeScalars.count
            }
        }
    }

    private mutating func add(_ item: TextItem) {
        guard let last = items.last,
            last.span == item.span, last.face === item.face, last.script == item.script, last.level == item.level
        else { return items.append(item) }
        items[items.count - 1].bytes = last.bytes.lowerBound..<item.bytes.upperBound
    }

    /// Nil for characters that many scripts share.
    private static func script(of scalar: UInt32) -> hb_script_t? {
        let script = hb_unicode_script(hb_unicode_funcs_get_default(), scalar)
        return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? nil : script
    }
}
