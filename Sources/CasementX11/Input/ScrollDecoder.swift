import CasementGraphics

/// Turns one pointer's scroll valuators, which are running totals, into steps.
///
/// A total also grows while the pointer is over other windows, so the first report after it returns has nothing to be
/// compared with. The wheel click that the server emulates for that report stands in for it; all others are dropped.
struct ScrollDecoder {
    struct Axis {
        var isVertical: Bool
        /// How much the valuator grows in one notch.
        var increment: Double
        var lastTotal: Double?
    }

    /// By valuator number.
    var axes: [Int: Axis]
    /// Whether the last report could not be decoded, so that its emulated clicks count.
    private(set) var needsEmulatedClicks: Bool = true

    init(axes: [Int: Axis]) { self.axes = axes }

    mutating func forgetTotals() {
        for number in axes.keys { axes[number]?.lastTotal = nil }
    }

    /// The notches scrolled since the previous report; nil if there are none.
    mutating func step(to totals: [(valuator: Int, total: Double)]) -> CGVector? {
        var step = CGVector.zero
        var isComplete = true
        for (valuator, total) in totals {
            guard let axis = axes[valuator] else { continue }
            axes[valuator]?.lastTotal = total
            let notches = (total - (axis.lastTotal ?? .nan)) / axis.increment
            isComplete = isComplete && notches.isFinite
            if axis.isVertical { step.dy += notches } else { step.dx += notches }
        }
        needsEmulatedClicks = !isComplete
        return isComplete && step != .zero ? step : nil
    }
}
