internal import CFreeType
internal import CXft
import CasementGraphics
import CasementText

extension XftFace {
    /// The unhinted outlines of glyphs at their places; nil if the font has pictures instead.
    func outline(of glyphs: ArraySlice<TextLayout.Glyph>) -> Path? {
        guard !hasOwnColors, let face = XftLockFace(font) else { return nil }
        defer { XftUnlockFace(font) }
        // The same thickening that Xft gives a font that has no bold of its own.
        let size = FT_MulFix(FT_Long(face.pointee.units_per_EM), face.pointee.size.pointee.metrics.y_scale)
        let thickening = flag(FC_EMBOLDEN) ? size / 24 : 0
        var pen = OutlinePen()
        for glyph in glyphs {
            guard FT_Load_Glyph(face, glyph.id, Int32(FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING)) == 0,
                let slot = face.pointee.glyph, slot.pointee.format == FT_GLYPH_FORMAT_OUTLINE
            else { return nil }
            FT_Outline_Embolden(&slot.pointee.outline, thickening)
            pen.origin = CGPoint(x: Int(glyph.x), y: Int(glyph.y))
            pen.trace(&slot.pointee.outline)
        }
        return pen.path
    }
}

/// Copies FreeType's outlines, which are in 64ths of a pixel and point upwards, into a path.
private struct OutlinePen {
    var path: Path = Path()
    var origin: CGPoint = .zero

    mutating func trace(_ outline: inout FT_Outline) {
        var callbacks = FT_Outline_Funcs(
            move_to: { end, pen in OutlinePen.draw(with: pen) { $0.move(to: $1(end)) } },
            line_to: { end, pen in OutlinePen.draw(with: pen) { $0.addLine(to: $1(end)) } },
            conic_to: { control, end, pen in
                OutlinePen.draw(with: pen) { $0.addQuadCurve(to: $1(end), control: $1(control)) }
            },
            cubic_to: { first, second, end, pen in
                OutlinePen.draw(with: pen) { $0.addCurve(to: $1(end), control1: $1(first), control2: $1(second)) }
            }, shift: 0, delta: 0)
        withUnsafeMutablePointer(to: &self) { _ = FT_Outline_Decompose(&outline, &callbacks, $0) }
    }

    private static func draw(
        with context: UnsafeMutableRawPointer?, _ step: (inout Path, (UnsafePointer<FT_Vector>?) -> CGPoint) -> Void
    ) -> Int32 {
        guard let pen = context?.assumingMemoryBound(to: OutlinePen.self) else { return 1 }
        let origin = pen.pointee.origin
        step(&pen.pointee.path) { vector in
            let vector = vector?.pointee ?? FT_Vector()
            return CGPoint(x: origin.x + CGFloat(vector.x) / 64, y: origin.y - CGFloat(vector.y) / 64)
        }
        return 0
    }
}
