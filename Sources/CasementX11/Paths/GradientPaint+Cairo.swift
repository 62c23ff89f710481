internal import CCairo
import CasementGraphics

extension GradientPaint {
    /// How many colours an angular gradient has round its circle.
    private static let angularSteps: Int = 2048

    /// - Parameter transform: From the gradient's coordinates to the pixels of a tile of this `size`.
    func setAsSource(of context: OpaquePointer, transform: CGAffineTransform, size: PixelRect) {
        let inverse = transform.inverted()
        // Points are given from the tile's corner, since pixman's matrices cannot hold a long translation.
        let (x, y) = (inverse.tx, inverse.ty)
        let pattern: OpaquePointer
        switch geometry {
        case .linear(let start, let end):
            pattern = Cairo.patternCreateLinear(start.x - x, start.y - y, end.x - x, end.y - y)
        case .radial(let center, let startRadius, let endRadius):
            pattern = Cairo.patternCreateRadial(
                center.x - x, center.y - y, max(startRadius, 0), center.x - x, center.y - y, max(endRadius, 0))
        case .angular(let center, let start, let end):
            let toCenter = inverse.concatenating(CGAffineTransform(translationX: -center.x, y: -center.y))
            return setSweep(from: start.radians, to: end.radians, transform: toCenter, size: size, in: context)
        }
        defer { Cairo.patternDestroy(pattern) }
        addStops(to: pattern)
        var matrix = cairo_matrix_t(linearPartOf: inverse)
        Cairo.patternSetMatrix(pattern, &matrix)
        Cairo.setSource(context, pattern)
    }

    /// cairo blends straight colour, so a transparent stop takes each neighbour's hue, or red would fade through grey.
    private func addStops(to pattern: OpaquePointer) {
        for (index, stop) in stops.enumerated() where !stop.location.isNaN {
            let neighbours = [stops[max(index - 1, 0)].color, stops[min(index + 1, stops.count - 1)].color]
            for hue in stop.color.alpha > 0 ? [stop.color] : neighbours {
                Cairo.patternAddColorStopRGBA(
                    pattern, stop.location, Double(hue.red), Double(hue.green), Double(hue.blue),
                    Double(stop.color.alpha))
            }
        }
    }

    /// cairo has no angular gradient: each pixel looks its colour up in a linear one.
    ///
    /// Of more than one turn the last shows. In the gap that less than a turn leaves, the end colours meet halfway.
    private func setSweep(
        from start: Double, to end: Double, transform: CGAffineTransform, size: PixelRect, in context: OpaquePointer
    ) {
        let turn = 2 * Double.pi
        let sweep = end == start ? turn : end - start
        let seam = abs(sweep) < turn ? start + (sweep - turn) / 2 : max(start, start + sweep) - turn
        let steps = Double(Self.angularSteps)
        let ramp = Cairo.patternCreateLinear(
            (start - seam) / turn * steps, 0, (start + sweep - seam) / turn * steps, 0)
        defer { Cairo.patternDestroy(ramp) }
        guard sweep.isFinite else { return Cairo.setSourceRGBA(context, 0, 0, 0, 0) }
        addStops(to: ramp)
        let colors = Self.pixels(of: ramp, count: Self.angularSteps)

        let image = Cairo.imageSurfaceCreate(CAIRO_FORMAT_ARGB32, Int32(size.width), Int32(size.height))
        defer { Cairo.surfaceDestroy(image) }
        guard let pixels = UnsafeMutableRawPointer(Cairo.imageSurfaceGetData(image)) else { return }
        let (pixelSide, cosine, sine) = (abs(transform.determinant).squareRoot(), cos(seam), sin(seam))
        for index in 0..<size.pixelCount {
            let center = CGPoint(x: Double(index % size.width) + 0.5, y: Double(index / size.width) + 0.5)
            let offset = center.applying(transform)
            let position = (atan2(offset.y, offset.x) - seam) / turn * steps
            let step = PixelRect.integer(position.rounded(.down)) & (Self.angularSteps - 1)
            let (along, past) = (offset.x * cosine + offset.y * sine, (offset.y * cosine - offset.x * sine) / pixelSide)
            let isOnSeam = along > 0 && abs(past) < 0.5
            let color = isOnSeam ? Self.mix(colors[colors.count - 1], colors[0], share: past + 0.5) : colors[step]
            pixels.storeBytes(of: color, toByteOffset: 4 * index, as: UInt32.self)
        }
        Cairo.surfaceMarkDirty(image)
        Cairo.setSourceSurface(context, image, 0, 0)
    }

    private static func mix(_ first: UInt32, _ second: UInt32, share: Double) -> UInt32 {
        [0, 8, 16, 24].reduce(0) { (pixel, shift: UInt32) in
            let (from, to) = (Double(first >> shift & 255), Double(second >> shift & 255))
            return pixel | UInt32(from + (to - from) * share + 0.5) << shift
        }
    }

    private static func pixels(of pattern: OpaquePointer, count: Int) -> [UInt32] {
        var pixels = [UInt32](repeating: 0, count: count)
        pixels.withUnsafeMutableBytes { bytes in
            let row = Cairo.imageSurfaceCreateForData(
                bytes.baseAddress, CAIRO_FORMAT_ARGB32, Int32(count), 1, Int32(bytes.count))
            let context = Cairo.create(row)
            Cairo.setSource(context, pattern)
            Cairo.paint(context)
            Cairo.destroy(context)
            Cairo.surfaceDestroy(row)
        }
        return pixels
    }
}
