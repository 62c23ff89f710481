internal import CXft
import CasementGraphics

extension Surface {
    /// Within this distance of a tile's corner, XRender's 16.16 matrices are off by less than 0.01 pixels.
    private static let tileSide: Int = 1024

    /// Makes reading beyond an edge give the nearest pixel instead of nothing.
    func extendEdges() {
        var attributes = XRenderPictureAttributes()
        attributes.repeat = RepeatPad
        XRenderChangePicture(server.display, picture, UInt(CPRepeat), &attributes)
    }

    /// Offers this surface, as it looks under `transform`, in pieces that together cover `area`.
    func resample(
        by transform: ProjectionTransform, isSmooth: Bool = true, over area: PixelRect, _ draw: (Canvas) -> Void
    ) {
        var inverse = transform
        guard inverse.invert() else { return }
        removeClip()
        XRenderSetPictureFilter(server.display, picture, isSmooth ? FilterBilinear : FilterNearest, nil, 0)
        area.aligned(to: Self.tileSide).forEachTile(side: Self.tileSide, meeting: area) { tile in
            let fromTile = CGAffineTransform(translationX: CGFloat(tile.minX), y: CGFloat(tile.minY))
            setTransform(ProjectionTransform(fromTile).concatenating(inverse))
            draw(Canvas(self, covering: tile))
        }
        setTransform(ProjectionTransform())
    }

    /// A copy in which each pixel is the sum of its neighbours along one axis, by `weights` that add up to 1.
    func convolved(with weights: [Double], isVertical: Bool) -> Surface {
        var kernel = weights.map(XFixed.init(fixing:))
        // Rounding must not change the sum, or flat areas would darken.
        kernel[kernel.count / 2] += XFixed(fixing: 1) - kernel.reduce(0, +)
        let size = [Double(kernel.count), 1].map(XFixed.init(fixing:))
        var parameters = (isVertical ? size.reversed() : size) + kernel
        removeClip()
        XRenderSetPictureFilter(server.display, picture, FilterConvolution, &parameters, Int32(parameters.count))
        let result = Surface(server, width: bounds.width, height: bounds.height, format: format)
        Canvas(result).draw(Canvas(self), with: PictOpSrc)
        return result
    }

    /// `m` maps destination to source.
    private func setTransform(_ m: ProjectionTransform) {
        // Perspective terms are tiny. All multiples of a matrix mean the same, so take the largest that fits.
        let reach = CGFloat(Self.tileSide)
        let rows = [(m.m11, m.m21, m.m31), (m.m12, m.m22, m.m32), (m.m13, m.m23, m.m33)]
        let largest = rows.map { (abs($0.0) + abs($0.1)) * reach + abs($0.2) }.reduce(0, max)
        let factor = m.isAffine ? 1 : 30000 / largest
        let fixed = rows.map {
            (XFixed(fixing: $0.0 * factor), XFixed(fixing: $0.1 * factor), XFixed(fixing: $0.2 * factor))
        }
        var matrix = XTransform(matrix: (fixed[0], fixed[1], fixed[2]))
        XRenderSetPictureTransform(server.display, picture, &matrix)
    }
}

extension XFixed {
    fileprivate init(fixing value: Double) { self.init(clamping: PixelRect.nearest(value * 65536)) }
}
