import CasementGraphics

/// SVG's arc, which is given by its end point, and which `Path` must hold as Bézier curves.
struct EllipticalArc {
    var radii: CGSize
    var rotation: CGFloat
    var isLarge: Bool
    var isClockwise: Bool

    /// Works in the space where the ellipse is a unit circle, with one curve for each quarter turn or less.
    func add(to path: inout Path, end: CGPoint) {
        guard let start = path.currentPoint, start != end else { return }
        var toPath = CGAffineTransform(rotationAngle: rotation).scaledBy(x: abs(radii.width), y: abs(radii.height))
        let chord = CGSize(width: end.x - start.x, height: end.y - start.y).applying(toPath.inverted())
        let halfChord = hypot(chord.width, chord.height) / 2
        guard radii.width != 0, radii.height != 0, halfChord.isNormal else { return path.addLine(to: end) }
        // Radii that are too small to span the chord grow until they do.
        if halfChord > 1 { toPath = toPath.scaledBy(x: halfChord, y: halfChord) }

        let smallSweep = 2 * asin(min(halfChord, 1))
        let direction: CGFloat = isClockwise ? 1 : -1
        let sweep = direction * (isLarge ? 2 * .pi - smallSweep : smallSweep)
        // The chord is parallel to the tangent at the arc's middle.
        let startAngle = atan2(chord.height, chord.width) - direction * .pi / 2 - sweep / 2
        func point(at angle: CGFloat, alongTangent distance: CGFloat = 0) -> CGPoint {
            let offset = CGPoint(
                x: cos(angle) - distance * sin(angle) - cos(startAngle),
                y: sin(angle) + distance * cos(angle) - sin(startAngle)
            ).applying(toPath)
            return CGPoint(x: start.x + offset.x, y: start.y + offset.y)
        }

        let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-6).rounded(.up)))
        let step = sweep / CGFloat(count)
        let handle = 4 / 3 * tan(step / 4)
        for index in 1...count {
            let angle = startAngle + CGFloat(index) * step
            path.addCurve(
                to: index == count ? end : point(at: angle), control1: point(at: angle - step, alongTangent: handle),
                control2: point(at: angle, alongTangent: -handle))
        }
    }
}
