internal import CXft
import CasementGraphics
import CasementText

/// Draws display lists with XRender. One serves all the windows of a connection, which so share its caches.
///
/// Its rule: a pixel's value never depends on the clip, nor on where the item lies. Repainting a part, or copying what
/// has scrolled, therefore gives exactly the picture that a fresh painting would.
final class Painter {
    let server: XServer
    let copier: PixelCopier
    private(set) lazy var boxMasks: SurfaceCache<BoxMask> = SurfaceCache(megabytes: 8)
    private(set) lazy var shadows: SurfaceCache<BoxShadow> = SurfaceCache(megabytes: 16)
    private(set) lazy var paths: SurfaceCache<PathTile> = SurfaceCache(megabytes: 64)
    let images: SurfaceCache<ImageLevel> = SurfaceCache(megabytes: 256)
    let glyphs: GlyphBatch = GlyphBatch()
    private let solids: SurfaceCache<UInt32> = SurfaceCache(megabytes: 2)
    @exclusivity(unchecked) private var latestSolid: (color: RGBA, surface: Surface)?
    @exclusivity(unchecked) private var itemsPainted: Int = 0

    init(server: XServer) {
        self.server = server
        copier = PixelCopier(server: server)
    }

    /// Repaints each rectangle from the background up, and returns how many items that took.
    func paint(_ list: DisplayList, in rects: [PixelRect], on surface: Surface) -> Int {
        ShapingThread.stop()
        itemsPainted = 0
        if images.count > 0 { images.removeAll { $0.bitmap == nil } }
        let items = list.items
        for rect in rects {
            let canvas = Canvas(surface).clipped(to: rect)
            let cover = items.indices.last { items.bounds(at: $0).contains(rect) && items[$0].hides(rect) }
            if cover == nil { canvas.fill(rect, with: list.background.straight | 0xFF00_0000) }
            draw(items, from: cover ?? 0, on: canvas)
        }
        return itemsPainted
    }

    func draw(_ items: [DrawItem], from first: Int = 0, on canvas: Canvas) {
        for index in first..<items.count where items.bounds(at: index).intersects(canvas.clip) && server.isAlive {
            draw(items[index], on: canvas)
        }
        glyphs.flush()
    }

    /// A colour to draw from.
    func solid(_ color: RGBA) -> Canvas { Canvas(surface(of: color)) }

    func surface(of color: RGBA) -> Surface {
        if let latestSolid, latestSolid.color == color { return latestSolid.surface }
        let pixel = color.premultiplied
        let surface = solids.surface(for: pixel) { Surface(server, solid: pixel) }
        latestSolid = (color, surface)
        return surface
    }

    /// A canvas with undefined content.
    func makeCanvas(covering area: PixelRect, format: Surface.Format) -> Canvas {
        Canvas(Surface(server, width: area.width, height: area.height, format: format), at: area.origin)
            .clipped(to: area)
    }

    /// A canvas that is transparent but for what `content` draws.
    func makeGroup(covering area: PixelRect, _ content: (Canvas) -> Void) -> Canvas {
        let group = makeCanvas(covering: area, format: .color)
        group.fill(area, with: 0, replacing: true)
        content(group)
        return group
    }

    private func draw(_ item: DrawItem, on canvas: Canvas) {
        itemsPainted += 1
        let canvas = canvas.clipped(to: item.bounds).relative(to: item.frame.origin)
        let frame = item.frame.relative(to: item.frame.origin)
        if case .text = item.content {} else { glyphs.flush() }
        switch item.content {
        case .box(let color, let radius, let border):
            draw(BoxShape(frame, radius: radius, border: border), color: color, on: canvas)
        case .path(let drawing):
            draw(drawing, on: canvas)
        case .text(let layout, let colors):
            draw(layout, colors: colors, on: canvas)
        case .image(let bitmap, let tint, let isSmooth):
            draw(bitmap, over: frame, tint: tint, isSmooth: isSmooth, on: canvas.clipped(to: frame))
        case .layer(let layer):
            draw(layer, in: frame, on: canvas)
        case .group(let group):
            draw(group.items, on: canvas)
        }
    }
}

extension DrawItem {
    /// Whether nothing under this item shows anywhere in `rect`, which is within its bounds.
    fileprivate func hides(_ rect: PixelRect) -> Bool {
        guard case .box(let color, let radius, let border) = content else { return false }
        return color.alpha == 1 && border <= 0
            && BoxShape(frame, radius: radius).covers(rect.relative(to: frame.origin))
    }
}
