import CasementGraphics

/// A few rectangles that cover everything added to them, and not much else.
struct DamageRegion {
    /// Each rectangle costs a pass over the display list.
    private static let rectLimit: Int = 16
    /// Painting this many needless pixels costs about as much as one more rectangle.
    private static let tolerableWaste: Int = 2048

    private(set) var rects: [PixelRect] = []

    var pixelCount: Int { rects.reduce(0) { $0 + $1.pixelCount } }

    /// - Precondition: The rectangle lies within a window.
    mutating func add(_ rect: PixelRect) {
        guard !rect.isEmpty else { return }
        // Neighbours in a list tend to be neighbours on the screen, and here the next usually extends the only one.
        if rects.count == 1, Self.waste(joining: rect, rects[0]) <= Self.tolerableWaste {
            rects[0] = rects[0].union(rect)
            return
        }
        var (nearest, leastWaste) = (0, Int.max)
        for index in rects.indices.reversed() where leastWaste > Self.tolerableWaste {
            let other = rects[index]
            if other.contains(rect) { return }
            let waste = Self.waste(joining: rect, other)
            if waste < leastWaste { (nearest, leastWaste) = (index, waste) }
        }
        if leastWaste <= Self.tolerableWaste || rects.count == Self.rectLimit {
            return add(rects.remove(at: nearest).union(rect))
        }
        rects.append(rect)
        // Rectangles may overlap, and must not come to cost more than the one round them all.
        let whole = rects.reduce(rect) { $0.union($1) }
        if pixelCount >= whole.pixelCount { rects = [whole] }
    }

    private static func waste(joining one: PixelRect, _ other: PixelRect) -> Int {
        one.union(other).pixelCount - one.pixelCount - other.pixelCount
    }

    mutating func add(_ rect: PixelRect, outside hole: PixelRect) {
        rect.forEachPiece(outside: hole) { add($0) }
    }
}
