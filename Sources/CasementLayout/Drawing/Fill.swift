/// A paint before the size of what it paints is known.
package enum Fill: Equatable, Sendable {
    /// A gradient's course, in fractions of the painted frame.
    package enum Course: Equatable, Sendable {
        case linear(start: UnitPoint, end: UnitPoint)
        case radial(center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
        case angular(center: UnitPoint, start: Angle, end: Angle)
    }

    case color(RGBA)
    indirect case gradient([GradientPaint.Stop], Course)
    indirect case tiles(Tiling)

    var isInvisible: Bool {
        if case .color(let color) = self { color.alpha == 0 } else { false }
    }

    package func opacity(_ factor: Float) -> Fill {
        switch self {
        case .tiles(let tiling): .tiles(tiling.faded(by: Double(factor)))
        case .color(let color): .color(color.opacity(factor))
        case .gradient(let stops, let course):
            .gradient(stops.map { GradientPaint.Stop(color: $0.color.opacity(factor), location: $0.location) }, course)
        }
    }

    /// The same fill with the points of its course moved.
    package func moving(_ move: (UnitPoint) -> UnitPoint) -> Fill {
        switch self {
        case .color, .tiles: self
        case .gradient(let stops, .linear(let start, let end)):
            .gradient(stops, .linear(start: move(start), end: move(end)))
        case .gradient(let stops, .radial(let center, let start, let end)):
            .gradient(stops, .radial(center: move(center), startRadius: start, endRadius: end))
        case .gradient(let stops, .angular(let center, let start, let end)):
            .gradient(stops, .angular(center: move(center), start: start, end: end))
        }
    }

    package func paint(in rect: CGRect) -> Paint {
        switch self {
        case .color(let color): return .color(color)
        case .tiles:
            Diagnostics.report("An ImagePaint cannot paint a path in a Canvas. Clip to the path and draw the image.")
            return .color(.clear)
        case .gradient(let stops, let course):
            let geometry: GradientPaint.Geometry =
                switch course {
                case .linear(let start, let end): .linear(start: start.point(in: rect), end: end.point(in: rect))
                case .radial(let center, let start, let end):
                    .radial(center: center.point(in: rect), startRadius: start, endRadius: end)
                case .angular(let center, let start, let end):
                    .angular(center: center.point(in: rect), start: start, end: end)
                }
            return .gradient(GradientPaint(stops: stops, geometry: geometry))
        }
    }
}

extension Recorder {
    /// Paints `fill`, laid out over the frame, wherever `stencil` draws in the colour that it is given.
    mutating func add(_ fill: Fill, frame: PixelRect, ink: PixelRect, stencil: (inout Recorder, RGBA) -> Void) {
        if case .color(let color) = fill { return stencil(&self, color) }
        if case .tiles(let tiling) = fill {
            return addMasked(frame: frame) {
                tiling.draw(over: ink.offsetBy(dx: frame.minX, dy: frame.minY), frame: frame, in: &$0)
            } mask: {
                stencil(&$0, .black)
            }
        }
        let paint = fill.paint(in: CGRect(origin: .zero, size: frame.points(scale: scale).size))
        let toPixels = CGAffineTransform(scaleX: scale, y: scale)
        addMasked(frame: frame) {
            $0.addPath(
                Path(ink.points(scale: $0.scale)), style: .fill(FillStyle()), paint: paint, transform: toPixels,
                frame: frame)
        } mask: {
            stencil(&$0, .black)
        }
    }

    /// Draws the faint block that stands for redacted content.
    mutating func addRedaction(_ frame: PixelRect, of fill: Fill) {
        add(fill.opacity(0.2), frame: frame, ink: PixelRect(width: frame.width, height: frame.height)) {
            $0.addBox(frame, color: $1, cornerRadius: 2 * $0.scale, border: 0)
        }
    }

    /// Draws a symbol stretched over `frame`.
    mutating func add(_ symbol: Symbol, color: RGBA, frame: PixelRect) {
        let transform = CGAffineTransform(scaleX: CGFloat(frame.width), y: CGFloat(frame.height))
        func draw(_ part: Symbol.Part, color: RGBA, in recorder: inout Recorder) {
            recorder.addPath(part.path, style: part.style, paint: .color(color), transform: transform, frame: frame)
        }
        var opaque = color
        opaque.alpha = 1
        guard symbol.parts.count > 1, color.alpha < 1 || symbol.parts.contains(where: \.erases) else {
            for part in symbol.parts { draw(part, color: color, in: &self) }
            return
        }
        addLayer(.opacity(color.alpha), frame: frame) { recorder in
            for part in symbol.parts {
                if part.erases {
                    recorder.addLayer(.blend(.destinationOut), frame: frame) { draw(part, color: opaque, in: &$0) }
                } else {
                    draw(part, color: opaque, in: &recorder)
                }
            }
        }
    }
}
