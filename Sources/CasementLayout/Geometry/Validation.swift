extension EdgeInsets {
    /// These insets, with 0 for any that makes no sense, which is reported.
    package func checked(_ parameter: StaticString) -> EdgeInsets {
        EdgeInsets(
            top: top.checked(parameter), leading: leading.checked(parameter), bottom: bottom.checked(parameter),
            trailing: trailing.checked(parameter))
    }
}

extension UnitPoint {
    /// This point, with the centre's coordinate for any that makes no sense, which is reported.
    package func checked(_ parameter: StaticString, at place: AnyObject? = nil) -> UnitPoint {
        UnitPoint(
            x: Optional(x).checked(parameter, at: place) ?? 0.5, y: Optional(y).checked(parameter, at: place) ?? 0.5)
    }
}

extension GridItem {
    /// Reports any length that makes no sense.
    package func check() {
        spacing?.check("a GridItem's spacing")
        switch size {
        case .fixed(let length): length.check("a GridItem's size", as: .size)
        case .flexible(let least, let most), .adaptive(let least, let most):
            least.check("a GridItem's minimum", as: .size)
            most.check("a GridItem's maximum", as: .limit)
        }
    }
}
