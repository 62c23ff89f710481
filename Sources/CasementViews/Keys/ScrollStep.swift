/// What an arrow, Page Up, Page Down, Home or End does to a scroll view.
@MainActor struct ScrollStep {
    private enum Reach {
        case line, page, end
    }

    /// Nil for the vertical axis if there is more to show on it, and otherwise the horizontal one.
    private let axis: Axis?
    private let sign: CGFloat
    private let reach: Reach

    init?(_ event: KeyEvent) {
        guard !event.chord.contains(.option) else { return nil }
        switch event.key {
        case .upArrow: (axis, sign, reach) = (.vertical, -1, .line)
        case .downArrow: (axis, sign, reach) = (.vertical, 1, .line)
        case .leftArrow: (axis, sign, reach) = (.horizontal, -1, .line)
        case .rightArrow: (axis, sign, reach) = (.horizontal, 1, .line)
        case .pageUp: (axis, sign, reach) = (nil, -1, .page)
        case .pageDown: (axis, sign, reach) = (nil, 1, .page)
        case .home: (axis, sign, reach) = (nil, -1, .end)
        case .end: (axis, sign, reach) = (nil, 1, .end)
        default: return nil
        }
    }

    func applies(to scroll: ScrollNode) -> Bool { scroll.isEnabled && axis(in: scroll) != nil }

    /// Returns false if the view is at that end already.
    func perform(on scroll: ScrollNode) -> Bool {
        guard let axis = axis(in: scroll) else { return false }
        let sign = self.axis == .horizontal && scroll.isMirrored ? -sign : sign
        guard scroll.canScroll(along: axis, by: sign) else { return false }
        switch reach {
        case .line: scroll.scroll(along: axis, by: sign * Theme.arrowKeyStep)
        case .page: scroll.scroll(along: axis, by: sign * scroll.size[axis] * Theme.pageKeyShare)
        case .end: scroll.scroll(along: axis, to: sign * .infinity)
        }
        return true
    }

    private func axis(in scroll: ScrollNode) -> Axis? {
        (axis.map { [$0] } ?? [.vertical, .horizontal]).first {
            scroll.canScroll(along: $0, by: 1) || scroll.canScroll(along: $0, by: -1)
        }
    }
}
