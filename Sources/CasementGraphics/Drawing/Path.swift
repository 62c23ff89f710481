/// The outline of a two-dimensional shape.
public struct Path: Equatable, Sendable {
    /// One step of a path.
    public enum Element: Equatable, Sendable {
        case move(to: CGPoint)
        case line(to: CGPoint)
        case quadCurve(to: CGPoint, control: CGPoint)
        case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
        case closeSubpath
    }

    /// Every subpath begins with a move.
    package private(set) var elements: [Element] = []
    /// Where the next line or curve starts.
    public private(set) var currentPoint: CGPoint?
    private var subpathStart: CGPoint = .zero
    /// Whether it was given a number that makes no sense. Whatever draws it knows which view to blame.
    var hasBadNumber: Bool = false

    public init() {}

    public init(_ build: (inout Path) -> Void) { build(&self) }

    public var isEmpty: Bool { elements.isEmpty }

    public func forEach(_ body: (Element) -> Void) {
        for element in elements { body(element) }
    }

    public mutating func move(to point: CGPoint) {
        note(point)
        elements.append(.move(to: point))
        (currentPoint, subpathStart) = (point, point)
    }

    public mutating func addLine(to point: CGPoint) { add(.line(to: point), endingAt: point) }

    public mutating func addQuadCurve(to point: CGPoint, control: CGPoint) {
        note(control)
        add(.quadCurve(to: point, control: control), endingAt: point)
    }

    public mutating func addCurve(to point: CGPoint, control1: CGPoint, control2: CGPoint) {
        note(control1)
        note(control2)
        add(.curve(to: point, control1: control1, control2: control2), endingAt: point)
    }

    public mutating func closeSubpath() {
        guard let last = elements.last, last != .closeSubpath else { return }
        elements.append(.closeSubpath)
        currentPoint = subpathStart
    }

    /// Starts a subpath at the first point and joins the rest to it.
    public mutating func addLines(_ points: [CGPoint]) {
        guard let first = points.first else { return }
        move(to: first)
        for point in points.dropFirst() { addLine(to: point) }
    }

    public mutating func addPath(_ path: Path, transform t: CGAffineTransform = .identity) {
        hasBadNumber = hasBadNumber || path.hasBadNumber
        for element in path.elements {
            switch element {
            case .move(let point): move(to: point.applying(t))
            case .line(let point): addLine(to: point.applying(t))
            case .quadCurve(let point, let control): addQuadCurve(to: point.applying(t), control: control.applying(t))
            case .curve(let point, let first, let second):
                addCurve(to: point.applying(t), control1: first.applying(t), control2: second.applying(t))
            case .closeSubpath: closeSubpath()
            }
        }
    }

    public func applying(_ transform: CGAffineTransform) -> Path {
        transform.isIdentity ? self : Path { $0.addPath(self, transform: transform) }
    }

    public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { applying(CGAffineTransform(translationX: dx, y: dy)) }

    /// A box round every point, control points included: cheap, and never too small.
    package var controlBounds: CGRect {
        var points: [CGPoint] = []
        for element in elements {
            switch element {
            case .move(let point), .line(let point): points.append(point)
            case .quadCurve(let point, let control): points += [point, control]
            case .curve(let point, let first, let second): points += [point, first, second]
            case .closeSubpath: break
            }
        }
        return CGRect(enclosing: points)
    }

    /// Reports a path that was given a number which makes no sense. `place` is as for any mistake.
    package func check(at place: AnyObject? = nil) {
        guard hasBadNumber else { return }
        Diagnostics.reportMistake("a Path has a point or an angle that is not between -1e12 and 1e12", at: place)
    }

    @inline(__always) private mutating func note(_ point: CGPoint) {
        if !point.isSound { hasBadNumber = true }
    }

    private mutating func add(_ element: Element, endingAt point: CGPoint) {
        note(point)
        guard let currentPoint else { return move(to: point) }
        if elements.last == .closeSubpath { move(to: currentPoint) }
        elements.append(element)
        self.currentPoint = point
    }
}
