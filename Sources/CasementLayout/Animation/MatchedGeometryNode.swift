/// Which views stand for the same thing, and how one takes another's frame.
package struct GeometryMatch: Equatable {
    let key: AnyHashable
    let matchesPosition: Bool
    let matchesSize: Bool
    let anchor: UnitPoint
    let isSource: Bool

    package init(key: AnyHashable, matchesPosition: Bool, matchesSize: Bool, anchor: UnitPoint, isSource: Bool) {
        self.key = key
        self.matchesPosition = matchesPosition
        self.matchesSize = matchesSize
        self.anchor = anchor
        self.isSource = isSource
    }

    /// `own` with the matched parts of `other`.
    func frame(_ own: CGRect, matching other: CGRect) -> CGRect {
        let size = matchesSize ? other.size : own.size
        return CGRect(
            origin: anchor.point(in: matchesPosition ? other : own).subtracting(anchor.point(in: size)), size: size)
    }
}

/// Marks a view that is matched with others. If it is not the source, it puts its child where the source is.
package final class MatchedGeometryNode: PassthroughNode {
    package var match: GeometryMatch? {
        didSet { if match != oldValue { setNeedsPlacement() } }
    }

    /// The source's frame in this node's coordinates, as the last pass left it.
    private var sourceFrame: CGRect?

    override var needs: Needs { .position }

    override func didLayOut() {
        if let root { root.matchedNodes[ObjectIdentifier(self)] = Weak(self) }
    }

    override func placeChildren() {
        guard let match, let sourceFrame else { return super.placeChildren() }
        let offered = match.matchesSize ? ProposedViewSize(sourceFrame.size) : proposal
        let (target, size) = (match.frame(bounds, matching: sourceFrame), child.size(fitting: offered))
        var origin = match.anchor.point(in: target).subtracting(match.anchor.point(in: size))
        // The source's frame is physical already, so mirroring must leave it be.
        if isMirrored { origin.x = self.size.width - origin.x - size.width }
        place(child, Placement(origin: origin, proposal: offered, size: size))
    }

    /// Has every follower among `nodes` placed again if its source has moved.
    static func alignFollowers(among nodes: [MatchedGeometryNode]) {
        let sources = Dictionary(nodes.compactMap { node in node.match.flatMap { $0.isSource ? ($0.key, node) : nil } })
        { $1 }
        for node in nodes {
            let source = node.match.flatMap { $0.isSource ? nil : sources[$0.key] }
            let frame = source.map { CGRect(origin: $0.origin().subtracting(node.origin()), size: $0.size) }
            guard frame != node.sourceFrame else { continue }
            node.sourceFrame = frame
            node.setNeedsPlacement()
        }
    }
}
