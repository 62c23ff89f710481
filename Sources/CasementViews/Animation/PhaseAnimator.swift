/// Animates its content through a list of phases, each starting when the last has ended.
public struct PhaseAnimator<Phase: Equatable, Content: View> {
    private let phases: [Phase]
    private var trigger: Trigger?
    private let content: (Phase) -> Content
    private let animation: (Phase) -> Animation?
    @Owned({ PhaseStepper(clock: $0.graph.clock) }) private var stepper: PhaseStepper

    /// Goes round the phases for as long as the view is shown.
    public init(
        _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        self.phases = Array(phases)
        self.content = content
        self.animation = animation
    }

    /// Goes once round the phases, and back to the first, whenever `trigger` changes.
    public init(
        _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        self.init(phases, content: content, animation: animation)
        self.trigger = Trigger(value: trigger)
    }
}

extension PhaseAnimator: View {
    public var body: some View {
        let (stepper, repeats) = (stepper, trigger == nil)
        stepper.cycle = (phases.count, repeats, { [phases, animation] in animation(phases[$0]) })
        if phases.isEmpty { Diagnostics.reportMistake("a PhaseAnimator has no phases, and so shows nothing") }
        return (phases.isEmpty ? nil : content(phases[min(stepper.index.value, phases.count - 1)]))
            .whileShown(id: phases.count) {
                if repeats { stepper.start() }
                return stepper.stop
            }
            .onChange(of: trigger, stepper.start)
    }
}

extension View {
    /// Animates changes to this view through a list of phases, for as long as it is shown.
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Self, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(phases, content: { content(self, $0) }, animation: animation)
    }

    /// Animates changes to this view once through a list of phases whenever `trigger` changes.
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>, trigger: some Equatable,
        @ViewBuilder content: @escaping (Self, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(phases, trigger: trigger, content: { content(self, $0) }, animation: animation)
    }
}

private struct Trigger: Equatable {
    let value: any Equatable

    static func == (left: Trigger, right: Trigger) -> Bool {
        func open<Value: Equatable>(_ value: Value) -> Bool { value == right.value as? Value }
        return open(left.value)
    }
}

@MainActor private final class PhaseStepper {
    /// So that phases with no animation still show, and cannot spin the processor.
    private static let shortestStep: Double = 1 / 60

    let index: StateStorage<Int> = StateStorage(0)
    var cycle: (count: Int, repeats: Bool, animation: (Int) -> Animation?) = (0, false, { _ in nil })
    private let clock: FrameClock
    private var timer: FrameClock.Timer?

    init(clock: FrameClock) { self.clock = clock }

    func start() { go(to: 1) }

    func stop() {
        timer = nil
        index.set(0, transaction: Transaction())
    }

    private func go(to step: Int) {
        guard cycle.count > 1 else { return }
        let phase = step % cycle.count
        let animation = cycle.animation(phase)
        index.set(phase, transaction: Transaction(animation: animation))
        let wait = max(animation?.duration ?? 0, Self.shortestStep)
        let goesOn = wait.isFinite && (phase > 0 || cycle.repeats)
        timer = goesOn ? clock.timer(after: wait) { [weak self] in self?.go(to: phase + 1) } : nil
    }
}
