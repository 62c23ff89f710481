/// What a point is being tested for.
package enum HitPurpose {
    /// Clicks and the wheel, which reach only what is drawn.
    case press
    /// Hovering, which also reaches the empty parts of a view that asks for it.
    case hover
}

extension LayoutNode {
    package struct Lineage: Sequence, IteratorProtocol {
        private var node: LayoutNode?

        package init(of node: LayoutNode?) { self.node = node }

        package mutating func next() -> LayoutNode? {
            defer { node = node?.parent }
            return node
        }
    }

    /// This node, then its ancestors from the nearest.
    package final var lineage: Lineage { Lineage(of: self) }

    package final var root: RootNode? {
        var node = self
        while let parent = node.parent { node = parent }
        return node as? RootNode
    }

    /// Whether the node has a place in this window, and is not on its way out.
    package final func isShown(in root: RootNode) -> Bool {
        isPlaced && self.root === root && !lineage.contains { $0.motion?.passage?.isLeaving == true }
    }

    package final var bounds: CGRect { CGRect(origin: .zero, size: size) }

    /// The node's top left in an ancestor, or in the window, with no regard to scale and rotation effects.
    package final func origin(in ancestor: LayoutNode? = nil) -> CGPoint {
        guard self !== ancestor else { return .zero }
        return parent?.origin(in: ancestor).adding(origin) ?? origin
    }

    /// Converts from this node's coordinates to the window's, through any effects.
    package final func convertToWindow(_ rect: CGRect) -> CGRect {
        guard let parent else { return rect.withoutNaN }
        let inParent = CGRect(origin: rect.origin.adding(origin), size: rect.size)
        return parent.convertToWindow(parent.transform.map(inParent.applying) ?? inParent)
    }

    /// Converts from the window's coordinates to this node's, through any effects.
    package final func convertFromWindow(_ point: CGPoint) -> CGPoint {
        guard let parent else { return point }
        let inParent = parent.convertFromWindow(point)
        return (parent.transform.map { inParent.applying($0.inverted()) } ?? inParent).subtracting(origin)
    }

    package final func convertFromWindow(_ rect: CGRect) -> CGRect {
        guard lineage.dropFirst().contains(where: { $0.transform != nil }) else {
            return CGRect(origin: convertFromWindow(rect.origin), size: rect.size)
        }
        return CGRect(enclosing: rect.corners.map(convertFromWindow))
    }

    /// The frontmost node at `point`, which is in the parent's coordinates.
    @inline(__always) package final func hitTest(_ point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        let local = point.subtracting(origin)
        return extent.contains(local) ? node(at: local, for: purpose) : nil
    }

    /// This node if `point` is in its frame.
    final func ifCovering(_ point: CGPoint) -> LayoutNode? { Bounds(size: size).contains(point) ? self : nil }
}

extension CGRect {
    /// Zero if an edge is not a number, because Foundation traps on intersecting such a rectangle.
    package var withoutNaN: CGRect { (origin.x + size.width).isNaN || (origin.y + size.height).isNaN ? .zero : self }
}
