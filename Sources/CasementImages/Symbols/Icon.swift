import CasementGraphics

/// A symbol in the making, on the icon set's grid: 16 units square, with lines 1 unit thick.
struct Icon {
    static let side: CGFloat = 16
    static let center: CGPoint = CGPoint(x: 8, y: 8)

    var parts: [Symbol.Part]
    /// Whether its details are gaps in ink, which thicker lines would close.
    var isSolid: Bool = false

    init(parts: [Symbol.Part]) { self.parts = parts }

    init(filling path: Path, isEvenOdd: Bool = false) {
        parts = [Symbol.Part(path: path, style: .fill(FillStyle(eoFill: isEvenOdd)))]
    }

    init(tracing path: Path, width: CGFloat = 1) {
        parts = [
            Symbol.Part(path: path, style: .stroke(StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round)))
        ]
    }

    static func + (below: Icon, above: Icon) -> Icon { Icon(parts: below.parts + above.parts) }

    /// Cuts the second icon out of the first.
    static func - (below: Icon, hole: Icon) -> Icon {
        below + Icon(parts: hole.parts.map { Symbol.Part(path: $0.path, style: $0.style, erases: !$0.erases) })
    }

    /// The finished symbol, in the unit square.
    var symbol: Symbol {
        let scale = 1 / Self.side
        return Symbol(parts: applying(CGAffineTransform(scaleX: scale, y: scale), lineScale: scale).parts)
    }

    /// How far from the centre it reaches.
    var radius: CGFloat { contours.flatMap(\.points).map { hypot($0.x - 8, $0.y - 8) }.max() ?? 0 }

    func transformedAboutCenter(by transform: CGAffineTransform) -> Icon {
        applying(Self.moving(transform, to: Self.center), lineScale: 1)
    }

    /// Resizes it and moves its centre. Its lines get back most of the weight that shrinking takes.
    func scaled(by scale: CGFloat, at center: CGPoint) -> Icon {
        let regained = isSolid ? 0 : 0.75 * max(1 - scale, 0)
        let transform = Self.moving(CGAffineTransform(scaleX: scale, y: scale), to: center)
        let parts = applying(transform, lineScale: scale + regained).parts.flatMap { part -> [Symbol.Part] in
            guard case .fill = part.style, regained > 0.1 else { return [part] }
            var rim = Icon(tracing: part.path, width: regained).parts[0]
            rim.erases = part.erases
            return [part, rim]
        }
        return Icon(parts: parts)
    }

    /// Lays another icon on top, with a gap round it.
    func overlaid(with other: Icon) -> Icon {
        let outline = other.silhouette
        return self - Icon(filling: outline) - Icon(tracing: outline, width: 2) + other
    }

    /// The solid form of an outlined icon: its hollows fill, and the lines inside it become gaps.
    var solid: Icon {
        let all = contours
        let depths = all.map { contour in all.count { $0.surrounds(contour) } }
        func area(atDepth depth: Int) -> CGFloat {
            zip(all, depths).filter { $1 == depth }.reduce(0) { $0 + $1.0.area }
        }
        // An icon that is mostly ink is solid already.
        guard area(atDepth: 1) > 0.4 * area(atDepth: 0) else { return self }
        let outline = silhouette
        var surroundings = Path(CGRect(x: -2, y: -2, width: 20, height: 20))
        surroundings.addPath(outline)
        return Icon(filling: outline) - self + Icon(tracing: outline, width: 2.4)
            - Icon(filling: surroundings, isEvenOdd: true)
    }

    private var contours: [Contour] { parts.filter { !$0.erases }.flatMap { Contour.all(in: $0.path) } }

    /// The outermost contours.
    private var silhouette: Path {
        let all = contours
        return Path { path in
            for contour in all where !all.contains(where: { $0.surrounds(contour) }) { path.addPath(contour.path) }
        }
    }

    private static func moving(_ transform: CGAffineTransform, to point: CGPoint) -> CGAffineTransform {
        transform.translatedBy(x: -center.x, y: -center.y)
            .concatenating(CGAffineTransform(translationX: point.x, y: point.y))
    }

    private func applying(_ transform: CGAffineTransform, lineScale: CGFloat) -> Icon {
        var icon = self
        for index in parts.indices {
            icon.parts[index].path = parts[index].path.applying(transform)
            guard case .stroke(var stroke) = parts[index].style else { continue }
            stroke.lineWidth *= lineScale
            icon.parts[index].style = .stroke(stroke)
        }
        return icon
    }
}
