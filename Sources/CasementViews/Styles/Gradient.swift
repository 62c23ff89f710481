/// Colours at places along a line. As a style, it runs from top to bottom.
public struct Gradient: Hashable, ShapeStyle {
    public struct Stop: Hashable, Sendable {
        public var color: Color
        /// From 0 to 1.
        public var location: CGFloat

        public init(color: Color, location: CGFloat) {
            location.check("a gradient stop's location", as: .fraction)
            self.color = color
            self.location = location
        }
    }

    public var stops: [Stop]

    public init(stops: [Stop]) { self.stops = stops }

    /// Spaces the colours evenly.
    public init(colors: [Color]) {
        stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(colors.count - 1, 1))) }
    }

    public func _fill(in environment: EnvironmentValues) -> _Fill {
        _Fill(fill(along: .linear(start: .top, end: .bottom), in: environment))
    }

    func fill(along course: Fill.Course, in environment: EnvironmentValues) -> Fill {
        let resolved = stops.filter { !$0.location.isNaN }.map {
            GradientPaint.Stop(color: $0.color.rgba(in: environment), location: $0.location.clamped(0, 1))
        }
        guard resolved.count > 1 else { return .color(resolved.first?.color ?? .clear) }
        return .gradient(resolved.sorted { $0.location < $1.location }, course)
    }

    /// The same for a style, whose leading edge is on the right in a right-to-left layout.
    fileprivate func style(along course: Fill.Course, in environment: EnvironmentValues) -> _Fill {
        let fill = fill(along: course, in: environment)
        return _Fill(
            environment.layoutDirection == .leftToRight ? fill : fill.moving { UnitPoint(x: 1 - $0.x, y: $0.y) })
    }
}

/// A gentle gradient made from one colour.
public struct AnyGradient: Hashable, ShapeStyle {
    fileprivate let color: Color

    public func _fill(in environment: EnvironmentValues) -> _Fill {
        let base = color.rgba(in: environment)
        func lighter(_ value: Float) -> Float { value + (1 - value) * 0.25 }
        let top = RGBA(red: lighter(base.red), green: lighter(base.green), blue: lighter(base.blue), alpha: base.alpha)
        return Gradient(colors: [Color(top), Color(base)])._fill(in: environment)
    }
}

extension Color {
    /// This colour at the bottom, and a little lighter at the top.
    public var gradient: AnyGradient { AnyGradient(color: self) }
}

/// A gradient along the line between two points of a frame.
public struct LinearGradient: Equatable, ShapeStyle {
    private let gradient: Gradient
    private let course: Fill.Course

    public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        self.gradient = gradient
        course = .linear(
            start: startPoint.checked("LinearGradient's startPoint"), end: endPoint.checked("LinearGradient's endPoint")
        )
    }

    public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
    }

    public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
    }

    public func _fill(in environment: EnvironmentValues) -> _Fill { gradient.style(along: course, in: environment) }
}

/// A gradient between two circles round a point of a frame.
public struct RadialGradient: Equatable, ShapeStyle {
    private let gradient: Gradient
    private let course: Fill.Course

    public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.gradient = gradient
        course = .radial(
            center: center.checked("RadialGradient's center"),
            startRadius: startRadius.checked("RadialGradient's startRadius", as: .size),
            endRadius: endRadius.checked("RadialGradient's endRadius", as: .size))
    }

    public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    public func _fill(in environment: EnvironmentValues) -> _Fill { gradient.style(along: course, in: environment) }
}

/// A gradient that sweeps clockwise round a point of a frame. Zero degrees is to the right.
public struct AngularGradient: Equatable, ShapeStyle {
    private let gradient: Gradient
    private let course: Fill.Course

    /// Equal angles make a whole turn.
    public init(gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle) {
        self.gradient = gradient
        let (start, end) = (startAngle.checked("AngularGradient's angle"), endAngle.checked("AngularGradient's angle"))
        course = .angular(
            center: center.checked("AngularGradient's center"), start: start,
            end: end == start ? end + .degrees(360) : end)
    }

    public init(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// A whole turn from `angle`.
    public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle)
    }

    public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
    }

    public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
    }

    public func _fill(in environment: EnvironmentValues) -> _Fill { gradient.style(along: course, in: environment) }
}

extension LinearGradient: View {
    public var body: some View { Rectangle().fill(self) }
}

extension RadialGradient: View {
    public var body: some View { Rectangle().fill(self) }
}

extension AngularGradient: View {
    public var body: some View { Rectangle().fill(self) }
}
