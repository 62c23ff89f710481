internal import CXft
import CasementGraphics

/// A Gaussian blur whose cost does not grow with its width: a wide one is a narrow one of a reduced picture.
struct Blur: Hashable {
    /// The widest blur that is done at one size.
    private static let directSigmaLimit: Float = 2.5

    let sigma: Float
    /// How many pixels of the picture make one of the reduced picture, along each axis. A power of two.
    let reduction: Int

    init(sigma: Float) {
        self.sigma = sigma > 0 ? min(sigma, Layer.Effect.sigmaLimit) : 0
        var reduction = 1
        while self.sigma > Self.directSigmaLimit * Float(reduction) { reduction *= 2 }
        self.reduction = reduction
    }

    /// No pixel affects another that is further away than this.
    var reach: Int { Layer.Effect.spread(sigma: sigma) + 3 * reduction }

    /// The kernel for the reduced picture.
    fileprivate var weights: [Double] {
        let reduced = Double(sigma) / Double(reduction)
        // Reducing and enlarging blur too, by a variance of 1/12 + 1/6.
        let variance = max(reduced * reduced - (reduction > 1 ? 0.25 : 0), 1e-6)
        let radius = Int((3 * variance.squareRoot()).rounded(.up))
        let curve = (-radius...radius).map { exp(-Double($0 * $0) / (2 * variance)) }
        let sum = curve.reduce(0, +)
        return curve.map { $0 / sum }
    }
}

extension Painter {
    /// A canvas with the part of the blurred items that lies in `area`; nil if there is none.
    func blur(_ items: [DrawItem], by blur: Blur, over area: PixelRect, format: Surface.Format) -> Canvas? {
        let affected = items.bounds.outset(by: blur.reach)
        let area = area.intersection(affected)
        guard !area.isEmpty else { return nil }
        let field = area.outset(by: blur.reach).intersection(affected).aligned(to: blur.reduction)
        var surface = makeGroup(covering: field) { draw(items, on: $0) }.surface
        guard blur.sigma > 0 else { return Canvas(surface, at: field.origin) }

        for _ in 0..<blur.reduction.trailingZeroBitCount { surface = scaled(surface, by: 0.5, format: format) }
        let weights = blur.weights
        surface = surface.convolved(with: weights, isVertical: false).convolved(with: weights, isVertical: true)
        if blur.reduction > 1 { surface = scaled(surface, by: CGFloat(blur.reduction), format: format) }
        return Canvas(surface, at: field.origin)
    }

    private func scaled(_ source: Surface, by factor: CGFloat, format: Surface.Format) -> Surface {
        let scaling = CGAffineTransform(scaleX: factor, y: factor)
        let result = makeCanvas(covering: PixelRect(covering: source.bounds.points().applying(scaling)), format: format)
        source.resample(by: ProjectionTransform(scaling), over: result.clip) { result.draw($0, with: PictOpSrc) }
        return result.surface
    }
}
