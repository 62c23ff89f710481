/// Turns a caret on and off. As in GTK, it stays on once the user has paused, so that an idle program sleeps.
@MainActor final class CaretBlink {
    private let clock: FrameClock
    private let show: (Bool) -> Void
    private var timer: FrameClock.Timer?

    init(clock: FrameClock, show: @escaping (Bool) -> Void) { (self.clock, self.show) = (clock, show) }

    func restart() { step(isOn: true, blinksLeft: Theme.caretBlinkCount) }

    func stop() {
        timer = nil
        show(false)
    }

    private func step(isOn: Bool, blinksLeft: Int) {
        show(isOn)
        timer = nil
        guard blinksLeft > 0 else { return }
        timer = clock.timer(after: isOn ? Theme.caretOnTime : Theme.caretOffTime) { [weak self] in
            self?.step(isOn: !isOn, blinksLeft: isOn ? blinksLeft : blinksLeft - 1)
        }
    }
}
