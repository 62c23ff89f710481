/// Shows the first child whose ideal size fits, or else the last.
package final class FirstFitNode: ContainerNode {
    package var axes: Axis.Set = [.horizontal, .vertical] {
        didSet { if axes != oldValue { invalidateLayout() } }
    }

    private var shown: LayoutNode?

    private func choice(for proposal: ProposedViewSize) -> LayoutNode? {
        let tested = Axis.allCases.filter(axes.includes)
        var probe = proposal
        for axis in tested { probe[axis] = nil }
        let fitting = children.dropLast().first { child in
            let size = child.size(fitting: probe)
            return tested.allSatisfy { size[$0] <= proposal[$0] ?? .infinity }
        }
        return fitting ?? children.last
    }

    override var stackAxis: Axis? { parent?.stackAxis }
    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        choice(for: proposal)?.size(fitting: proposal) ?? .zero
    }

    override func arrange(_ proposal: ProposedViewSize, in size: CGSize, _ put: (LayoutNode, Placement) -> Void) {
        if let child = choice(for: proposal) { put(child, Placement(proposal: proposal, size: size)) }
    }

    override func placeChildren() {
        let chosen = choice(for: proposal)
        if shown !== chosen, shown?.parent === self { shown?.didLeaveLayout() }
        shown = chosen
        super.placeChildren()
    }

    package override func forEachChild(_ body: (LayoutNode) -> Void) {
        if let shown { body(shown) }
    }
}
