/// Shares a length among views in a row or a column.
///
/// 1. The gaps come off the proposed length.
/// 2. Groups of equal priority take their turn, highest first, leaving the lower ones their minimum.
/// 3. In a group the least flexible view goes first, and each is offered an equal share of what is left.
/// 4. Across the axis, the views line up on the alignment guide.
package struct StackSolver {
    private struct Slot {
        unowned(unsafe) let node: LayoutNode
        let gapBefore: CGFloat
        let priority: Double
        let hasExplicitGuide: Bool
        var least: CGFloat = 0
        var flexibility: CGFloat = 0
        var offer: CGFloat?
        var size: CGSize = .zero
        var guide: CGFloat = 0

        func goesBefore(_ other: Slot) -> Bool {
            if priority != other.priority { return priority > other.priority }
            if flexibility != other.flexibility { return flexibility < other.flexibility }
            return flexibility == .infinity && least > other.least
        }
    }

    private let axis: Axis
    private let guide: Guide
    private var slots: [Slot] = []
    private var gaps: CGFloat = 0
    /// The proposal that the slots are solved for.
    private var solved: ProposedViewSize?
    private var extent: AlignedExtent = AlignedExtent()

    /// The solver does not keep `nodes` alive.
    init(_ nodes: [LayoutNode], guide: Guide, spacing: CGFloat?) {
        axis = guide.axis.cross
        self.guide = guide
        slots.reserveCapacity(nodes.count)
        var previous = ViewSpacing()
        for node in nodes {
            var gap = spacing ?? 0
            if spacing == nil, nodes.count > 1 {
                let next = node.spacing
                gap = previous.distance(to: next, along: axis)
                previous = next
            }
            if slots.isEmpty { gap = 0 }
            gaps += gap
            let hasGuide = guide.kind == .custom || node.guideKinds.contains(guide.kind)
            slots.append(Slot(node: node, gapBefore: gap, priority: node.priority, hasExplicitGuide: hasGuide))
        }
    }

    mutating func size(fitting proposal: ProposedViewSize) -> CGSize {
        solve(proposal)
        return CGSize(axis, main: max(0, slots.reduce(gaps) { $0 + $1.size[axis] }), cross: extent.length)
    }

    /// Solves for placing in a stack that answered `size`: an unspecified cross length becomes the stack's own.
    mutating func solve(_ proposal: ProposedViewSize, in size: CGSize) {
        solve(ProposedViewSize(axis, main: proposal[axis], cross: proposal[axis.cross] ?? size[axis.cross]))
    }

    /// Reports the solution in source order.
    func forEachPlacement(_ put: (LayoutNode, Placement) -> Void) {
        var position: CGFloat = 0
        for slot in slots {
            position += slot.gapBefore
            let origin = CGPoint(axis, main: position, cross: extent.line - slot.guide)
            let proposal = ProposedViewSize(axis, main: slot.offer, cross: solved?[axis.cross])
            put(slot.node, Placement(origin: origin, proposal: proposal, size: slot.size))
            position += slot.size[axis]
        }
    }

    func limits(along axis: Axis) -> Limits {
        guard axis == self.axis else {
            guard !slots.contains(where: \.hasExplicitGuide) else { return .unknown }
            return slots.reduce(.fixed(0)) { $0.combined(with: $1.node.limits(along: axis), by: max) }
        }
        // With negative gaps, a proposal of zero leaves something to share.
        guard gaps >= 0 else { return .unknown }
        return slots.reduce(.fixed(gaps)) { $0.combined(with: $1.node.limits(along: axis), by: +) }
    }

    /// The stack's own spacing: its ends are those of its first and last views, and its sides those of all.
    var spacing: ViewSpacing {
        guard let first = slots.first, let last = slots.last else { return .zero }
        return slots.reduce(ViewSpacing()) { $0.union($1.node.spacing, edges: Edge.Set(along: axis.cross)) }
            .union(first.node.spacing, edges: Edge.Set(.start(of: axis)))
            .union(last.node.spacing, edges: Edge.Set(.end(of: axis)))
    }

    private mutating func solve(_ proposal: ProposedViewSize) {
        guard solved != proposal else { return }
        solved = proposal
        extent = AlignedExtent()
        let cross = proposal[axis.cross]
        if let length = proposal[axis], length < .infinity, length > gaps, slots.count > 1 {
            share(length - gaps, cross: cross)
        } else {
            // Everyone is offered the same, so the order does not matter.
            let offer = proposal[axis].map { max(0, $0 - gaps) }
            for index in slots.indices { make(offer, to: index, cross: cross) }
        }
    }

    private mutating func share(_ length: CGFloat, cross: CGFloat?) {
        probe(cross: cross)
        withUnsafeTemporaryAllocation(of: Int.self, capacity: slots.count) { buffer in
            var order = buffer
            _ = order.initialize(fromContentsOf: slots.indices)
            if (1..<slots.count).contains(where: { slots[$0].goesBefore(slots[$0 - 1]) }) {
                order.sort { slots[$0].goesBefore(slots[$1]) }
            }
            var (left, start) = (length, 0)
            while start < order.count {
                let priority = slots[order[start]].priority
                let end = order[start...].firstIndex { slots[$0].priority < priority } ?? order.count
                let reserved = order[end...].reduce(0) { $0 + slots[$1].least }
                for turn in start..<end {
                    make(max(0, (left - reserved) / CGFloat(end - turn)), to: order[turn], cross: cross)
                    left -= slots[order[turn]].size[axis]
                }
                start = end
            }
        }
    }

    /// Finds each view's range of lengths. A view alone at the highest priority goes first whatever its range.
    private mutating func probe(cross: CGFloat?) {
        let highest = slots.reduce(-Double.infinity) { max($0, $1.priority) }
        let highestIsAlone = slots.count { $0.priority == highest } == 1
        for index in slots.indices where !(highestIsAlone && slots[index].priority == highest) {
            let node = slots[index].node
            let limits = node.limits(along: axis)
            let least = limits.least ?? node.length(along: axis, fitting: ProposedViewSize(axis, main: 0, cross: cross))
            let most =
                limits.most ?? node.length(along: axis, fitting: ProposedViewSize(axis, main: .infinity, cross: cross))
            slots[index].least = least
            slots[index].flexibility = most == .infinity ? most : most - least
        }
    }

    private mutating func make(_ offer: CGFloat?, to index: Int, cross: CGFloat?) {
        var slot = slots[index]
        let proposal = ProposedViewSize(axis, main: offer, cross: cross)
        slot.offer = offer
        slot.size = slot.node.size(fitting: proposal)
        slot.guide =
            slot.hasExplicitGuide
            ? slot.node.value(of: guide, proposal: proposal, size: slot.size) : guide.defaultValue(in: slot.size)
        extent.add(length: slot.size[axis.cross], guide: slot.guide)
        slots[index] = slot
    }
}
