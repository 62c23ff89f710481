/// A node whose size is worth remembering.
package class MeasuredNode: LayoutNode {
    @exclusivity(unchecked) private var sizes: PassCache<ProposedViewSize, CGSize> = PassCache()

    /// Works out the answer to `proposal`.
    func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        if let known = sizes.answer(to: proposal) { return known }
        LayoutWork.measurements &+= 1
        let size = measure(proposal)
        sizes.remember(size, to: proposal)
        return size
    }

    override func forgetMeasurements() { sizes.removeAll() }
}
