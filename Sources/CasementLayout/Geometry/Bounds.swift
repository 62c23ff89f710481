/// A rectangle kept as its edges, which may be infinite. Unlike `CGRect`'s, its operations inline.
package struct Bounds: Equatable {
    package var minX: CGFloat
    package var minY: CGFloat
    package var maxX: CGFloat
    package var maxY: CGFloat

    static var everything: Bounds { Bounds(minX: -.infinity, minY: -.infinity, maxX: .infinity, maxY: .infinity) }

    package var rect: CGRect { CGRect(x: minX, y: minY, width: maxX - minX, height: maxY - minY) }
    var isFinite: Bool { (maxX - minX + maxY - minY).isFinite }

    mutating func formUnion(_ other: Bounds) {
        if other.minX < minX { minX = other.minX }
        if other.minY < minY { minY = other.minY }
        if other.maxX > maxX { maxX = other.maxX }
        if other.maxY > maxY { maxY = other.maxY }
    }

    func offset(by shift: CGPoint) -> Bounds {
        Bounds(minX: minX + shift.x, minY: minY + shift.y, maxX: maxX + shift.x, maxY: maxY + shift.y)
    }

    func outset(by margin: CGFloat) -> Bounds {
        Bounds(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }

    func touches(_ other: Bounds) -> Bool {
        minX <= other.maxX && maxX >= other.minX && minY <= other.maxY && maxY >= other.minY
    }

    func contains(_ point: CGPoint) -> Bool { minX <= point.x && point.x < maxX && minY <= point.y && point.y < maxY }
}

extension Bounds {
    init(origin: CGPoint = .zero, size: CGSize) {
        self.init(minX: origin.x, minY: origin.y, maxX: origin.x + size.width, maxY: origin.y + size.height)
    }

    init(_ rect: CGRect) { self.init(origin: rect.origin, size: rect.size) }
}
