/// A position or a displacement in whole device pixels.
package struct PixelPoint: Hashable, Sendable {
    package var x: Int
    package var y: Int

    package static var zero: PixelPoint { PixelPoint(x: 0, y: 0) }

    package init(x: Int, y: Int) {
        self.x = x
        self.y = y
    }
}

/// A rectangle of whole device pixels. Its coordinates may lie far outside X11's 16 bits.
package struct PixelRect: Hashable, Sendable {
    package var minX: Int
    package var minY: Int
    package var maxX: Int
    package var maxY: Int

    /// No coordinate made from a floating-point value passes this, so sums of a few cannot overflow.
    package static var coordinateLimit: Int { 1 << 48 }
    package static var zero: PixelRect { PixelRect(minX: 0, minY: 0, maxX: 0, maxY: 0) }
    package static var everything: PixelRect { zero.outset(by: coordinateLimit) }

    package init(minX: Int, minY: Int, maxX: Int, maxY: Int) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }

    package init(x: Int = 0, y: Int = 0, width: Int, height: Int) {
        self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
    }

    /// Moves each edge of a rectangle in window coordinates to the nearest pixel; ties go up.
    ///
    /// Edges are rounded, not sizes, so rectangles that touch before still touch afterwards.
    package init(rounding origin: CGPoint, _ size: CGSize, scale: CGFloat) {
        self.init(
            minX: Self.nearest(origin.x * scale), minY: Self.nearest(origin.y * scale),
            maxX: Self.nearest((origin.x + size.width) * scale), maxY: Self.nearest((origin.y + size.height) * scale))
    }

    /// The smallest rectangle that covers `rect`, which is in pixels.
    package init(covering rect: CGRect) {
        self.init(
            minX: Self.integer(rect.minX.rounded(.down)), minY: Self.integer(rect.minY.rounded(.down)),
            maxX: Self.integer(rect.maxX.rounded(.up)), maxY: Self.integer(rect.maxY.rounded(.up)))
    }

    /// The pixel nearest to `value`. The allowance lets one tie, reached by two different sums, round one way.
    package static func nearest(_ value: CGFloat) -> Int {
        integer((value + 0.500_001).rounded(.down))
    }

    /// Converts without trapping: NaN is 0, and huge values stop at `coordinateLimit`.
    package static func integer(_ value: CGFloat) -> Int {
        if abs(value) < CGFloat(coordinateLimit) { return Int(value) }
        return value > 0 ? coordinateLimit : value < 0 ? -coordinateLimit : 0
    }

    package var origin: PixelPoint { PixelPoint(x: minX, y: minY) }
    package var width: Int { maxX - minX }
    package var height: Int { maxY - minY }
    package var isEmpty: Bool { maxX <= minX || maxY <= minY }

    /// The common part, which is empty if there is none.
    package func intersection(_ other: PixelRect) -> PixelRect {
        PixelRect(
            minX: max(minX, other.minX), minY: max(minY, other.minY),
            maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
    }

    package func intersects(_ other: PixelRect) -> Bool { !intersection(other).isEmpty }

    package func union(_ other: PixelRect) -> PixelRect {
        if isEmpty { return other }
        if other.isEmpty { return self }
        return PixelRect(
            minX: min(minX, other.minX), minY: min(minY, other.minY),
            maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
    }

    package func contains(_ other: PixelRect) -> Bool {
        minX <= other.minX && minY <= other.minY && maxX >= other.maxX && maxY >= other.maxY
    }

    package func offsetBy(dx: Int, dy: Int) -> PixelRect {
        PixelRect(minX: minX + dx, minY: minY + dy, maxX: maxX + dx, maxY: maxY + dy)
    }

    package func outset(by margin: Int) -> PixelRect {
        PixelRect(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }

    /// The same rectangle in points.
    package func points(scale: CGFloat = 1) -> CGRect {
        CGRect(
            x: CGFloat(minX) / scale, y: CGFloat(minY) / scale,
            width: CGFloat(width) / scale, height: CGFloat(height) / scale)
    }
}
