extension TestWindow {
    /// The middle of the part of a view that can be seen, in the window's points.
    ///
    /// - Throws: If the view is hidden, scrolled away, outside the window or covered there.
    func middle(of name: some ViewQuery) throws -> CGPoint { try middle(of: find(name), named: name.query) }

    /// The same, for a view that must not be disabled either.
    func clickPoint(of name: some ViewQuery) throws -> CGPoint { try middle(of: findEnabled(name), named: name.query) }

    func middle(of entry: SemanticsNode, named name: Query) throws -> CGPoint {
        let (node, surface) = (entry.node, surface(of: entry.node))
        guard !InspectedView(node).core.lineage.contains(where: { ($0 as? VisibilityNode)?.isHidden == true }) else {
            throw TestFailure("\(name) is hidden.")
        }
        let shown = node.unclippedFrame.intersection(CGRect(origin: .zero, size: surface.size))
        guard !shown.isNull, !shown.isEmpty || node.bounds.isEmpty else {
            let reason =
                node.lineage.dropFirst().contains { $0 is ScrollNode }
                ? "scrolled out of view; call scroll(to:) first"
                : node.unclippedFrame.isEmpty ? "clipped away" : "outside the window of \(surface.size.brief)"
            throw TestFailure("\(name) is \(reason). It is \(frame(of: node).brief).")
        }
        let local = UnitPoint.center.point(in: shown)
        let point = local.adding(surface.origin)
        let popups = host.surface.popups.open.reversed().prefix { $0.surface !== surface }
        guard !popups.contains(where: { $0.kind.takesInput && $0.frame.points(scale: scale).contains(point) }) else {
            throw TestFailure("\(name) is covered by an open menu or popover.")
        }
        try requireReach(of: entry, named: name, hit: surface.root.hitTest(local, for: .press))
        return point
    }

    private func requireReach(of entry: SemanticsNode, named name: Query, hit: LayoutNode?) throws {
        // A part of something clickable, such as its label, may lie under the other parts.
        let view = InspectedView(entry.node)
        let gesture = view.core.lineage.first(where: \.hasGesture)
        let isInside = [entry.node, gesture].contains { owner in hit?.lineage.contains { $0 === owner } == true }
        guard !isInside else { return }
        if let hit, hit.isInFront(of: entry.node) {
            let ancestry = Array(sequence(first: InspectedView(hit), next: \.parent))
            let isDialog = [hit, entry.node].map { $0.lineage.contains { $0 === hit.root?.cover } } == [true, false]
            let unrelated = ancestry.prefix { other in !entry.node.lineage.contains { $0 === other.outer } }
            let cover = unrelated.last(where: \.isControl) ?? ancestry[0]
            throw TestFailure(
                "\(name) is covered by \(isDialog ? "a sheet or an alert" : "\(cover.name), \(cover.frame.brief)").")
        }
        let isShutOut = view.core.lineage.contains {
            ($0 as? VisibilityNode)?.allowsHitTesting == false || ($0 as? OpacityNode)?.opacity == 0
        }
        guard !isShutOut else {
            throw TestFailure("\(name) takes no clicks: it has opacity(0) or allowsHitTesting(false).")
        }
    }
}
