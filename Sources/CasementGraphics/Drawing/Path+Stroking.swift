extension Path {
    /// The outline of the area that tracing this path covers. It overlaps itself, so fill it by the non-zero rule.
    public func strokedPath(_ style: StrokeStyle) -> Path {
        guard style.lineWidth > 0, style.lineWidth.isFinite else { return Path() }
        var stroker = Stroker(style: style)
        for line in polylines.flatMap({ $0.dashed(by: style) }) { stroker.trace(line) }
        return stroker.outline
    }

    private var polylines: [Polyline] {
        var lines: [Polyline] = []
        for element in elements {
            let last = lines.count - 1
            switch element {
            case .move(let point): lines.append(Polyline(startingAt: point))
            case .line(let point): lines[last].add(point)
            case .quadCurve(let point, let control): lines[last].addCurve(through: [control, point])
            case .curve(let point, let first, let second): lines[last].addCurve(through: [first, second, point])
            case .closeSubpath: lines[last].close()
            }
        }
        return lines.filter { $0.isDrawn && $0.vertices.allSatisfy { ($0.point.x + $0.point.y).isFinite } }
    }
}

/// A subpath with its curves replaced by chords. No two neighbouring vertices are the same.
private struct Polyline {
    /// A vertex inside a curve is not a corner.
    typealias Vertex = (point: CGPoint, isCorner: Bool)

    /// A pattern that would make more dashes than this is too fine to tell from a solid line.
    private static let dashLimit: CGFloat = 100_000

    private(set) var vertices: [Vertex]
    private(set) var isClosed: Bool = false
    /// False for a lone move. A line of no length still has its caps.
    private(set) var isDrawn: Bool = false
    /// The direction of a line of no length.
    private(set) var heading: CGFloat

    init(startingAt point: CGPoint, heading: CGFloat = 0) {
        vertices = [(point, true)]
        self.heading = heading
    }

    private var end: CGPoint { vertices[vertices.count - 1].point }

    mutating func add(_ point: CGPoint, isCorner: Bool = true) {
        isDrawn = true
        if !(point.distance(to: end) < 1e-9) { vertices.append((point, isCorner)) }
    }

    mutating func addCurve(through controls: [CGPoint]) {
        let hull = [end] + controls
        let length = zip(hull, controls).reduce(0) { $0 + $1.0.distance(to: $1.1) }
        // A chord's error falls with the square of their number; this keeps it to a few hundredths of a point.
        let count = min(max(PixelRect.integer(3 * length.squareRoot()), 4), 256)
        for step in 1...count {
            var points = hull
            while points.count > 1 {
                points = zip(points, points.dropFirst()).map {
                    $0.moved(towards: $1, by: CGFloat(step) / CGFloat(count))
                }
            }
            add(points[0], isCorner: step == count)
        }
    }

    mutating func close() {
        add(vertices[0].point)
        isClosed = vertices.count > 2
        if isClosed { vertices.removeLast() }
    }

    func dashed(by style: StrokeStyle) -> [Polyline] {
        let pattern = style.dash.count.isMultiple(of: 2) ? style.dash : style.dash + style.dash
        let period = pattern.reduce(0, +)
        let edges = Array(zip(vertices, vertices.dropFirst() + (isClosed ? [vertices[0]] : [])))
        let length = edges.reduce(0) { $0 + $1.0.point.distance(to: $1.1.point) }
        guard pattern.allSatisfy({ $0 >= 0 }), period.isFinite, length / period < Self.dashLimit else { return [self] }
        let phase = style.dashPhase.isFinite ? style.dashPhase.truncatingRemainder(dividingBy: period) : 0
        // The pattern's entry `index` ends `left` further on.
        var (index, left) = (0, pattern[0] - (phase < 0 ? phase + period : phase))
        func advance() {
            index = (index + 1) % pattern.count
            left += pattern[index]
        }
        while left < 0 { advance() }
        let startsInDash = index.isMultiple(of: 2)
        var (dashes, dash) = ([Polyline](), Polyline(startingAt: vertices[0].point))
        for (from, to) in edges {
            let span = from.point.distance(to: to.point)
            while left < span {
                let point = from.point.moved(towards: to.point, by: left / span)
                dash.add(point)
                if index.isMultiple(of: 2) { dashes.append(dash) }
                dash = Polyline(startingAt: point, heading: from.point.heading(to: to.point))
                advance()
            }
            dash.add(to.point, isCorner: to.isCorner)
            left -= span
        }
        guard index.isMultiple(of: 2) else { return dashes }
        guard isClosed, startsInDash else { return dashes + [dash] }
        // The last dash runs on round the corner into the first.
        guard let first = dashes.first else { return [self] }
        for vertex in first.vertices { dash.add(vertex.point, isCorner: vertex.isCorner) }
        return dashes.dropFirst() + [dash]
    }
}

/// Goes along one side of each line and back along the other.
private struct Stroker {
    let style: StrokeStyle
    private(set) var outline: Path = Path()
    private var isAtStart: Bool = true

    private var radius: CGFloat { style.lineWidth / 2 }

    init(style: StrokeStyle) { self.style = style }

    mutating func trace(_ line: Polyline) {
        for (side, vertices) in [line.vertices, line.vertices.reversed()].enumerated() {
            let count = vertices.count
            func heading(from index: Int) -> CGFloat {
                guard count > 1 else { return line.heading + CGFloat(side) * .pi }
                return vertices[(index + count) % count].point.heading(to: vertices[(index + 1) % count].point)
            }
            for index in line.isClosed ? vertices.indices : vertices.indices.dropFirst().dropLast() {
                addJoin(at: vertices[index], from: heading(from: index - 1), to: heading(from: index))
            }
            if !line.isClosed { addCap(at: vertices[count - 1].point, heading: heading(from: count - 2)) }
            guard line.isClosed || side == 1 else { continue }
            outline.closeSubpath()
            isAtStart = true
        }
    }

    /// Goes to the point `distance` from `center` in the direction `angle`.
    private mutating func go(from center: CGPoint, angle: CGFloat, distance: CGFloat) {
        let point = CGPoint(x: center.x + distance * cos(angle), y: center.y + distance * sin(angle))
        if isAtStart { outline.move(to: point) } else { outline.addLine(to: point) }
        isAtStart = false
    }

    private mutating func addJoin(at vertex: Polyline.Vertex, from incoming: CGFloat, to outgoing: CGFloat) {
        let (center, side) = (vertex.point, incoming - .pi / 2)
        let turn = (outgoing - incoming).remainder(dividingBy: 2 * .pi)
        // The chords of a curve barely turn, and one point serves for both.
        let mitre = radius / cos(turn / 2)
        guard abs(turn) > 0.2 else { return go(from: center, angle: side + turn / 2, distance: mitre) }
        go(from: center, angle: side, distance: radius)
        if turn < 0 {
            // On the inside, going by the centre keeps the winding right however short the edges are.
            outline.addLine(to: center)
        } else if style.lineJoin == .round || !vertex.isCorner {
            outline.addRelativeArc(center: center, radius: radius, startAngle: .radians(side), delta: .radians(turn))
        } else if style.lineJoin == .miter, cos(turn / 2) * style.miterLimit >= 1 {
            go(from: center, angle: side + turn / 2, distance: mitre)
        }
        go(from: center, angle: side + turn, distance: radius)
    }

    private mutating func addCap(at end: CGPoint, heading: CGFloat) {
        go(from: end, angle: heading - .pi / 2, distance: radius)
        switch style.lineCap {
        case .butt: break
        case .round:
            outline.addRelativeArc(
                center: end, radius: radius, startAngle: .radians(heading - .pi / 2), delta: .radians(.pi))
        case .square:
            for corner: CGFloat in [-1, 1] {
                go(from: end, angle: heading + corner * .pi / 4, distance: hypot(radius, radius))
            }
        }
        go(from: end, angle: heading + .pi / 2, distance: radius)
    }
}

extension CGPoint {
    fileprivate func heading(to other: CGPoint) -> CGFloat { atan2(other.y - y, other.x - x) }
}
