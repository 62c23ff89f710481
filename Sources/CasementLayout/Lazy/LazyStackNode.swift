/// A `LazyVStack` or a `LazyHStack`. It shares nothing out: each child has its ideal length.
package final class LazyStackNode: LazyNode {
    private struct Lines: LineLayout {
        let guide: Guide
        let gap: CGFloat?
        let breadth: CGFloat

        var slotsPerLine: Int { 1 }

        func gap(between first: LayoutNode, and second: LayoutNode) -> CGFloat {
            gap ?? first.spacing.distance(to: second.spacing, along: guide.axis.cross)
        }

        func arrange(_ nodes: [LayoutNode], isBanner: Bool, _ put: (LayoutNode, Placement) -> Void) -> CGFloat {
            var end: CGFloat = 0
            for (index, node) in nodes.enumerated() {
                var placement = node.placement(inLineOfBreadth: breadth, guide: guide)
                if index > 0 { end += gap(between: nodes[index - 1], and: node) }
                placement.origin[guide.axis.cross] = end
                end += placement.size[guide.axis.cross]
                put(node, placement)
            }
            return end
        }
    }

    override var stackAxis: Axis? { axis }
    override func findLimits(along axis: Axis) -> Limits { axis == self.axis ? .unknown : .greedy }

    override func lineLayout(breadth: CGFloat?) -> any LineLayout {
        Lines(guide: guide, gap: gap, breadth: breadth ?? idealBreadths(count: 1).first ?? 0)
    }
}

extension LayoutNode {
    /// Where this node goes in a line that it has to itself, whose breadth runs along the guide's axis.
    final func placement(inLineOfBreadth breadth: CGFloat, guide: Guide) -> Placement {
        let proposal = ProposedViewSize(guide.axis, main: breadth, cross: nil)
        var placement = Placement(proposal: proposal, size: size(fitting: proposal))
        let line = guide.defaultValue(in: CGSize(guide.axis, main: breadth, cross: placement.size[guide.axis.cross]))
        placement.origin[guide.axis] = line - value(of: guide, proposal: proposal, size: placement.size)
        return placement
    }
}
