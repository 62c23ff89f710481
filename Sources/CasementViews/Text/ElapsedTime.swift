/// The time between now and a date, as text.
struct ElapsedTime: Equatable, Sendable {
    enum Form: Equatable {
        case relative, offset
        case timer(showsHours: Bool)
    }

    /// In seconds. It lets a clock that was moved by exactly a second show the next one.
    private static let allowance: Double = 0.001
    /// Thirty thousand years.
    private static let limit: Double = 1e12

    let origin: Date
    let form: Form
    /// Outside it, the time stands still.
    var running: ClosedRange<Date>?

    /// What shows at `now`, and the seconds until that changes, if it ever does.
    func reading(at now: Date, locale: Locale) -> (string: String, wait: Double?) {
        let moment = running.map { min(max(now, $0.lowerBound), $0.upperBound) } ?? now
        let elapsed = moment.timeIntervalSince(origin)
        let distance = elapsed.isNaN ? 0 : min(abs(elapsed) + Self.allowance, Self.limit)
        let step = step(for: distance)
        let shown = (distance / step).rounded(.down) * step
        let string = string(seconds: Int(shown), isPast: elapsed >= 0, locale: locale)
        guard abs(elapsed) < Self.limit, running.map({ now < $0.upperBound }) ?? true else { return (string, nil) }
        let change = elapsed < 0 ? distance - shown : shown + step - distance
        return (string, max(0, moment.timeIntervalSince(now)) + change + Self.allowance / 2)
    }

    /// The smallest unit that shows, in seconds.
    private func step(for distance: Double) -> Double {
        let units: [Double] = [1, 60, 3600, 86400]
        let largest = units.lastIndex { $0 <= distance } ?? 0
        switch form {
        case .timer: return 1
        case .offset: return units[largest]
        case .relative: return units[max(largest - 1, 0)]
        }
    }

    private func string(seconds: Int, isPast: Bool, locale: Locale) -> String {
        func spelled(_ width: Duration.UnitsFormatStyle.UnitWidth) -> String {
            Duration.seconds(seconds).formatted(
                .units(allowed: [.days, .hours, .minutes, .seconds], width: width).locale(locale))
        }
        func twoDigits(_ number: Int) -> String { number < 10 ? ":0\(number)" : ":\(number)" }
        switch form {
        case .relative: return spelled(.abbreviated)
        case .offset: return (isPast ? "+" : "-") + spelled(.wide)
        case .timer(showsHours: true) where seconds >= 3600:
            return "\(seconds / 3600)" + twoDigits(seconds / 60 % 60) + twoDigits(seconds % 60)
        case .timer: return "\(seconds / 60)" + twoDigits(seconds % 60)
        }
    }
}

/// Refreshes a text once, at a given time or, if it is not shown then, when it next is.
@MainActor final class Ticker: @MainActor TextTicker {
    private weak var element: _Element?
    private var timer: FrameClock.Timer?

    init(refreshing element: _Element, showing node: TextNode, after seconds: Double) {
        self.element = element
        timer = element.graph.clock.timer(after: seconds) { [weak self, weak node] in
            self?.timer = nil
            if node?.isPlaced == true { self?.textIsShown() }
        }
    }

    func textIsShown() {
        if timer == nil { element.take()?.invalidate() }
    }
}
