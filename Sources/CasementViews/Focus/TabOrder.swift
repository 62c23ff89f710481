/// The order in which Tab or Shift-Tab visits the views of a subtree: the order in which they are written.
@MainActor struct TabOrder {
    /// How many half viewports of a lazy container are searched for its next control before the focus leaves it.
    private static var searchLimit: Int { 100 }

    let scope: LayoutNode
    let isForward: Bool

    /// The stops that exist now in `node`, with `current` among them even if Tab would pass it.
    func stops(in node: LayoutNode, including current: FocusNode? = nil) -> [FocusNode] {
        let stops = node.collect { $0 as? FocusNode }.filter { stop in
            stop === current
                || stop.canTakeFocus && stop.element?.behavior.isTabStop == true
                    && !stop.lineage.contains { ($0 as? OpacityNode)?.opacity == 0 }
        }
        return isForward ? stops : stops.reversed()
    }

    /// The next stop, going round at the end. Lazy containers scroll, so that it comes to exist.
    func stop(after current: FocusNode?) -> FocusNode? {
        guard let current else { return stops(in: scope).first }
        let following = stops(in: scope, including: current).drop { $0 !== current }.dropFirst().first
        let enclosing = lazyContainers(round: current)
        for container in enclosing where following?.isInside(container) != true {
            if let found = search(container) { return found }
        }
        guard let next = following ?? stops(in: scope).first else { return nil }
        let entered = lazyContainers(round: next).last { container in
            following == nil || !enclosing.contains { $0 === container }
        }
        return entered.flatMap(firstStop) ?? next
    }

    private func lazyContainers(round node: LayoutNode) -> [LazyNode] {
        node.lineage.prefix { $0 !== scope }.compactMap { $0 as? LazyNode }
    }

    /// Scrolls on through `container` until a new stop appears. If none does, it scrolls back.
    private func search(_ container: LazyNode) -> FocusNode? {
        guard let scroll = container.scroll else { return nil }
        let (axis, known) = (container.axis, stops(in: container))
        let (start, step) = (scroll.offset[axis], scroll.size[axis] / (isForward ? 2 : -2))
        for _ in 0..<Self.searchLimit
        where overhangs(container, atEnd: isForward) && scroll.canScroll(along: axis, by: step) {
            scroll.scroll(along: axis, by: step)
            scroll.root?.layOut()
            if let new = stops(in: container).first(where: { stop in !known.contains { $0 === stop } }) { return new }
        }
        scroll.scroll(along: axis, to: start)
        scroll.root?.layOut()
        return nil
    }

    private func firstStop(in container: LazyNode) -> FocusNode? {
        // The length is an estimate, which scrolling to the end corrects.
        for _ in 0..<4 where overhangs(container, atEnd: !isForward) {
            container.scroll?.reveal(container, anchor: isForward ? .topLeading : .bottomTrailing)
            container.root?.layOut()
        }
        return stops(in: container).first ?? search(container)
    }

    /// Whether one end of `container` lies beyond its viewport.
    private func overhangs(_ container: LazyNode, atEnd: Bool) -> Bool {
        guard let scroll = container.scroll else { return false }
        let (axis, origin) = (container.axis, container.origin(in: scroll))
        let isFarSide = atEnd != (axis == .horizontal && container.isMirrored)
        return isFarSide ? origin[axis] + container.size[axis] > scroll.size[axis] + 1 : origin[axis] < -1
    }
}

extension FocusNode {
    var isInSight: Bool {
        scrolls.allSatisfy { CGRect(origin: origin(in: $0), size: size).withoutNaN.intersects($0.bounds.withoutNaN) }
    }

    /// Scrolls as little as shows the view and its ring.
    func scrollIntoSight() {
        for scroll in scrolls {
            scroll.reveal(self, anchor: nil, clearance: Theme.focusRingOutset + Theme.focusRingWidth)
            root?.layOut()
        }
    }

    private var scrolls: [ScrollNode] { lineage.compactMap { $0 as? ScrollNode } }
}
