import CasementGraphics

/// One subpath, with a polygon that is close enough to it to tell what lies inside.
struct Contour {
    private(set) var path: Path = Path()
    private(set) var points: [CGPoint] = []

    static func all(in path: Path) -> [Contour] {
        var contours: [Contour] = []
        for element in path.elements {
            if case .move = element { contours.append(Contour()) }
            contours[contours.count - 1].add(element)
        }
        return contours.filter { $0.points.count > 1 }
    }

    var isClosed: Bool { path.elements.last == .closeSubpath }

    var area: CGFloat { abs(edges.reduce(0) { $0 + $1.0.x * $1.1.y - $1.1.x * $1.0.y }) / 2 }

    /// A smaller contour is inside if most of its points are, which forgives those that touch.
    func surrounds(_ other: Contour) -> Bool {
        area > other.area && 2 * other.points.count(where: contains) > other.points.count
    }

    private var edges: [(CGPoint, CGPoint)] { Array(zip(points, points.dropFirst() + points.prefix(1))) }

    private func contains(_ point: CGPoint) -> Bool {
        let crossings = edges.count { start, end in
            (start.y > point.y) != (end.y > point.y)
                && point.x < start.x + (point.y - start.y) / (end.y - start.y) * (end.x - start.x)
        }
        return crossings % 2 == 1
    }

    private mutating func add(_ element: Path.Element) {
        switch element {
        case .move(let point): path.move(to: point)
        case .line(let point): path.addLine(to: point)
        case .quadCurve(let point, let control):
            addMiddle(control, control, point)
            path.addQuadCurve(to: point, control: control)
        case .curve(let point, let first, let second):
            addMiddle(first, second, point)
            path.addCurve(to: point, control1: first, control2: second)
        case .closeSubpath: return path.closeSubpath()
        }
        if let end = path.currentPoint { points.append(end) }
    }

    private mutating func addMiddle(_ first: CGPoint, _ second: CGPoint, _ end: CGPoint) {
        guard let start = points.last else { return }
        let x = start.x + 3 * (first.x + second.x) + end.x
        let y = start.y + 3 * (first.y + second.y) + end.y
        points.append(CGPoint(x: x / 8, y: y / 8))
    }
}
