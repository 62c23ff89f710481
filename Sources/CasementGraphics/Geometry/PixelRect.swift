// These are inlinable because every item of every frame passes through them, in other modules.

/// A position or a displacement in whole device pixels.
@usableFromInline package struct PixelPoint: Hashable, Sendable {
    @usableFromInline package var x: Int
    @usableFromInline package var y: Int

    @inlinable package static var zero: PixelPoint { PixelPoint(x: 0, y: 0) }

    @inlinable package init(x: Int, y: Int) {
        self.x = x
        self.y = y
    }
}

/// A rectangle of whole device pixels. Its coordinates may lie far outside X11's 16 bits.
@usableFromInline package struct PixelRect: Hashable, Sendable {
    @usableFromInline package var minX: Int
    @usableFromInline package var minY: Int
    @usableFromInline package var maxX: Int
    @usableFromInline package var maxY: Int

    /// No coordinate made from a floating-point value passes this, so sums of a few cannot overflow.
    @inlinable package static var coordinateLimit: Int { 1 << 48 }
    @inlinable package static var zero: PixelRect { PixelRect(minX: 0, minY: 0, maxX: 0, maxY: 0) }
    @inlinable package static var everything: PixelRect { zero.outset(by: coordinateLimit) }

    @inlinable package init(minX: Int, minY: Int, maxX: Int, maxY: Int) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }

    @inlinable package init(x: Int = 0, y: Int = 0, width: Int, height: Int) {
        self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
    }

    /// Moves each edge of a rectangle in window coordinates to the nearest pixel; ties go up.
    ///
    /// Edges are rounded, not sizes, so rectangles that touch before still touch afterwards.
    @inlinable package init(rounding origin: CGPoint, _ size: CGSize, scale: CGFloat) {
        self.init(
            minX: Self.nearest(origin.x * scale), minY: Self.nearest(origin.y * scale),
            maxX: Self.nearest((origin.x + size.width) * scale), maxY: Self.nearest((origin.y + size.height) * scale))
    }

    /// The smallest rectangle that covers `rect`, which is in pixels.
    @inlinable package init(covering rect: CGRect) {
        self.init(
            minX: Self.integer(rect.minX.rounded(.down)), minY: Self.integer(rect.minY.rounded(.down)),
            maxX: Self.integer(rect.maxX.rounded(.up)), maxY: Self.integer(rect.maxY.rounded(.up)))
    }

    /// The pixel nearest to `value`. The allowance lets one tie, reached by two different sums, round one way.
    @inlinable package static func nearest(_ value: CGFloat) -> Int {
        integer((value + 0.500_001).rounded(.down))
    }

    /// Converts without trapping: NaN is 0, and huge values stop at `coordinateLimit`.
    @inlinable package static func integer(_ value: CGFloat) -> Int {
        if abs(value) < CGFloat(coordinateLimit) { return Int(value) }
        return value > 0 ? coordinateLimit : value < 0 ? -coordinateLimit : 0
    }

    @inlinable package var origin: PixelPoint { PixelPoint(x: minX, y: minY) }
    @inlinable package var width: Int { maxX - minX }
    @inlinable package var height: Int { maxY - minY }
    @inlinable package var isEmpty: Bool { maxX <= minX || maxY <= minY }

    /// The common part, which is empty if there is none.
    @inlinable package func intersection(_ other: PixelRect) -> PixelRect {
        PixelRect(
            minX: max(minX, other.minX), minY: max(minY, other.minY),
            maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
    }

    @inlinable package func intersects(_ other: PixelRect) -> Bool { !intersection(other).isEmpty }

    @inlinable package func union(_ other: PixelRect) -> PixelRect {
        if isEmpty { return other }
        if other.isEmpty { return self }
        return PixelRect(
            minX: min(minX, other.minX), minY: min(minY, other.minY),
            maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
    }

    @inlinable package func contains(_ other: PixelRect) -> Bool {
        minX <= other.minX && minY <= other.minY && maxX >= other.maxX && maxY >= other.maxY
    }

    @inlinable package func offsetBy(dx: Int, dy: Int) -> PixelRect {
        PixelRect(minX: minX + dx, minY: minY + dy, maxX: maxX + dx, maxY: maxY + dy)
    }

    @inlinable package func outset(by margin: Int) -> PixelRect {
        PixelRect(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }

    /// The same rectangle in points.
    @inlinable package func points(scale: CGFloat = 1) -> CGRect {
        CGRect(
            x: CGFloat(minX) / scale, y: CGFloat(minY) / scale,
            width: CGFloat(width) / scale, height: CGFloat(height) / scale)
    }
}
