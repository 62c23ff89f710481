/// How a change plays out over time.
public struct Animation: Hashable, Sendable {
    private enum Course: Hashable, Sendable {
        case curve(UnitCurve, duration: Double)
        case spring(Spring, initialVelocity: Double, duration: Double)
        indirect case delayed(Animation, by: Double)
        indirect case hastened(Animation, by: Double)
        /// A nil count repeats for ever.
        indirect case repeated(Animation, count: Int?, autoreverses: Bool)
    }

    private let course: Course

    public static let `default`: Animation = spring(response: 0.55, dampingFraction: 1)
    public static let linear: Animation = linear(duration: 0.35)
    public static let easeIn: Animation = easeIn(duration: 0.35)
    public static let easeOut: Animation = easeOut(duration: 0.35)
    public static let easeInOut: Animation = easeInOut(duration: 0.35)
    public static let spring: Animation = spring(duration: 0.5, bounce: 0)
    public static let interactiveSpring: Animation = interactiveSpring(response: 0.15)
    public static let interpolatingSpring: Animation = spring
    public static let smooth: Animation = smooth()
    public static let snappy: Animation = snappy()
    public static let bouncy: Animation = bouncy()

    public static func linear(duration: TimeInterval) -> Animation { timingCurve(.linear, duration: duration) }
    public static func easeIn(duration: TimeInterval) -> Animation { timingCurve(.easeIn, duration: duration) }
    public static func easeOut(duration: TimeInterval) -> Animation { timingCurve(.easeOut, duration: duration) }
    public static func easeInOut(duration: TimeInterval) -> Animation { timingCurve(.easeInOut, duration: duration) }

    public static func timingCurve(_ curve: UnitCurve, duration: TimeInterval) -> Animation {
        Animation(course: .curve(curve, duration: duration.checked("an animation's duration", as: .size)))
    }

    public static func timingCurve(
        _ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: TimeInterval = 0.35
    ) -> Animation {
        timingCurve(
            .bezier(startControlPoint: UnitPoint(x: x1, y: y1), endControlPoint: UnitPoint(x: x2, y: y2)),
            duration: duration)
    }

    /// Animations always add to those still playing, so no spring needs its `blendDuration`.
    public static func spring(_ spring: Spring, blendDuration: TimeInterval = 0) -> Animation {
        interpolatingSpring(spring)
    }

    @_disfavoredOverload
    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0)
        -> Animation
    {
        spring(Spring(response: response, dampingRatio: dampingFraction))
    }

    public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation
    {
        spring(Spring(duration: duration, bounce: bounce))
    }

    public static func interactiveSpring(
        response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
    ) -> Animation {
        spring(response: response, dampingFraction: dampingFraction)
    }

    @_disfavoredOverload
    public static func interactiveSpring(
        duration: TimeInterval = 0.15, extraBounce: Double = 0, blendDuration: TimeInterval = 0.25
    ) -> Animation {
        snappy(duration: duration, extraBounce: extraBounce)
    }

    public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(duration: duration, bounce: extraBounce)
    }

    public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(duration: duration, bounce: 0.15 + extraBounce)
    }

    public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(duration: duration, bounce: 0.3 + extraBounce)
    }

    /// - Parameter initialVelocity: In multiples of the whole change per second.
    public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
        let velocity = initialVelocity.checked("a spring's initialVelocity")
        return Animation(
            course: .spring(spring, initialVelocity: velocity, duration: spring.settlingTime(initialVelocity: velocity))
        )
    }

    public static func interpolatingSpring(
        mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
    ) -> Animation {
        interpolatingSpring(
            Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
    }

    public static func interpolatingSpring(
        duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0
    ) -> Animation {
        interpolatingSpring(Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity)
    }

    public func delay(_ delay: TimeInterval) -> Animation {
        Animation(course: .delayed(self, by: delay.checked("an animation's delay")))
    }

    public func speed(_ speed: Double) -> Animation {
        Animation(course: .hastened(self, by: speed.checked("an animation's speed", as: .positive, else: 1)))
    }

    /// With `autoreverses`, each way counts as one.
    public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation {
        count.check("an animation's repeatCount", as: .limit)
        return Animation(course: .repeated(self, count: max(1, count), autoreverses: autoreverses))
    }

    public func repeatForever(autoreverses: Bool = true) -> Animation {
        Animation(course: .repeated(self, count: nil, autoreverses: autoreverses))
    }

    /// In seconds; infinite if it repeats for ever.
    var duration: Double {
        switch course {
        case .curve(_, let duration), .spring(_, _, let duration): duration
        case .delayed(let base, let delay): max(0, base.duration + delay)
        case .hastened(let base, let speed): base.duration / speed
        case .repeated(let base, let count, _):
            base.duration > 0 ? base.duration * (count.map(Double.init) ?? .infinity) : 0
        }
    }

    /// How much of the change shows at `time`, which is less than the duration.
    func progress(at time: Double) -> Double {
        switch course {
        case .curve(let curve, let duration): return curve.value(at: time / duration)
        case .spring(let spring, let velocity, _): return spring.progress(at: time, initialVelocity: velocity)
        case .delayed(let base, let delay): return time <= delay ? 0 : base.progress(at: time - delay)
        case .hastened(let base, let speed): return base.progress(at: time * speed)
        case .repeated(let base, _, let autoreverses):
            let period = base.duration
            let isReturning = autoreverses && (time / period).truncatingRemainder(dividingBy: 2) >= 1
            let progress = base.progress(at: time.truncatingRemainder(dividingBy: period))
            return isReturning ? 1 - progress : progress
        }
    }
}
