/// The curve of a rounded corner. Casement draws both as circular arcs.
public enum RoundedCornerStyle: Hashable, Sendable {
    case circular, continuous
}

extension Path {
    public init(_ rect: CGRect) { self.init { $0.addRect(rect) } }

    public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(roundedRect: rect, cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.init { $0.addRoundedRect(in: rect, cornerSize: cornerSize, style: style) }
    }

    public init(ellipseIn rect: CGRect) { self.init { $0.addEllipse(in: rect) } }

    public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        addLines(rect.corners.map { $0.applying(transform) })
        closeSubpath()
    }

    public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    /// Adds an ellipse that starts at its rightmost point and runs clockwise on screen.
    public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        let fit = CGAffineTransform(a: rect.width / 2, b: 0, c: 0, d: rect.height / 2, tx: rect.midX, ty: rect.midY)
        move(to: CGPoint(x: rect.maxX, y: rect.midY).applying(transform))
        addUnitArc(from: 0, sweep: 2 * .pi, transform: fit.concatenating(transform))
        closeSubpath()
    }

    /// Adds a rounded rectangle that starts in the middle of its right side and runs clockwise on screen.
    public mutating func addRoundedRect(
        in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        guard cornerSize.width > 0, cornerSize.height > 0 else { return addRect(rect, transform: transform) }
        var corner = CGSize(
            width: min(cornerSize.width, rect.width / 2), height: min(cornerSize.height, rect.height / 2))
        if cornerSize.width == cornerSize.height {
            let radius = min(corner.width, corner.height)
            corner = CGSize(width: radius, height: radius)
        }
        addRoundedRect(in: rect, corners: [corner, corner, corner, corner], transform: transform)
    }

    /// `corners` are the bottom right, bottom left, top left and top right.
    package mutating func addRoundedRect(in rect: CGRect, corners: [CGSize], transform: CGAffineTransform = .identity) {
        move(to: CGPoint(x: rect.maxX, y: rect.midY).applying(transform))
        for (quarter, corner) in corners.enumerated() {
            let x = quarter == 0 || quarter == 3 ? rect.maxX - corner.width : rect.minX + corner.width
            let y = quarter < 2 ? rect.maxY - corner.height : rect.minY + corner.height
            let fit = CGAffineTransform(a: corner.width, b: 0, c: 0, d: corner.height, tx: x, ty: y)
            addUnitArc(from: CGFloat(quarter) * .pi / 2, sweep: .pi / 2, transform: fit.concatenating(transform))
        }
        closeSubpath()
    }

    /// Adds an arc. As on Apple's platforms, `clockwise` is meant with y upwards, so on screen it is the reverse.
    public mutating func addArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let turn = 2 * Double.pi
        var sweep = (endAngle.radians - startAngle.radians) * (clockwise ? -1 : 1)
        if sweep < 0 { sweep = sweep.truncatingRemainder(dividingBy: turn) + turn }
        let delta = Angle.radians(min(sweep, turn) * (clockwise ? -1 : 1))
        addRelativeArc(center: center, radius: radius, startAngle: startAngle, delta: delta, transform: transform)
    }

    public mutating func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
    ) {
        let fit = CGAffineTransform(a: radius, b: 0, c: 0, d: radius, tx: center.x, ty: center.y)
        addUnitArc(from: startAngle.radians, sweep: delta.radians, transform: fit.concatenating(transform))
    }

    /// Rounds the corner between the lines from the current point to `tangent1End` and on to `tangent2End`.
    public mutating func addArc(
        tangent1End corner: CGPoint, tangent2End end: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        guard let start = currentPoint?.applying(transform.inverted()) else { return }
        let incoming = atan2(corner.y - start.y, corner.x - start.x)
        let turn = (atan2(end.y - corner.y, end.x - corner.x) - incoming).remainder(dividingBy: 2 * .pi)
        guard abs(sin(turn)) > 1e-9 else { return addLine(to: corner.applying(transform)) }
        let setback = radius * tan(abs(turn) / 2)
        let inwards = incoming + (turn > 0 ? CGFloat.pi : -CGFloat.pi) / 2
        let center = CGPoint(
            x: corner.x - setback * cos(incoming) + radius * cos(inwards),
            y: corner.y - setback * sin(incoming) + radius * sin(inwards))
        addRelativeArc(
            center: center, radius: radius, startAngle: .radians(inwards + .pi), delta: .radians(turn),
            transform: transform)
    }

    /// Draws a line to the start of an arc of the unit circle, then the arc as one cubic curve per quarter turn.
    private mutating func addUnitArc(from start: CGFloat, sweep: CGFloat, transform: CGAffineTransform) {
        guard start.isFinite, sweep.isFinite else {
            hasBadNumber = true
            return
        }
        func point(at angle: CGFloat, along tangent: CGFloat = 0) -> CGPoint {
            CGPoint(x: cos(angle) - tangent * sin(angle), y: sin(angle) + tangent * cos(angle)).applying(transform)
        }
        let turn = 2 * CGFloat.pi
        // Further whole turns would only retrace the circle.
        let sweep = abs(sweep) <= turn ? sweep : sweep.truncatingRemainder(dividingBy: turn) + copysign(turn, sweep)
        if currentPoint != point(at: start) { addLine(to: point(at: start)) }
        let count = Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up))
        for index in 0..<count {
            let step = sweep / CGFloat(count)
            let handle = 4 / 3 * tan(step / 4)
            let angle = start + step * CGFloat(index)
            addCurve(
                to: point(at: angle + step), control1: point(at: angle, along: handle),
                control2: point(at: angle + step, along: -handle))
        }
    }
}
