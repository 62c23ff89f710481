internal import CXft
import CasementGraphics

/// Gathers neighbouring runs of one font and colour into one request.
///
/// The server composites the whole box round a request's glyphs, so only runs that follow closely on a line are joined.
final class GlyphBatch {
    private struct Style {
        let font: UnsafeMutablePointer<XftFont>
        let color: Surface
        let target: Surface

        func has(_ font: UnsafeMutablePointer<XftFont>, _ color: Surface, _ target: Surface) -> Bool {
            self.font == font && self.color === color && self.target === target
        }
    }

    private static let widestGap: Int = 96
    /// Keeps a request far below the protocol's limit on its length.
    private static let glyphLimit: Int = 4096

    @exclusivity(unchecked) private var style: Style?
    @exclusivity(unchecked) private var specs: [XftGlyphSpec] = []
    /// On the target.
    @exclusivity(unchecked) private var ink: PixelRect = .zero

    func add(
        _ glyphs: ArraySlice<TextLayout.Glyph>, ink: PixelRect, font: UnsafeMutablePointer<XftFont>, color: Surface,
        on canvas: Canvas
    ) {
        let (placedInk, isWhole) = (ink.relative(to: canvas.origin), canvas.clip.contains(ink))
        if !(isWhole && isContinued(by: placedInk) && style?.has(font, color, canvas.surface) == true) {
            flush()
            style = Style(font: font, color: color, target: canvas.surface)
        }
        self.ink = self.ink.union(placedInk)

        // A line may be a million pixels long. No glyph reaches further than this from its origin.
        let reach = min(2 * Int(font.pointee.max_advance_width) + 4 * ink.height, 8192)
        let near = canvas.clip.outset(by: reach)
        for glyph in glyphs {
            let (x, y) = (Int(glyph.x), Int(glyph.y))
            guard x >= near.minX, x < near.maxX, y >= near.minY, y < near.maxY else { continue }
            specs.append(
                XftGlyphSpec(
                    glyph: glyph.id, x: Int16(clamping: x - canvas.origin.x), y: Int16(clamping: y - canvas.origin.y)))
        }
        guard !isWhole else { return }
        canvas.surface.setClip(canvas.clip.relative(to: canvas.origin))
        send()
    }

    func flush() {
        guard let style else { return }
        style.target.unclip(ink)
        send()
    }

    private func isContinued(by next: PixelRect) -> Bool {
        (0...Self.widestGap).contains(next.minX - ink.maxX) && next.minY < ink.maxY && next.maxY > ink.minY
    }

    private func send() {
        guard let style = style.take() else { return }
        specs.withUnsafeBufferPointer { specs in
            for start in stride(from: 0, to: specs.count, by: Self.glyphLimit) {
                XftGlyphSpecRender(
                    style.target.server.display, PictOpOver, style.color.picture, style.font, style.target.picture, 0,
                    0, specs.baseAddress?.advanced(by: start), Int32(min(specs.count - start, Self.glyphLimit)))
            }
        }
        specs.removeAll(keepingCapacity: true)
        ink = .zero
    }
}
