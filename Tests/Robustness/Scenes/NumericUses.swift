import CasementTesting

/// One use of the API, which puts `x` and `y` in its numeric parameters.
struct NumericUse {
    let name: String
    let apply: @MainActor (_ content: AnyView, _ x: CGFloat, _ y: CGFloat) -> AnyView

    init(_ name: String, @ViewBuilder _ apply: @escaping @MainActor (AnyView, CGFloat, CGFloat) -> some View) {
        self.name = name
        self.apply = { AnyView(apply($0, $1, $2)) }
    }

    @MainActor static let groups = [frames, containers, lazy, effects, shapes, paints, text, motion, controls, panes]
    @MainActor static let all = Array(groups.joined())

    /// Whether it must report `value`, when every parameter has it. What a negative means differs, so `NamingTrial`
    /// has those.
    func refuses(_ value: CGFloat) -> Bool {
        guard !Self.showingData.contains(name) else { return false }
        return Self.takingAnyMagnitude.contains(name) ? value.isNaN : !(abs(value) < 1e12)
    }

    /// These show the program's data as text, whatever it is.
    private static let showingData: Set = ["TextField", "Stepper(Int)", "interpolation", "dates"]
    /// Maximums, and the program's own amounts.
    private static let takingAnyMagnitude: Set<String> = [
        "ProgressView", "Gauge", "Slider", "Stepper", "gestures", "lineLimit(range)",
    ]
}

extension CGFloat {
    /// An integer that is as bad.
    var count: Int { isNaN ? .min : Int(exactly: rounded()) ?? (self > 0 ? .max : .min + 1) }
}

/// Swift itself traps on bounds that are NaN or out of order.
func range<Bound: Comparable>(_ x: Bound, _ y: Bound, else sound: Bound) -> ClosedRange<Bound> {
    x <= y ? x...y : y <= x ? y...x : sound...sound
}

func insets(_ x: CGFloat, _ y: CGFloat) -> EdgeInsets { EdgeInsets(top: x, leading: y, bottom: y, trailing: x) }
