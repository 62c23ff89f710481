import CasementGraphics

/// Hands a path to cairo in pixels, without the parts that are too far away for its fixed-point numbers.
///
/// A segment that leaves the safe range is halved until each piece is either within that range, or wholly to one side
/// of the tile. The latter become lines along the range's edge, which leaves every winding number in the tile as it was.
struct PathTracer {
    private typealias Point = SIMD2<Double>

    /// A cubic curve, or a line.
    private struct Segment {
        var start: Point
        var first: Point
        var second: Point
        var end: Point
        var isLine: Bool = false

        init(_ start: Point, _ first: Point, _ second: Point, _ end: Point) {
            (self.start, self.first, self.second, self.end) = (start, first, second, end)
        }

        init(from start: Point, to end: Point) {
            self.init(start, start, end, end)
            isLine = true
        }

        var low: Point { pointwiseMin(pointwiseMin(start, first), pointwiseMin(second, end)) }
        var high: Point { pointwiseMax(pointwiseMax(start, first), pointwiseMax(second, end)) }
        var isFinite: Bool { (start + first + second + end).sum().isFinite }

        var halves: (Segment, Segment) {
            let (early, across, late) = ((start + first) / 2, (first + second) / 2, (second + end) / 2)
            let (arriving, leaving) = ((early + across) / 2, (across + late) / 2)
            let middle = (arriving + leaving) / 2
            return isLine
                ? (Segment(from: start, to: middle), Segment(from: middle, to: end))
                : (Segment(start, early, arriving, middle), Segment(middle, leaving, late, end))
        }
    }

    /// Enough halvings to bring any coordinate that a `PixelRect` can hold into range.
    private static let depthLimit: Int = 60
    private static let safeMargin: Double = 4096

    /// If set, the path is broken wherever a part is left out: this must stroke what has been traced since the last
    /// break, which starts the given distance along its subpath. Dashes need that to keep their phase.
    var onInterruption: ((_ startDistance: CGFloat) -> Void)?
    private(set) var startDistance: CGFloat = 0

    private let context: OpaquePointer
    private let transform: CGAffineTransform
    private let inverse: CGAffineTransform
    /// Nothing outside this can touch the tile.
    private let near: (low: Point, high: Point)
    private let safe: (low: Point, high: Point)
    private var current: Point = .zero
    private var subpathStart: Point = .zero
    /// Along the subpath, in the path's own units.
    private var distance: CGFloat = 0
    private var isInterrupted: Bool = false

    /// - Parameter reach: How many pixels the pen reaches from the path.
    init(context: OpaquePointer, transform: CGAffineTransform, size: PixelRect, reach: Double) {
        (self.context, self.transform, inverse) = (context, transform, transform.inverted())
        near = (Point(repeating: -reach - 1), Point(Double(size.width), Double(size.height)) + reach + 1)
        safe = (near.low - Self.safeMargin, near.high + Self.safeMargin)
    }

    /// With `closesSubpaths`, open subpaths get the closing line that a fill implies, so that it is clipped too.
    mutating func trace(_ path: Path, closesSubpaths: Bool) {
        for element in path.elements {
            switch element {
            case .move(let point):
                if closesSubpaths { addClosingLine() }
                move(to: place(point))
            case .line(let end):
                add(Segment(from: current, to: place(end)))
            case .quadCurve(let end, let control):
                let (end, pull) = (place(end), 2 * place(control))
                add(Segment(current, (current + pull) / 3, (end + pull) / 3, end))
            case .curve(let end, let first, let second):
                add(Segment(current, place(first), place(second), place(end)))
            case .closeSubpath:
                addClosingLine()
                if !isInterrupted { Cairo.closePath(context) }
            }
        }
        if closesSubpaths { addClosingLine() }
    }

    private func place(_ point: CGPoint) -> Point {
        let placed = point.applying(transform)
        return Point(placed.x, placed.y)
    }

    private mutating func move(to point: Point) {
        guard point.sum().isFinite else { return }
        (subpathStart, current, distance) = (point, point, 0)
        if isInterrupted { interrupt() }
        isInterrupted = false
        let start = point.clamped(lowerBound: safe.low, upperBound: safe.high)
        Cairo.moveTo(context, start.x, start.y)
    }

    private mutating func addClosingLine() {
        if current != subpathStart { add(Segment(from: current, to: subpathStart)) }
    }

    private mutating func add(_ segment: Segment, depth: Int = 0) {
        guard segment.isFinite else { return }
        let (low, high) = (segment.low, segment.high)
        let isSafe = all(low .>= safe.low) && all(high .<= safe.high)
        if !isSafe && all(high .> near.low) && all(low .< near.high) && depth < Self.depthLimit {
            let (early, late) = segment.halves
            add(early, depth: depth + 1)
            return add(late, depth: depth + 1)
        }
        current = segment.end
        if onInterruption != nil { distance += length(of: segment) }
        let end = segment.end.clamped(lowerBound: safe.low, upperBound: safe.high)
        if isSafe && !segment.isLine {
            Cairo.curveTo(context, segment.first.x, segment.first.y, segment.second.x, segment.second.y, end.x, end.y)
        } else if isSafe || onInterruption == nil {
            Cairo.lineTo(context, end.x, end.y)
        } else {
            interrupt()
            Cairo.moveTo(context, end.x, end.y)
        }
    }

    private mutating func interrupt() {
        onInterruption?(startDistance)
        (startDistance, isInterrupted) = (distance, true)
    }

    /// A short curve is as long as the mean of its chord and its control polygon.
    private func length(of segment: Segment, depth: Int = 0) -> CGFloat {
        func span(_ from: Point, _ to: Point) -> CGFloat {
            let step = CGSize(width: to.x - from.x, height: to.y - from.y).applying(inverse)
            return hypot(step.width, step.height)
        }
        let chord = span(segment.start, segment.end)
        guard !segment.isLine else { return chord }
        guard depth == 4 else {
            let (early, late) = segment.halves
            return length(of: early, depth: depth + 1) + length(of: late, depth: depth + 1)
        }
        let polygon = span(segment.start, segment.first) + span(segment.first, segment.second)
        return (chord + polygon + span(segment.second, segment.end)) / 2
    }
}
