import CasementGraphics

/// Gives up on another program that has fallen silent. Dropping the watchdog calls it off.
@MainActor final class Watchdog {
    /// How long the other side of a transfer may take over each step, in seconds.
    static let patience: Double = 5

    private let alarm: DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .main)

    init(onSilence: @escaping @MainActor () -> Void) {
        alarm.setEventHandler { MainActor.assumeIsolated(onSilence) }
        feed()
        alarm.activate()
    }

    isolated deinit { alarm.cancel() }

    func feed() { alarm.schedule(deadline: .now() + Self.patience) }
}
