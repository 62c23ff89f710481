/// A cubic Bézier curve from (0, 0) to (1, 1) that maps time to progress.
public struct UnitCurve: Hashable, Sendable {
    private let start: UnitPoint
    private let end: UnitPoint

    public static let linear: UnitCurve = UnitCurve(start: .topLeading, end: .bottomTrailing)
    public static let easeIn: UnitCurve = UnitCurve(start: UnitPoint(x: 0.42, y: 0), end: .bottomTrailing)
    public static let easeOut: UnitCurve = UnitCurve(start: .topLeading, end: UnitPoint(x: 0.58, y: 1))
    public static let easeInOut: UnitCurve = UnitCurve(start: UnitPoint(x: 0.42, y: 0), end: UnitPoint(x: 0.58, y: 1))

    public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
        UnitCurve(
            start: startControlPoint.checked("a timing curve's control point"),
            end: endControlPoint.checked("a timing curve's control point"))
    }

    public func value(at time: Double) -> Double {
        guard time > 0, time < 1, self != .linear else { return time > 0 ? min(time, 1) : 0 }
        func coordinate(_ axis: Axis, at t: Double) -> Double {
            3 * t * (1 - t) * (Double(start[axis]) * (1 - t) + Double(end[axis]) * t) + t * t * t
        }
        var (low, high) = (0.0, 1.0)
        for _ in 0..<24 {
            let middle = (low + high) / 2
            if coordinate(.horizontal, at: middle) < time { low = middle } else { high = middle }
        }
        let value = coordinate(.vertical, at: (low + high) / 2)
        return value.isFinite ? value : time
    }
}

/// A damped harmonic oscillator.
public struct Spring: Hashable, Sendable {
    /// The period that the spring would have with no damping, in seconds.
    public let response: Double
    /// 1 comes to rest soonest without overshooting; less bounces.
    public let dampingRatio: Double

    public init(response: Double, dampingRatio: Double) {
        self.response = max(response.checked("a spring's duration or response", as: .size, else: 0.5), 1e-3)
        self.dampingRatio = min(dampingRatio.checked("a spring's damping ratio", as: .limit, else: 1), 100)
    }

    public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
        let bounce = min(bounce.checked("a spring's bounce"), 1)
        self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / max(1 + bounce, 0))
    }

    public init(mass: Double = 1, stiffness: Double, damping: Double) {
        let mass = mass.checked("a spring's mass", as: .positive, else: 1)
        let stiffness = stiffness.checked("a spring's stiffness", as: .positive, else: 100)
        let damping = damping.checked("a spring's damping", as: .size, else: 20)
        self.init(
            response: 2 * .pi * (mass / stiffness).squareRoot(),
            dampingRatio: damping / (2 * (mass * stiffness).squareRoot()))
    }

    /// The time until what is left of the movement is too small to see.
    public var settlingDuration: TimeInterval { settlingTime(initialVelocity: 0) }

    private var frequency: Double { 2 * .pi / response }

    func progress(at time: Double, initialVelocity: Double) -> Double {
        let decay = dampingRatio * frequency
        let beat = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
        let push = decay - initialVelocity
        if beat < 1e-6 { return 1 - exp(-decay * time) * (1 + push * time) }
        if dampingRatio < 1 { return 1 - exp(-decay * time) * (cos(beat * time) + push / beat * sin(beat * time)) }
        let (slow, fast) = (exp((beat - decay) * time), exp((-beat - decay) * time))
        return 1 - ((slow + fast) + push / beat * (slow - fast)) / 2
    }

    /// When the slowest part of the motion has died down to a thousandth of the change, or less.
    func settlingTime(initialVelocity: Double) -> Double {
        let slowest = frequency * (dampingRatio - max(0, dampingRatio * dampingRatio - 1).squareRoot())
        // Near critical damping the motion is e⁻ˣ(1 + x), which needs about ten times the margin.
        let margin = dampingRatio < 0.9 ? 2.5 : 10.5
        return log(1000 * margin * (1 + abs(initialVelocity) / frequency)) / slowest
    }
}
