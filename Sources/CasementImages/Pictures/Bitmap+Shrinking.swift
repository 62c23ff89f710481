import CasementGraphics

extension Bitmap {
    /// Shrunk by the least whole factor that brings both sides within `limit`. Each pixel is the mean of those it covers.
    func shrunk(toFit limit: Int) -> Bitmap {
        let factor = (max(width, height) + limit - 1) / limit
        guard factor > 1 else { return self }
        let (columns, rows) = ((width + factor - 1) / factor, (height + factor - 1) / factor)
        let means = (0..<columns * rows).map { index in
            let (left, top) = (index % columns * factor, index / columns * factor)
            let (xs, ys) = (left..<min(left + factor, width), top..<min(top + factor, height))
            let shifts = SIMD4<UInt32>(0, 8, 16, 24)
            var sum = SIMD4<UInt32>.zero
            for y in ys {
                for x in xs { sum &+= SIMD4(repeating: pixels[y * width + x]) &>> shifts & 0xFF }
            }
            return ((sum / UInt32(xs.count * ys.count)) &<< shifts).wrappedSum()
        }
        return Bitmap(width: columns, height: rows, pixels: means)
    }
}
