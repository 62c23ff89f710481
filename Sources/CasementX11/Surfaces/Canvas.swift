internal import CXft
import CasementGraphics

/// A surface placed in some items' coordinates, to draw on or from.
///
/// This is where coordinates of any size meet X11's 16 bits: they are clipped first, and narrowed afterwards.
struct Canvas {
    let surface: Surface
    /// Where the surface's top left pixel lies.
    private(set) var origin: PixelPoint
    /// The part that may be read or written.
    private(set) var clip: PixelRect

    init(_ surface: Surface, at origin: PixelPoint = .zero) {
        self.surface = surface
        self.origin = origin
        clip = surface.bounds.offset(by: origin)
    }

    /// For a surface whose transform stretches it over `area`.
    init(_ surface: Surface, covering area: PixelRect) {
        self.surface = surface
        (origin, clip) = (area.origin, area)
    }

    func clipped(to rect: PixelRect) -> Canvas {
        var canvas = self
        canvas.clip = clip.intersection(rect)
        return canvas
    }

    /// The same pixels in coordinates that start at `point`.
    func relative(to point: PixelPoint) -> Canvas { moved(by: PixelPoint(x: -point.x, y: -point.y)) }

    func moved(by shift: PixelPoint) -> Canvas {
        var canvas = self
        canvas.origin = PixelPoint(x: origin.x + shift.x, y: origin.y + shift.y)
        canvas.clip = clip.offset(by: shift)
        return canvas
    }

    /// Paints a premultiplied colour. Xlib joins consecutive fills of one colour into one request.
    func fill(_ rect: PixelRect, with pixel: UInt32, replacing: Bool = false) {
        let area = clip.intersection(rect).relative(to: origin)
        guard !area.isEmpty else { return }
        surface.unclip(area)
        var color = XRenderColor(pixel)
        XRenderFillRectangle(
            surface.server.display, replacing || pixel >> 24 == 255 ? PictOpSrc : PictOpOver, surface.picture, &color,
            Int32(area.minX), Int32(area.minY), UInt32(area.width), UInt32(area.height))
    }

    /// Composites wherever this canvas, the source and the mask overlap.
    func draw(_ source: Canvas, through mask: Canvas? = nil, with operation: Int32 = PictOpOver) {
        let area = clip.intersection(source.clip).intersection(mask?.clip ?? clip)
        guard !area.isEmpty else { return }
        let (from, via, to) = (source.open(area), mask?.open(area) ?? (x: 0, y: 0), open(area))
        XRenderComposite(
            surface.server.display, operation, source.surface.picture, mask?.surface.picture ?? 0, surface.picture,
            from.x, from.y, via.x, via.y, to.x, to.y, UInt32(area.width), UInt32(area.height))
    }

    /// Readies `area` for an operation, and returns where it starts on the surface.
    private func open(_ area: PixelRect) -> (x: Int32, y: Int32) {
        guard !surface.isSolid else { return (0, 0) }
        let local = area.relative(to: origin)
        surface.unclip(local)
        return (Int32(local.minX), Int32(local.minY))
    }
}
