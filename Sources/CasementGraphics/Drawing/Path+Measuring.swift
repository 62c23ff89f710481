extension Path {
    /// The smallest rectangle round the path itself, without its control points.
    public var boundingRect: CGRect {
        var points: [CGPoint] = []
        for case .move(let point) in elements { points.append(point) }
        for segment in segments() { points += segment.extremes }
        return CGRect(enclosing: points)
    }

    /// Whether filling the path would cover `point`.
    public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
        var winding = 0
        for (from, to) in edges(closingSubpaths: true) where (from.y <= point.y) != (to.y <= point.y) {
            let crossing = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
            if crossing > point.x { winding += to.y > from.y ? 1 : -1 }
        }
        return eoFill ? !winding.isMultiple(of: 2) : winding != 0
    }

    /// Whether the path passes within `distance` of `point`.
    package func passes(within distance: CGFloat, of point: CGPoint) -> Bool {
        edges(closingSubpaths: false).contains { from, to in
            let (dx, dy) = (to.x - from.x, to.y - from.y)
            let along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / max(dx * dx + dy * dy, 1e-12)
            return from.moved(towards: to, by: min(max(along, 0), 1)).distance(to: point) <= distance
        }
    }

    /// The part between two fractions of the path's length.
    public func trimmedPath(from start: CGFloat, to end: CGFloat) -> Path {
        guard start > 0 || end < 1 else { return self }
        let segments = segments()
        let lengths = segments.map(\.length)
        let total = lengths.reduce(0, +)
        var trimmed = Path()
        var passed: CGFloat = 0
        for (segment, length) in zip(segments, lengths) {
            let (low, high) = (max(start * total - passed, 0), min(end * total - passed, length))
            passed += length
            guard low < high else { continue }
            let part = segment.part(from: segment.parameter(atLength: low), to: segment.parameter(atLength: high))
            if (trimmed.currentPoint?.distance(to: part.start) ?? 1) > 1e-6 { trimmed.move(to: part.start) }
            if segment.isStraight {
                trimmed.addLine(to: part.end)
            } else {
                trimmed.addCurve(to: part.end, control1: part.first, control2: part.second)
            }
        }
        return trimmed
    }

    private func edges(closingSubpaths: Bool) -> [(CGPoint, CGPoint)] {
        segments(closingSubpaths: closingSubpaths).map(\.samples).flatMap { zip($0, $0.dropFirst()) }
    }

    private func segments(closingSubpaths: Bool = false) -> [Segment] {
        var segments: [Segment] = []
        var (start, current) = (CGPoint.zero, CGPoint.zero)
        func add(_ segment: Segment) {
            segments.append(segment)
            current = segment.end
        }
        for element in elements + [.move(to: .zero)] {
            switch element {
            case .move(let point):
                if closingSubpaths, current != start { add(Segment(line: current, start)) }
                (start, current) = (point, point)
            case .line(let point): add(Segment(line: current, point))
            case .quadCurve(let point, let control):
                let (first, second) = (
                    current.moved(towards: control, by: 2 / 3), point.moved(towards: control, by: 2 / 3)
                )
                add(Segment(start: current, first: first, second: second, end: point))
            case .curve(let point, let first, let second):
                add(Segment(start: current, first: first, second: second, end: point))
            case .closeSubpath: add(Segment(line: current, start))
            }
        }
        return segments
    }
}

/// A cubic Bézier curve.
private struct Segment {
    var start: CGPoint
    var first: CGPoint
    var second: CGPoint
    var end: CGPoint
    var isStraight: Bool = false

    /// Points at even steps of the parameter; 32 chords measure a quarter circle to one part in ten thousand.
    var samples: [CGPoint] { isStraight ? [start, end] : (0...32).map { point(at: CGFloat($0) / 32) } }

    var chords: [CGFloat] {
        let samples = samples
        return zip(samples, samples.dropFirst()).map { $0.distance(to: $1) }
    }

    var length: CGFloat { chords.reduce(0, +) }

    /// The ends, and the points where the curve turns back on either axis.
    var extremes: [CGPoint] {
        guard !isStraight else { return [start, end] }
        let turns = [\CGPoint.x, \CGPoint.y].flatMap { axis -> [CGFloat] in
            let (p, q, r, s) = (start[keyPath: axis], first[keyPath: axis], second[keyPath: axis], end[keyPath: axis])
            let a: CGFloat = s - p + 3 * (q - r)
            let b: CGFloat = p + r - 2 * q
            let root = (b * b - a * (q - p)).squareRoot()
            return abs(a) < 1e-9 ? [(p - q) / (2 * b)] : [(root - b) / a, (-root - b) / a]
        }
        return [start, end] + turns.filter { $0 > 0 && $0 < 1 }.map(point(at:))
    }

    func point(at t: CGFloat) -> CGPoint { blossom(t, t, t) }

    func part(from a: CGFloat, to b: CGFloat) -> Segment {
        Segment(start: point(at: a), first: blossom(a, a, b), second: blossom(a, b, b), end: point(at: b))
    }

    func parameter(atLength length: CGFloat) -> CGFloat {
        let chords = chords
        var left = length
        for (index, chord) in chords.enumerated() {
            if left < chord { return (CGFloat(index) + left / chord) / CGFloat(chords.count) }
            left -= chord
        }
        return 1
    }

    /// De Casteljau's construction with its own parameter at each level.
    private func blossom(_ t: CGFloat, _ u: CGFloat, _ v: CGFloat) -> CGPoint {
        let middle = first.moved(towards: second, by: t)
        let near = start.moved(towards: first, by: t).moved(towards: middle, by: u)
        let far = middle.moved(towards: second.moved(towards: end, by: t), by: u)
        return near.moved(towards: far, by: v)
    }
}

extension Segment {
    init(line start: CGPoint, _ end: CGPoint) {
        let (first, second) = (start.moved(towards: end, by: 1 / 3), start.moved(towards: end, by: 2 / 3))
        self.init(start: start, first: first, second: second, end: end, isStraight: true)
    }
}

extension CGPoint {
    package func distance(to other: CGPoint) -> CGFloat { hypot(other.x - x, other.y - y) }

    func moved(towards other: CGPoint, by fraction: CGFloat) -> CGPoint {
        CGPoint(x: x * (1 - fraction) + other.x * fraction, y: y * (1 - fraction) + other.y * fraction)
    }
}
