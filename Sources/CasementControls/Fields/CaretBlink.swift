/// Turns a caret on and off. As in GTK, it stays on once the user has paused, so that an idle program sleeps.
@MainActor final class CaretBlink {
    private let clock: FrameClock
    private let show: (Bool) -> Void
    private var timer: FrameClock.Timer?

    init(clock: FrameClock, show: @escaping (Bool) -> Void) { (self.clock, self.show) = (clock, show) }

    /// - Parameter cycle: The seconds from one blink to the next, of which it is on for two thirds. With nil it stays on.
    func restart(cycle: Double?) {
        step(isOn: true, blinksLeft: cycle.map { Int(Theme.caretBlinkingTime / $0) } ?? 0, cycle: cycle ?? 0)
    }

    func stop() {
        timer = nil
        show(false)
    }

    private func step(isOn: Bool, blinksLeft: Int, cycle: Double) {
        show(isOn)
        timer = nil
        guard blinksLeft > 0 else { return }
        timer = clock.timer(after: cycle * (isOn ? 2 : 1) / 3) { [weak self] in
            self?.step(isOn: !isOn, blinksLeft: isOn ? blinksLeft : blinksLeft - 1, cycle: cycle)
        }
    }
}
