import CasementGraphics

extension Picture {
    /// A sun over two hills on a rounded tile, 48 points square, in a translucent grey that suits any background.
    static func placeholder(scale: Int) -> Picture {
        let side = 48 * scale
        let pixels = (0..<side * side).map { index in
            let (x, y) = ((Double(index % side) + 0.5) / Double(scale), (Double(index / side) + 0.5) / Double(scale))
            // Each shape is its distance in points from (x, y), which is negative inside.
            let tile = hypot(max(abs(x - 24) - 18, 0), max(abs(y - 24) - 18, 0)) - 6
            let sun = hypot(x - 33, y - 15) - 4
            let slopes = min(abs(x - 19) + 21 - y, abs(x - 31) + 26 - y) / 2.0.squareRoot()
            let scene = min(sun, max(slopes, y - 36, abs(x - 24) - 15))
            func coverage(_ distance: Double) -> Double { min(max(0.5 - distance * Double(scale), 0), 1) }
            let alpha = UInt32(coverage(tile) * 50 + coverage(scene) * 130)
            return (alpha << 24 | 0x808080).premultiplied
        }
        return Picture(bitmap: Bitmap(width: side, height: side, pixels: pixels), scale: CGFloat(scale))
    }
}
