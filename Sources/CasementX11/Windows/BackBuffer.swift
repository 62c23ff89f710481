internal import CXft
import CasementGraphics

/// A window's picture on the server, and the list that it shows.
struct BackBuffer {
    /// A growing buffer takes this many pixels at a time, so that most steps of a resize allocate nothing.
    private static let growthStep: Int = 256

    let painter: Painter
    private(set) var statistics: PaintStatistics
    /// The part that holds a picture.
    private(set) var bounds: PixelRect = .zero
    private(set) var shown: DisplayList?
    private var surface: Surface?

    init(painter: Painter, statistics: PaintStatistics = PaintStatistics()) {
        self.painter = painter
        self.statistics = statistics
    }

    /// Brings the picture up to date, and returns the rectangles that have changed.
    mutating func paint(_ list: DisplayList, in newBounds: PixelRect) -> [PixelRect] {
        let plan = FramePlan(from: shown, to: list, kept: bounds.intersection(newBounds), bounds: newBounds)
        let surface = reserveSurface(for: newBounds)
        var changed = plan.damage
        for move in plan.moves {
            let source = move.area.offsetBy(dx: -move.shift.x, dy: -move.shift.y)
            painter.copier.copy(source, of: surface, to: surface.pixmap, at: move.area.origin)
            changed.add(move.area)
            statistics.pixelsScrolled += move.area.pixelCount
        }
        statistics.itemsPainted += painter.paint(list, in: plan.damage.rects, on: surface)
        statistics.pixelsPainted += plan.damage.pixelCount
        statistics.framesPresented += 1
        (shown, bounds) = (list, newBounds)
        return changed.rects
    }

    /// Has the server find the memory for a first picture, while the program is still working it out.
    mutating func prepare(for bounds: PixelRect) {
        Canvas(reserveSurface(for: bounds)).clipped(to: bounds).fill(bounds, with: 0xFFFF_FFFF)
    }

    func copy(_ rect: PixelRect, to window: Window, wantsReceipt: Bool) {
        guard let surface else { return }
        painter.copier.copy(rect, of: surface, to: window, at: rect.origin, wantsReceipt: wantsReceipt)
    }

    func snapshot() -> Bitmap? {
        guard let surface else { return nil }
        // The server converts from whatever depth the screen has.
        let copy = painter.makeCanvas(covering: bounds, format: .color)
        copy.draw(Canvas(surface), with: PictOpSrc)
        return copy.surface.download().map { Bitmap(width: bounds.width, height: bounds.height, pixels: $0) }
    }

    /// A surface that is large enough but not wastefully so, with the old picture on it.
    private mutating func reserveSurface(for wanted: PixelRect) -> Surface {
        let step = shown == nil ? 1 : Self.growthStep
        let size = wanted.aligned(to: step)
        if let surface, surface.bounds.contains(wanted), surface.bounds.pixelCount <= 4 * size.pixelCount {
            return surface
        }
        let replacement = Surface(painter.server, width: size.width, height: size.height, format: .screen)
        if let surface { painter.copier.copy(bounds, of: surface, to: replacement.pixmap, at: .zero) }
        surface = replacement
        return replacement
    }
}
