/// A modifier's node. Spacing, guides and traits are the child's unless a subclass says otherwise.
package class UnaryNode: LayoutNode {
    package final let child: LayoutNode

    package required init(child: LayoutNode) {
        self.child = child
        super.init()
        child.parent = self
    }

    deinit { if child.parent === self { child.parent = nil } }

    /// What the child is proposed when this node is proposed `proposal`.
    func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize { proposal }

    /// Where the child goes when this node has answered `size` to `proposal`.
    func childPlacement(proposal: ProposedViewSize, size: CGSize) -> Placement {
        Placement(proposal: childProposal(for: proposal), size: size)
    }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        child.size(fitting: childProposal(for: proposal))
    }

    override var spacing: ViewSpacing { child.spacing }
    override var zIndex: Double { child.zIndex }
    override var guideKinds: Guide.Kinds { child.guideKinds }
    package override func trait(_ key: ObjectIdentifier) -> AnyObject? { child.trait(key) }

    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        let placement = childPlacement(proposal: proposal, size: size)
        guard let value = child.explicitValue(of: guide, proposal: placement.proposal, size: placement.size) else {
            return nil
        }
        return value + placement.origin[guide.axis]
    }

    package override func forEachChild(_ body: (LayoutNode) -> Void) { body(child) }
    override func placeChildren() { place(child, childPlacement(proposal: proposal, size: size)) }
    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        child.record(in: &recorder, parentOrigin: origin)
    }
}

/// The node of a modifier that does no layout: to its parent, it is its child.
package class PassthroughNode: UnaryNode {
    package final override func size(fitting proposal: ProposedViewSize) -> CGSize { child.size(fitting: proposal) }

    final override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        child.length(along: axis, fitting: proposal)
    }

    final override func limits(along axis: Axis) -> Limits { child.limits(along: axis) }
    override var priority: Double { child.priority }

    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        child.explicitValue(of: guide, proposal: proposal, size: size)
    }
}
