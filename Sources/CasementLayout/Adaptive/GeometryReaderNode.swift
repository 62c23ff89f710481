/// Builds views from the geometry of the node that they go in.
package protocol GeometryContent: AnyObject {
    /// Whether anything that the views read about the node's position is no longer true.
    var isOutdated: Bool { get }

    /// Brings the node's children up to date with its frame.
    func build(for node: GeometryReaderNode)
}

/// Takes the room offered, and only then has its children built.
package final class GeometryReaderNode: ContainerNode {
    package weak var content: (any GeometryContent)?

    override var isSizedByChildren: Bool { false }
    override var needs: Needs { .position }
    override func positionMatters() -> Bool { content?.isOutdated == true }
    override func findLimits(along axis: Axis) -> Limits { .greedy }
    override func findSpacing() -> ViewSpacing { ViewSpacing() }
    override func findGuideKinds() -> Guide.Kinds { [] }

    package override func setChildren(_ nodes: [LayoutNode]) {
        adopt(nodes)
        setNeedsPlacement()
    }

    override func placeChildren() {
        content?.build(for: self)
        super.placeChildren()
    }

    override func arrange(_ proposal: ProposedViewSize, in size: CGSize, _ put: (LayoutNode, Placement) -> Void) {
        let offered = ProposedViewSize(size)
        for child in children { put(child, Placement(proposal: offered, size: child.size(fitting: offered))) }
    }
}
