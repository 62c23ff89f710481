/// Shares a length among views in a row or a column.
///
/// 1. The gaps come off the proposed length.
/// 2. Groups of equal priority take their turn, highest first, leaving the lower ones their minimum.
/// 3. In a group the least flexible view goes first, and each is offered an equal share of what is left.
/// 4. Across the axis, the views line up on the alignment guide.
package struct StackSolver {
    private struct Slot {
        let reference: Unmanaged<LayoutNode>
        let gapBefore: CGFloat
        let priority: Double
        let hasExplicitGuide: Bool
        var least: CGFloat = 0
        var flexibility: CGFloat = 0
        var proposal: ProposedViewSize = .unspecified
        var size: CGSize = .zero
        var guide: CGFloat = 0
        /// The slot whose turn has this slot's number.
        var inTurn: Int = 0

        var node: LayoutNode { reference.takeUnretainedValue() }

        /// Spares the retain and release that would cost as much as most answers.
        @inline(__always) func ask<Answer>(_ question: (LayoutNode) -> Answer) -> Answer {
            reference._withUnsafeGuaranteedRef(question)
        }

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
    /// Whether the turns hold for any proposal.
    private var hasSettledTurns: Bool = false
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
            slots.append(
                Slot(
                    reference: .passUnretained(node), gapBefore: gap, priority: node.priority,
                    hasExplicitGuide: hasGuide))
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
            slot.ask { put($0, Placement(origin: origin, proposal: slot.proposal, size: slot.size)) }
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
        var round = Round(axis: axis, guide: guide, cross: proposal[axis.cross])
        slots.withUnsafeMutableBufferPointer { [axis, gaps] slots in
            if let length = proposal[axis], length < .infinity, length > gaps, slots.count > 1 {
                if !hasSettledTurns { hasSettledTurns = round.giveTurns(to: slots) }
                round.share(length - gaps, among: slots)
            } else {
                // Everyone is offered the same, so the order does not matter.
                let offer = proposal[axis].map { max(0, $0 - gaps) }
                for index in slots.indices { round.make(offer, to: &slots[index]) }
            }
        }
        extent = round.extent
    }

    /// One round of offers, all with the same length across the stack.
    private struct Round {
        typealias Slots = UnsafeMutableBufferPointer<Slot>

        let axis: Axis
        let guide: Guide
        let cross: CGFloat?
        var extent: AlignedExtent = AlignedExtent()

        /// Orders the views by their ranges of lengths. Returns whether none of those depends on `cross`.
        func giveTurns(to slots: Slots) -> Bool {
            let highest = slots.reduce(-Double.infinity) { max($0, $1.priority) }
            let highestIsAlone = slots.count { $0.priority == highest } == 1
            var isSettled = true
            // A view alone at the highest priority goes first whatever its range.
            for index in slots.indices where !(highestIsAlone && slots[index].priority == highest) {
                func length(proposing main: CGFloat) -> CGFloat {
                    isSettled = false
                    let proposal = ProposedViewSize(axis, main: main, cross: cross)
                    return slots[index].ask { $0.length(along: axis, fitting: proposal) }
                }
                let limits = slots[index].ask { $0.limits(along: axis) }
                let (least, most) = (limits.least ?? length(proposing: 0), limits.most ?? length(proposing: .infinity))
                slots[index].least = least
                slots[index].flexibility = most == .infinity ? most : most - least
            }
            for index in slots.indices { slots[index].inTurn = index }
            guard (1..<slots.count).contains(where: { slots[$0].goesBefore(slots[$0 - 1]) }) else { return isSettled }
            if slots.count == 2 {
                (slots[0].inTurn, slots[1].inTurn) = (1, 0)
            } else {
                let order = slots.indices.sorted { slots[$0].goesBefore(slots[$1]) }
                for (turn, index) in order.enumerated() { slots[turn].inTurn = index }
            }
            return isSettled
        }

        @inline(__always) mutating func share(_ length: CGFloat, among slots: Slots) {
            var (left, start) = (length, 0)
            while start < slots.count {
                let priority = slots[slots[start].inTurn].priority
                var end = start + 1
                while end < slots.count, !(slots[slots[end].inTurn].priority < priority) { end += 1 }
                let reserved = (end..<slots.count).reduce(0) { $0 + slots[slots[$1].inTurn].least }
                for turn in start..<end {
                    let index = slots[turn].inTurn
                    make(max(0, (left - reserved) / CGFloat(end - turn)), to: &slots[index])
                    left -= slots[index].size[axis]
                }
                start = end
            }
        }

        @inline(__always) mutating func make(_ offer: CGFloat?, to slot: inout Slot) {
            let proposal = ProposedViewSize(axis, main: offer, cross: cross)
            let size = slot.ask { $0.size(fitting: proposal) }
            (slot.proposal, slot.size) = (proposal, size)
            slot.guide =
                slot.hasExplicitGuide
                ? slot.node.value(of: guide, proposal: proposal, size: size) : guide.defaultValue(in: size)
            extent.add(length: size[axis.cross], guide: slot.guide)
        }
    }
}
