/// A view's size and its alignment guides.
public struct ViewDimensions: Equatable {
    private let size: CGSize
    private let node: LayoutNode?
    private let proposal: ProposedViewSize

    init(size: CGSize, node: LayoutNode? = nil, proposal: ProposedViewSize = .unspecified) {
        self.size = size
        self.node = node
        self.proposal = proposal
    }

    public var width: CGFloat { size.width }
    public var height: CGFloat { size.height }

    public subscript(guide: HorizontalAlignment) -> CGFloat { value(of: guide.guide) }
    public subscript(guide: VerticalAlignment) -> CGFloat { value(of: guide.guide) }
    public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { explicitValue(of: guide.guide) }
    public subscript(explicit guide: VerticalAlignment) -> CGFloat? { explicitValue(of: guide.guide) }

    public static func == (left: ViewDimensions, right: ViewDimensions) -> Bool {
        left.size == right.size && left.node === right.node && left.proposal == right.proposal
    }

    private func value(of guide: Guide) -> CGFloat {
        explicitValue(of: guide) ?? guide.defaultValue(in: self, size: size)
    }

    private func explicitValue(of guide: Guide) -> CGFloat? {
        guard let node, node.guideKinds.contains(guide.kind) else { return nil }
        return node.explicitValue(of: guide, proposal: proposal, size: size)
    }
}

extension LayoutNode {
    func dimensions(fitting proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(size: size(fitting: proposal), node: self, proposal: proposal)
    }

    /// Where `guide` lies in this node, which answered `size` to `proposal`.
    final func value(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat {
        if guideKinds.contains(guide.kind), let value = explicitValue(of: guide, proposal: proposal, size: size) {
            return value
        }
        return guide.defaultValue(in: ViewDimensions(size: size, node: self, proposal: proposal), size: size)
    }

    /// Where this node goes if its guides are to meet at `point`.
    final func placement(proposal: ProposedViewSize, aligning alignment: Alignment, at point: CGPoint) -> Placement {
        let size = size(fitting: proposal)
        let origin = point.subtracting(self.point(of: alignment, proposal: proposal, size: size))
        return Placement(origin: origin, proposal: proposal, size: size)
    }

    /// Where this node goes in a frame of the given size.
    final func placement(proposal: ProposedViewSize, aligning alignment: Alignment, in frame: CGSize) -> Placement {
        let point = CGPoint(
            x: alignment.horizontal.guide.defaultValue(in: frame), y: alignment.vertical.guide.defaultValue(in: frame))
        return placement(proposal: proposal, aligning: alignment, at: point)
    }

    /// Where the two guides of `alignment` cross.
    final func point(of alignment: Alignment, proposal: ProposedViewSize, size: CGSize) -> CGPoint {
        CGPoint(
            x: value(of: alignment.horizontal.guide, proposal: proposal, size: size),
            y: value(of: alignment.vertical.guide, proposal: proposal, size: size))
    }
}
