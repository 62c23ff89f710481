/// A change to the pixels of a drawing. Lengths are in points.
package enum Filter: Equatable, Sendable {
    /// Changes nothing, but keeps blend modes inside the drawing from seeing what lies under it.
    case group
    case blur(radius: CGFloat, isOpaque: Bool)
    case shadow(RGBA, radius: CGFloat, offset: CGPoint)
    /// As `Layer.Effect.colorMatrix`.
    case colorMatrix([Float])
    case blend(BlendMode)

    /// How far outside a drawing the filter can paint.
    var reach: CGFloat {
        switch self {
        case .blur(let radius, _): max(0, 3 * radius) + 1
        case .shadow(_, let radius, let offset): max(0, 3 * radius) + max(abs(offset.x), abs(offset.y)) + 1
        case .group, .colorMatrix, .blend: 0
        }
    }

    /// Nil if the filter would change nothing.
    fileprivate func effect(scale: CGFloat) -> Layer.Effect? {
        // Past this a blur shows nothing more, and only costs.
        func sigma(_ radius: CGFloat) -> Float { Float((radius * scale).clamped(0, CGFloat(Layer.Effect.sigmaLimit))) }
        switch self {
        case .group: return .opacity(1)
        case .blur(let radius, _): return radius > 0 ? .blur(sigma: sigma(radius)) : nil
        case .colorMatrix(let matrix): return matrix == Self.identity ? nil : .colorMatrix(matrix)
        case .blend(let mode): return mode == .normal ? nil : .blend(mode)
        case .shadow(let color, let radius, let offset):
            let shift = PixelPoint(x: PixelRect.nearest(offset.x * scale), y: PixelRect.nearest(offset.y * scale))
            return color.alpha > 0 ? .shadow(color, sigma: sigma(radius), offset: shift) : nil
        }
    }
}

/// The colour filters, with the matrices of the W3C's Filter Effects.
extension Filter {
    private static let identity: [Float] = matrix { $0 == $1 ? 1 : 0 }
    /// The shares of red, green and blue in lightness.
    private static let luma: [Double] = [0.2126, 0.7152, 0.0722]

    package static var luminanceToAlpha: Filter { .colorMatrix(matrix { $0 == 3 && $1 < 3 ? luma[$1] : 0 }) }

    fileprivate static var opaque: Filter { .colorMatrix(matrix { ($0 == 3 ? 4 : $0) == $1 ? 1 : 0 }) }

    package static func brightness(_ amount: Double) -> Filter { levels(gain: 1, bias: amount) }
    package static func contrast(_ amount: Double) -> Filter { levels(gain: amount, bias: (1 - amount) / 2) }
    package static func inversion(_ amount: Double) -> Filter { levels(gain: 1 - 2 * amount, bias: amount) }
    package static func grayscale(_ amount: Double) -> Filter { saturation(1 - min(max(amount, 0), 1)) }

    package static func saturation(_ amount: Double) -> Filter {
        mixing { luma[$1] * (1 - amount) + ($0 == $1 ? amount : 0) }
    }

    package static func hueRotation(_ radians: Double) -> Filter {
        let turn: [[Double]] = [[-0.213, -0.715, 0.928], [0.143, 0.140, -0.283], [-0.787, 0.715, 0.072]]
        let (sine, cosine) = (sin(radians), cos(radians))
        return mixing { luma[$1] * (1 - cosine) + ($0 == $1 ? cosine : 0) + turn[$0][$1] * sine }
    }

    package static func multiply(by color: RGBA) -> Filter {
        let factors = [color.red, color.green, color.blue, color.alpha]
        return .colorMatrix(matrix { $0 == $1 ? Double(factors[$0]) : 0 })
    }

    /// The edge is a steep ramp and not a step, so that it stays antialiased.
    package static func threshold(alpha: Double, color: RGBA) -> Filter {
        let gain: Float = 32
        let channels: [Float] = [color.red, color.green, color.blue].flatMap { [Float](repeating: 0, count: 4) + [$0] }
        return .colorMatrix(channels + [0, 0, 0, gain, 0.5 - gain * Float(alpha)])
    }

    private static func levels(gain: Double, bias: Double) -> Filter { mixing(bias: bias) { $0 == $1 ? gain : 0 } }

    /// Mixes red, green and blue, and leaves alpha.
    private static func mixing(bias: Double = 0, _ factor: (_ row: Int, _ column: Int) -> Double) -> Filter {
        .colorMatrix(
            matrix { row, column in
                if row == 3 || column == 3 { row == column ? 1 : 0 } else { column == 4 ? bias : factor(row, column) }
            })
    }

    private static func matrix(_ factor: (_ row: Int, _ column: Int) -> Double) -> [Float] {
        (0..<20).map { Float(factor($0 / 5, $0 % 5)) }
    }
}

extension Recorder {
    /// Records `body` as one group, through a filter.
    package mutating func addFiltered(_ filter: Filter, frame: PixelRect, _ body: (inout Recorder) -> Void) {
        guard let effect = filter.effect(scale: scale) else { return body(&self) }
        guard case .blur(_, isOpaque: true) = filter else { return addLayer(effect, frame: frame, body) }
        clipped(to: frame) { $0.addFiltered(.opaque, frame: frame) { $0.addLayer(effect, frame: frame, body) } }
    }
}
