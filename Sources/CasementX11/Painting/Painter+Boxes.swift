internal import CXft
import CasementGraphics

/// One tile of the coverage of a box, or of all that the box leaves uncovered.
struct BoxMask: Hashable {
    let shape: BoxShape
    let tile: PixelRect
    let isInverted: Bool

    /// One word instead of ten, because a frame may look up thousands.
    func hash(into hasher: inout Hasher) {
        let size = (shape.width &* 31 &+ shape.height) &* 31 &+ shape.border
        hasher.combine((size &* 31 &+ tile.minX &+ tile.minY << 16) &* 31 &+ Int(shape.radius.bitPattern))
    }

    fileprivate var alphas: [UInt8] {
        (0..<tile.pixelCount).map { index in
            let coverage = shape.coverage(x: tile.minX + index % tile.width, y: tile.minY + index / tile.width)
            return UInt8((isInverted ? 1 - coverage : coverage) * 255 + 0.5)
        }
    }
}

extension Painter {
    /// Up to this size, one mask for a whole box is cheaper than four corners and the fills between them.
    private static let wholeMaskSide: Int = 32
    private static let maskTileSide: Int = 256

    func draw(_ shape: BoxShape, color: RGBA, on canvas: Canvas) {
        let pixel = color.premultiplied
        guard pixel != 0 else { return }
        if shape.radius == 0 || !Self.hasWholeMask(shape) { fillStraightParts(of: shape, with: pixel, on: canvas) }
        guard shape.radius > 0, !shape.covers(canvas.clip) || Self.hasWholeMask(shape) else { return }
        let source = solid(color)
        forEachCurvedPart(of: shape, meeting: canvas.clip) { canvas.draw(source, through: $0) }
    }

    /// Draws straight on the canvas and then puts back what was under the corners, so it costs only the corners.
    func drawClipped(to shape: BoxShape, on canvas: Canvas, _ content: (Canvas) -> Void) {
        let canvas = canvas.clipped(to: shape.bounds)
        var corners: [(backdrop: Canvas, outside: Canvas)] = []
        forEachCurvedPart(of: shape, meeting: canvas.clip, isInverted: true) { outside in
            let backdrop = makeCanvas(covering: outside.clip, format: canvas.surface.format)
            backdrop.draw(canvas, with: PictOpSrc)
            corners.append((backdrop, outside))
        }
        content(canvas)
        for (backdrop, outside) in corners {
            if canvas.surface.format == .screen {
                canvas.draw(backdrop, through: outside)
            } else {
                canvas.draw(outside, with: PictOpOutReverse)
                canvas.draw(backdrop, through: outside, with: PictOpAdd)
            }
        }
    }

    private static func hasWholeMask(_ shape: BoxShape) -> Bool { max(shape.width, shape.height) <= wholeMaskSide }

    private func fillStraightParts(of shape: BoxShape, with pixel: UInt32, on canvas: Canvas) {
        let (width, height, corner, border) = (shape.width, shape.height, shape.cornerSide, shape.border)
        guard corner > 0 || border > 0 else { return canvas.fill(shape.bounds, with: pixel) }
        func fill(x: Int, y: Int, toX maxX: Int, y maxY: Int) {
            canvas.fill(PixelRect(minX: x, minY: y, maxX: maxX, maxY: maxY), with: pixel)
        }
        let (band, top) = (border > 0 ? border : corner, max(corner, border))
        fill(x: corner, y: 0, toX: width - corner, y: band)
        fill(x: corner, y: max(height - band, band), toX: width - corner, y: height)
        fill(x: 0, y: top, toX: border > 0 ? border : width, y: height - top)
        if border > 0 { fill(x: width - border, y: top, toX: width, y: height - top) }
    }

    /// Visits masks, placed on the shape, that hold all that `fillStraightParts` leaves out.
    private func forEachCurvedPart(
        of shape: BoxShape, meeting clip: PixelRect, isInverted: Bool = false, _ body: (Canvas) -> Void
    ) {
        guard shape.radius > 0 else { return }
        // Boxes of every size take their corners from one that is nothing but corners.
        let template = Self.hasWholeMask(shape) ? shape : shape.shortened(to: 2 * shape.cornerSide)
        Slice.forEachPatch(of: shape.bounds, from: template.bounds, corner: shape.cornerSide) { area, shift in
            let wanted = area.intersection(clip).relative(to: shift)
            template.bounds.forEachTile(side: Self.maskTileSide, meeting: wanted) { tile in
                let mask = surface(for: BoxMask(shape: template, tile: tile, isInverted: isInverted))
                body(Canvas(mask, at: tile.origin).clipped(to: wanted).moved(by: shift))
            }
        }
    }

    private func surface(for mask: BoxMask) -> Surface {
        boxMasks.surface(for: mask) {
            let surface = Surface(server, width: mask.tile.width, height: mask.tile.height, format: .alpha)
            surface.upload(mask.alphas, bytesPerRow: mask.tile.width)
            return surface
        }
    }
}
