/// Gives one alignment guide an explicit value.
package final class GuideNode: PassthroughNode {
    private var guide: Guide = Alignment.center.horizontal.guide
    private var compute: (ViewDimensions) -> CGFloat = { _ in 0 }

    package func set(_ guide: Guide, compute: @escaping (ViewDimensions) -> CGFloat) {
        self.guide = guide
        self.compute = compute
        invalidateLayout()
    }

    override var guideKinds: Guide.Kinds { child.guideKinds.union(guide.kind) }

    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        guard guide == self.guide else { return child.explicitValue(of: guide, proposal: proposal, size: size) }
        let value = compute(ViewDimensions(size: size, node: child, proposal: proposal))
        // A view that is only being probed for its greatest size has guides to match.
        guard CGPoint(x: size.width, y: size.height).isSound else { return value.isFinite ? value : nil }
        return Optional(value).checked("alignmentGuide's value", at: self)
    }
}
