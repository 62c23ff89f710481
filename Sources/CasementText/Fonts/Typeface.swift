internal import CHarfBuzz
internal import CXft

/// One installed font with its rendering settings, at no particular size.
final class Typeface {
    /// Above this size, subpixel rendering shows no gain, and its glyphs could outgrow an X request.
    private static let largestSubpixelSize: Double = 256

    /// HarfBuzz's view of the font's tables.
    let tables: OpaquePointer
    /// The named instance of a variable font.
    let instance: UInt32?
    let isColor: Bool
    private let pattern: FontPattern
    private let characters: OpaquePointer?

    /// Takes a prepared pattern, and imitates the slant and the weight that `style` has and the font lacks.
    init(_ pattern: FontPattern, style: FontStyle) {
        self.pattern = pattern
        characters = pattern.characters
        isColor = pattern.flag(FC_COLOR)
        if style.isItalic, !isColor, pattern.number(FC_SLANT) == Double(FC_SLANT_ROMAN) {
            pattern.setMatrix(slant: 0.2)
        }
        if style.weight >= 600, let weight = pattern.number(FC_WEIGHT), weight <= Double(FC_WEIGHT_MEDIUM) {
            pattern.set(FC_EMBOLDEN, true)
        }
        if isColor { pattern.remove(FC_EMBOLDEN) }
        // Xft would give every glyph of a monospaced font the advance of the widest.
        pattern.remove(FC_SPACING)

        let index = UInt32(pattern.number(FC_INDEX) ?? 0)
        let file = hb_blob_create_from_file(pattern.string(FC_FILE) ?? "")
        tables = hb_face_create(file, index & 0xFFFF)
        instance = index >> 16 == 0 ? nil : index >> 16 - 1
        hb_blob_destroy(file)
    }

    deinit { hb_face_destroy(tables) }

    func has(_ scalar: Unicode.Scalar) -> Bool { FcCharSetHasChar(characters, scalar.value) == FcTrue }

    /// Ascent plus descent, in ems.
    var lineHeight: Double {
        let font = hb_font_create(tables)
        defer { hb_font_destroy(font) }
        var extents = hb_font_extents_t()
        hb_font_get_h_extents(font, &extents)
        return Double(extents.ascender - extents.descender) / Double(hb_face_get_upem(tables))
    }

    /// What Xft needs to open the font at a size.
    func pattern(pixelSize: Double) -> FontPattern {
        let sized = pattern.copy()
        if isColor, !pattern.flag(FC_OUTLINE), let strike = pattern.number(FC_PIXEL_SIZE) {
            sized.setMatrix(scale: pixelSize / strike)
        } else {
            sized.set(FC_PIXEL_SIZE, pixelSize)
        }
        if pixelSize > Self.largestSubpixelSize { sized.set(FC_RGBA, FC_RGBA_NONE) }
        return sized
    }
}
