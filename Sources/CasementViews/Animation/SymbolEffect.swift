/// A small movement that draws the eye to a symbol.
public struct SymbolEffect: Equatable, Sendable {
    fileprivate struct Pose: Equatable {
        var scale: CGFloat = 1
        var degrees: Double = 0
        var opacity: Double = 1
        /// How the pose is reached.
        var animation: Animation?
    }

    /// The first is the pose at rest.
    fileprivate var poses: [Pose]
    /// Whether an active effect stays in its last pose instead of repeating.
    fileprivate var holds: Bool = false

    public static let bounce: SymbolEffect = swing(to: Pose(scale: 1.25), duration: 0.18)
    public static let breathe: SymbolEffect = swing(to: Pose(scale: 1.15, opacity: 0.7), duration: 1)
    public static let pulse: SymbolEffect = swing(to: Pose(opacity: 0.3), duration: 0.8)
    /// Symbols have no variable layers, so the whole symbol pulses.
    public static let variableColor: SymbolEffect = pulse
    public static let scale: SymbolEffect = SymbolEffect(poses: bounce.poses, holds: true)
    public static let rotate: SymbolEffect = SymbolEffect(poses: [
        Pose(), Pose(degrees: 360, animation: .linear(duration: 1.2)),
    ])
    public static let wiggle: SymbolEffect = SymbolEffect(
        poses: [0, -12, 12, -6].map { Pose(degrees: $0, animation: .easeInOut(duration: 0.12)) })

    /// The effect with its scale going above 1.
    public var up: SymbolEffect { scaling { 1 + abs($0 - 1) } }
    /// The effect with its scale going below 1.
    public var down: SymbolEffect { scaling { 1 - abs($0 - 1) } }

    private func scaling(_ change: (CGFloat) -> CGFloat) -> SymbolEffect {
        var effect = self
        for index in poses.indices { effect.poses[index].scale = change(poses[index].scale) }
        return effect
    }

    private static func swing(to pose: Pose, duration: Double) -> SymbolEffect {
        var far = pose
        far.animation = .easeInOut(duration: duration)
        return SymbolEffect(poses: [Pose(animation: far.animation), far])
    }
}

/// How often and how fast a symbol effect plays.
public struct SymbolEffectOptions: Equatable, Sendable {
    fileprivate var repeats: Bool?
    fileprivate var rate: Double = 1

    public static let `default`: SymbolEffectOptions = SymbolEffectOptions()
    public static let repeating: SymbolEffectOptions = SymbolEffectOptions(repeats: true)
    public static let nonRepeating: SymbolEffectOptions = SymbolEffectOptions(repeats: false)

    public static func speed(_ speed: Double) -> SymbolEffectOptions { SymbolEffectOptions().speed(speed) }
    public func speed(_ speed: Double) -> SymbolEffectOptions {
        SymbolEffectOptions(repeats: repeats, rate: speed.checked("a symbol effect's speed", as: .positive, else: 1))
    }
}

extension View {
    /// Plays an effect on the whole view for as long as `isActive` is true.
    public func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, isActive: Bool = true)
        -> some View
    {
        modifier(SymbolMotion(effect: effect, options: options, isActive: isActive))
    }

    /// Plays an effect on the whole view whenever `value` changes.
    public func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, value: some Equatable)
        -> some View
    {
        modifier(TriggeredSymbolMotion(effect: effect, options: options, value: value))
    }

    fileprivate func posed(_ pose: SymbolEffect.Pose) -> some View {
        scaleEffect(pose.scale).rotationEffect(.degrees(pose.degrees)).opacity(pose.opacity)
    }

    fileprivate func playing(_ poses: [SymbolEffect.Pose], rate: Double, trigger: (some Equatable)?) -> some View {
        let animation = { (pose: SymbolEffect.Pose) in pose.animation?.speed(rate) }
        return trigger.map { PhaseAnimator(poses, trigger: $0, content: posed, animation: animation) }
            ?? PhaseAnimator(poses, content: posed, animation: animation)
    }
}

private struct SymbolMotion: ViewModifier {
    let effect: SymbolEffect
    let options: SymbolEffectOptions
    let isActive: Bool
    @State private var activations: Int = 0

    func body(content: Content) -> some View {
        let poses = !isActive ? [effect.poses[0]] : effect.holds ? effect.poses.suffix(1) : effect.poses
        content.playing(poses, rate: options.rate, trigger: options.repeats == false ? activations : nil)
            .animation(effect.poses[0].animation?.speed(options.rate), value: isActive)
            .whileShown(id: isActive) {
                if isActive { activations += 1 }
                return nil
            }
    }
}

private struct TriggeredSymbolMotion<Value: Equatable>: ViewModifier {
    let effect: SymbolEffect
    let options: SymbolEffectOptions
    let value: Value
    @State private var hasChanged: Bool = false

    func body(content: Content) -> some View {
        let repeats = options.repeats == true
        content.playing(
            repeats && !hasChanged ? [effect.poses[0]] : effect.poses, rate: options.rate,
            trigger: repeats ? nil : value
        )
        .onChange(of: value) { hasChanged = true }
    }
}
