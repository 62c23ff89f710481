extension CGFloat {
    /// To two decimal places, with no trailing zeros.
    package var brief: String {
        guard magnitude < 1e12 else { return isNaN ? "NaN" : self > 0 ? "∞" : "-∞" }
        let rounded = (self * 100).rounded() / 100
        return rounded == rounded.rounded() ? "\(Int(rounded))" : "\(rounded)"
    }
}

extension CGSize {
    package var brief: String { "\(width.brief) × \(height.brief)" }
}

extension CGRect {
    package var brief: String { "\(size.brief) at (\(minX.brief), \(minY.brief))" }
}

extension ProposedViewSize {
    package var brief: String { "\(width?.brief ?? "ideal") × \(height?.brief ?? "ideal")" }
}

extension EdgeInsets {
    package var brief: String {
        if Edge.allCases.allSatisfy({ self[$0] == top }) { return top.brief }
        return Edge.allCases.filter { self[$0] != 0 }.map { "\($0): \(self[$0].brief)" }.joined(separator: ", ")
    }
}
