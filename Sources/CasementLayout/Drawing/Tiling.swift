/// Part of a picture, repeated without end.
package struct Tiling: Equatable, Sendable {
    /// In pixels. Finer tiles would be too many to draw, so they are enlarged to this.
    private static let finestSide: CGFloat = 4

    private let bitmap: Bitmap
    /// Of the whole picture, in points.
    private let size: CGSize
    /// In fractions of the picture.
    private let part: CGRect
    private var opacity: Double = 1

    package init(bitmap: Bitmap, size: CGSize, part: CGRect) {
        self.bitmap = bitmap
        self.size = size
        // Foundation's intersection traps on NaN.
        let isFinite = part.animatableData.magnitudeSquared.isFinite
        self.part = isFinite ? part.intersection(CGRect(x: 0, y: 0, width: 1, height: 1)) : .zero
    }

    func faded(by factor: Double) -> Tiling {
        var faded = self
        faded.opacity *= factor
        return faded
    }

    /// Covers what shows of `area`, with a tile's corner at the top left of `frame`.
    func draw(over area: PixelRect, frame: PixelRect, in recorder: inout Recorder) {
        let shown = area.intersection(recorder.clip)
        guard !shown.isEmpty, part.width > 0, part.height > 0 else { return }
        let whole = CGSize(
            width: max(size.width * recorder.scale, Self.finestSide / part.width),
            height: max(size.height * recorder.scale, Self.finestSide / part.height))
        let tile = PixelRect(
            rounding: .zero, CGSize(width: whole.width * part.width, height: whole.height * part.height), scale: 1)
        let picture = PixelRect(
            rounding: CGPoint(x: -whole.width * part.minX, y: -whole.height * part.minY), whole, scale: 1)
        guard !tile.isEmpty else { return }
        func starts(_ low: Int, _ high: Int, origin: Int, step: Int) -> StrideTo<Int> {
            stride(from: low - ((low - origin) % step + step) % step, to: high, by: step)
        }
        recorder.addFaded(opacity: opacity, frame: frame) { recorder in
            for y in starts(shown.minY, shown.maxY, origin: frame.minY, step: tile.height) {
                for x in starts(shown.minX, shown.maxX, origin: frame.minX, step: tile.width) {
                    recorder.clipped(to: tile.offsetBy(dx: x, dy: y)) {
                        $0.add(.image(bitmap, tint: nil, isSmooth: true), frame: picture.offsetBy(dx: x, dy: y))
                    }
                }
            }
        }
    }
}
