internal import CHarfBuzz
internal import CXft
import CasementGraphics

/// Everything that one font request opens: its own face, and fallback faces as they are needed.
final class SizedFont {
    /// An underline or a strikethrough.
    struct Rule {
        /// From the baseline down to the rule's top edge.
        var offset: Int
        var thickness: Int
    }

    /// Glyphs that are ready to be placed.
    struct Fragment {
        var face: XftFace
        var glyphs: [ShapedGlyph]
        var width: Int
    }

    let primary: XftFace
    let metrics: FontMetrics
    let features: FontRequest.Features
    let typefaces: TypefaceChain
    @exclusivity(unchecked) var shapedWords: WordCache = WordCache()
    private let pixelSize: Double
    private var fallbacks: [ObjectIdentifier: XftFace] = [:]

    /// Fails if the font's file cannot be read.
    init?(_ typefaces: TypefaceChain, pixelSize: Double, features: FontRequest.Features) {
        guard let face = XftFace(typefaces.primary, pixelSize: pixelSize, catalog: typefaces.catalog) else {
            return nil
        }
        self.typefaces = typefaces
        self.pixelSize = pixelSize
        self.features = features
        primary = face
        let gap = face.measure(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP) ?? 0
        metrics = FontMetrics(
            ascent: Int(face.font.pointee.ascent), descent: Int(face.font.pointee.descent),
            leading: max(0, Int(gap.rounded(.up))), capHeight: face.capHeight)
    }

    func face(for grapheme: Character) -> XftFace {
        let typeface = typefaces.typeface(for: grapheme)
        if typeface === typefaces.primary { return primary }
        if let open = fallbacks[ObjectIdentifier(typeface)] { return open }
        // Emoji fill their line, so they shrink if it is taller than ours.
        let size = typeface.isColor ? Double(metrics.ascent + metrics.descent) / typeface.lineHeight : pixelSize
        let face = XftFace(typeface, pixelSize: min(size, pixelSize), catalog: typefaces.catalog) ?? primary
        fallbacks[ObjectIdentifier(typeface)] = face
        return face
    }

    private(set) lazy var ellipsis: Fragment = fragment(for: "…")
    private(set) lazy var hyphen: Fragment = fragment(for: "-")

    private func fragment(for scalar: Unicode.Scalar) -> Fragment {
        let face = face(for: Character(scalar))
        let id = face.glyph(for: scalar.value)
        let glyph = ShapedGlyph(id: UInt16(truncatingIfNeeded: id), advance: face.extents(of: id).xOff, byteCount: 0)
        return Fragment(face: face, glyphs: [glyph], width: Int(glyph.advance))
    }

    /// The distance between tab stops: eight spaces.
    var tabWidth: Int { max(1, 8 * Int(primary.extents(of: primary.glyph(for: 0x20)).xOff)) }

    /// Clear of the baseline, and inside the line if there is room.
    var underline: Rule {
        let thickness = thickness(HB_OT_METRICS_TAG_UNDERLINE_SIZE)
        let offset = Int(-(primary.measure(HB_OT_METRICS_TAG_UNDERLINE_OFFSET) ?? 0).rounded())
        return Rule(offset: min(max(offset, 1), max(metrics.descent - thickness, 0)), thickness: thickness)
    }

    var strikethrough: Rule {
        let top = primary.measure(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET) ?? pixelSize * 0.3
        return Rule(offset: -Int(top.rounded()), thickness: thickness(HB_OT_METRICS_TAG_STRIKEOUT_SIZE))
    }

    private func thickness(_ tag: hb_ot_metrics_tag_t) -> Int {
        max(1, Int((primary.measure(tag) ?? pixelSize / 20).rounded()))
    }
}
