import CasementGraphics

/// Gives up on another program that has fallen silent. Dropping the watchdog calls it off.
///
/// It counts ticks, and those that fall while this program is busy make one: an answer may be waiting unread.
@MainActor final class Watchdog {
    private static let tickLimit: Int = 10

    private let alarm: DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .main)
    private var ticks: Int = 0

    init(patience: Double = Patience.withTransfers, onSilence: @escaping @MainActor () -> Void) {
        alarm.setEventHandler { [weak self] in
            MainActor.assumeIsolated {
                guard let self else { return }
                self.ticks += 1
                if self.ticks == Self.tickLimit { onSilence() }
            }
        }
        let tick = patience / Double(Self.tickLimit)
        alarm.schedule(deadline: .now() + tick, repeating: tick)
        alarm.activate()
    }

    isolated deinit { alarm.cancel() }

    func feed() { ticks = 0 }
}
