import CasementGraphics

extension PixelRect {
    /// Only for rectangles no larger than a surface: the product of huge sides would overflow.
    var pixelCount: Int { max(maxX &- minX, 0) &* max(maxY &- minY, 0) }

    func offset(by point: PixelPoint) -> PixelRect { offsetBy(dx: point.x, dy: point.y) }

    /// The same pixels, counted from `origin`.
    func relative(to origin: PixelPoint) -> PixelRect { offsetBy(dx: -origin.x, dy: -origin.y) }

    /// Grown so that every edge is a multiple of `step`, which is a power of two.
    func aligned(to step: Int) -> PixelRect {
        PixelRect(
            minX: minX & -step, minY: minY & -step, maxX: (maxX + step - 1) & -step, maxY: (maxY + step - 1) & -step)
    }

    /// Visits up to four disjoint rectangles that together are this one without `hole`.
    package func forEachPiece(outside hole: PixelRect, _ body: (PixelRect) -> Void) {
        guard !isEmpty else { return }
        let hole = intersection(hole)
        guard !hole.isEmpty else { return body(self) }
        if minY < hole.minY { body(PixelRect(minX: minX, minY: minY, maxX: maxX, maxY: hole.minY)) }
        if minX < hole.minX { body(PixelRect(minX: minX, minY: hole.minY, maxX: hole.minX, maxY: hole.maxY)) }
        if hole.maxX < maxX { body(PixelRect(minX: hole.maxX, minY: hole.minY, maxX: maxX, maxY: hole.maxY)) }
        if hole.maxY < maxY { body(PixelRect(minX: minX, minY: hole.maxY, maxX: maxX, maxY: maxY)) }
    }

    /// Cuts this rectangle into squares from its origin, and visits those that meet `clip`.
    ///
    /// Tiles keep coordinates small, and do not depend on the clip: a pixel comes out the same whatever is repainted.
    func forEachTile(side: Int, meeting clip: PixelRect, _ body: (PixelRect) -> Void) {
        let wanted = intersection(clip)
        guard !wanted.isEmpty else { return }
        for y in stride(from: wanted.minY - (wanted.minY - minY) % side, to: wanted.maxY, by: side) {
            for x in stride(from: wanted.minX - (wanted.minX - minX) % side, to: wanted.maxX, by: side) {
                body(intersection(PixelRect(x: x, y: y, width: side, height: side)))
            }
        }
    }

    /// The pixels that this rectangle may touch once it is transformed and antialiased.
    func applying(_ transform: CGAffineTransform) -> PixelRect {
        isEmpty ? .zero : PixelRect(covering: points().applying(transform)).outset(by: 1)
    }
}
