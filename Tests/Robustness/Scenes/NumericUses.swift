import CasementTesting

/// One use of the API, which puts `x` and `y` in its numeric parameters.
struct NumericUse {
    let name: String
    let apply: @MainActor (_ content: AnyView, _ x: CGFloat, _ y: CGFloat) -> AnyView

    init(_ name: String, @ViewBuilder _ apply: @escaping @MainActor (AnyView, CGFloat, CGFloat) -> some View) {
        self.name = name
        self.apply = { AnyView(apply($0, $1, $2)) }
    }

    @MainActor static let all = Array(
        [frames, containers, lazy, effects, shapes, paints, text, motion, controls, panes].joined())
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
