import CasementGraphics

/// A rectangle at the origin with rounded corners, filled or a ring.
struct BoxShape: Hashable {
    let width: Int
    let height: Int
    let radius: Float
    /// The thickness of the ring; zero for a filled box.
    let border: Int

    /// Takes only the size of `frame`. The radius is cut to fit, and a ring with no hole is a filled box.
    init(_ frame: PixelRect, radius: Float, border: Int32 = 0) {
        (width, height) = (max(frame.width, 0), max(frame.height, 0))
        let side = min(width, height)
        self.radius = radius > 0 ? min(radius, Float(side) / 2) : 0
        self.border = border > 0 && 2 * Int(border) < side ? Int(border) : 0
    }

    private init(resizing shape: BoxShape, width: Int, height: Int) {
        (self.width, self.height, radius, border) = (width, height, shape.radius, shape.border)
    }

    var bounds: PixelRect { PixelRect(width: width, height: height) }
    /// The side of the squares that hold all that is curved.
    var cornerSide: Int { radius > 0 ? max(Int(radius.rounded(.up)), border) : 0 }

    /// The same corners and ring on a box with no side longer than `side`.
    func shortened(to side: Int) -> BoxShape {
        BoxShape(resizing: self, width: min(width, side), height: min(height, side))
    }

    /// Whether `rect` is inside the outline and clear of its corners.
    func covers(_ rect: PixelRect) -> Bool {
        let side = cornerSide
        return PixelRect(minX: side, minY: 0, maxX: width - side, maxY: height).contains(rect)
            || PixelRect(minX: 0, minY: side, maxX: width, maxY: height - side).contains(rect)
    }

    /// How much of a pixel is inked, from 0 to 1.
    func coverage(x: Int, y: Int) -> Double {
        let (across, down) = (Double(min(x, width - 1 - x)) + 0.5, Double(min(y, height - 1 - y)) + 0.5)
        func inside(inset: Double) -> Double {
            let (dx, dy) = (Double(radius) - across, Double(radius) - down)
            let isInCorner = dx > 0 && dy > 0 && Double(radius) > inset
            let depth = isInCorner ? Double(radius) - (dx * dx + dy * dy).squareRoot() : min(across, down)
            return min(max(depth - inset + 0.5, 0), 1)
        }
        return border > 0 ? max(inside(inset: 0) - inside(inset: Double(border)), 0) : inside(inset: 0)
    }

    /// The outline, for drawing under a transform. A ring needs the even-odd rule.
    var path: Path {
        var path = Path(roundedRect: bounds.points(), cornerRadius: CGFloat(radius))
        if border > 0 {
            let hole = bounds.outset(by: -border).points()
            path.addPath(Path(roundedRect: hole, cornerRadius: CGFloat(radius) - CGFloat(border)))
        }
        return path
    }
}
