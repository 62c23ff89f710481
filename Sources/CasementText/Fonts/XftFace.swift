internal import CHarfBuzz
package import CXft
import CasementGraphics
import Synchronization

/// One font at one pixel size, opened by Xft. Its display must stay open as long as it lives.
package final class XftFace: FontFace {
    private struct Retired: @unchecked Sendable {
        let display: OpaquePointer
        let font: UnsafeMutablePointer<XftFont>
    }

    /// A face may die on a thread that must not call Xft, so its font is closed when the next is opened.
    private static let retired: Mutex<[Retired]> = Mutex([])
    /// HarfBuzz works in 64ths of a pixel.
    static let unitsPerPixel: Int32 = 64
    /// Makes HarfBuzz shape with Xft's glyphs and hinted advances, so that what is measured is what is drawn.
    nonisolated(unsafe) private static let callbacks: OpaquePointer = {
        let callbacks: OpaquePointer = hb_font_funcs_create()
        hb_font_funcs_set_glyph_h_advance_func(
            callbacks,
            { _, face, glyph, _ in XftFace.with(face) { Int32($0.extents(of: glyph).xOff) * XftFace.unitsPerPixel } },
            nil, nil)
        hb_font_funcs_set_nominal_glyph_func(
            callbacks,
            { _, face, scalar, result, _ in
                let glyph = XftFace.with(face) { $0.glyph(for: scalar) }
                result?.pointee = glyph
                return glyph == 0 ? 0 : 1
            }, nil, nil)
        return callbacks
    }()

    package let font: UnsafeMutablePointer<XftFont>
    /// The same font for HarfBuzz.
    let shapingFont: OpaquePointer
    private let catalog: FontCatalog
    private let display: OpaquePointer
    /// Indexed by the low byte of the glyph: cheaper than asking Xft again.
    @exclusivity(unchecked) private var recentExtents: [(glyph: UInt32, extents: XGlyphInfo)] = Array(
        repeating: (.max, XGlyphInfo()), count: 256)

    /// Fails if the font's file cannot be read.
    init?(_ typeface: Typeface, pixelSize: Double, catalog: FontCatalog) {
        for old in Self.retired.withLock({ exchange(&$0, with: []) }) { XftFontClose(old.display, old.font) }
        let pattern = typeface.pattern(pixelSize: pixelSize)
        // Xft takes over one reference when it succeeds.
        FcPatternReference(pattern.pointer)
        guard let font = XftFontOpenPattern(catalog.display, pattern.pointer) else {
            FcPatternDestroy(pattern.pointer)
            Diagnostics.report("The font file \(pattern.string(FC_FILE) ?? "") cannot be opened.")
            return nil
        }
        self.font = font
        (self.catalog, display) = (catalog, catalog.display)
        catalog.work.facesOpened += 1

        let unhinted = hb_font_create(typeface.tables)
        let scale = Int32(pixelSize * Double(Self.unitsPerPixel))
        hb_font_set_scale(unhinted, scale, scale)
        if let instance = typeface.instance { hb_font_set_var_named_instance(unhinted, instance) }
        shapingFont = hb_font_create_sub_font(unhinted)
        hb_font_destroy(unhinted)
        hb_font_set_funcs(shapingFont, Self.callbacks, Unmanaged.passUnretained(self).toOpaque(), nil)
    }

    deinit {
        hb_font_destroy(shapingFont)
        let retired = Retired(display: display, font: font)
        Self.retired.withLock { $0.append(retired) }
        catalog.work.facesClosed += 1
    }

    /// The font's own glyph for a character, or 0.
    func glyph(for scalar: UInt32) -> UInt32 { XftCharIndex(display, font, scalar) }

    @inline(__always) func extents(of glyph: UInt32) -> XGlyphInfo {
        let slot = Int(glyph & 255)
        if recentExtents[slot].glyph != glyph {
            var (id, extents) = (glyph, XGlyphInfo())
            XftGlyphExtents(display, font, &id, 1, &extents)
            recentExtents[slot] = (glyph, extents)
        }
        return recentExtents[slot].extents
    }

    /// A measure from the font's tables, in pixels, upwards from the baseline.
    func measure(_ tag: hb_ot_metrics_tag_t) -> Double? {
        var value: hb_position_t = 0
        guard hb_ot_metrics_get_position(shapingFont, tag, &value) != 0, value != 0 else { return nil }
        return Double(value) / Double(Self.unitsPerPixel)
    }

    /// Older fonts do not state it, so it is then the height of their H.
    var capHeight: Double {
        if let stated = measure(HB_OT_METRICS_TAG_CAP_HEIGHT) { return stated }
        let letter = glyph(for: UInt32(UInt8(ascii: "H")))
        var outline = hb_glyph_extents_t()
        guard hb_font_get_glyph_extents(shapingFont, letter, &outline) != 0 else {
            return Double(extents(of: letter).y)
        }
        return Double(outline.y_bearing) / Double(Self.unitsPerPixel)
    }

    /// Retaining the face would cost more than answering for a glyph.
    private static func with<Result>(_ pointer: UnsafeMutableRawPointer?, _ body: (XftFace) -> Result) -> Result {
        Unmanaged<XftFace>.fromOpaque(pointer.unsafelyUnwrapped)._withUnsafeGuaranteedRef(body)
    }
}
