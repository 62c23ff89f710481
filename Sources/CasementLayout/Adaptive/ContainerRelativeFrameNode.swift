/// The size of a window or a scroll view, as the frames inside it that take their lengths from it see it.
final class ContainerSize {
    private(set) var size: CGSize = .zero
    /// They take themselves off this list when they go.
    fileprivate var dependents: [ObjectIdentifier: Unmanaged<LayoutNode>] = [:]

    /// Changes the size for good. `owner`'s own answers do not depend on it, so only what is inside lays out again.
    func set(_ size: CGSize, in owner: LayoutNode) {
        change(to: size, in: owner) { $0.setNeedsPlacement() }
    }

    /// Measures as if the container had another size.
    func assuming<Answer>(_ trial: CGSize, in owner: LayoutNode, _ measure: () -> Answer) -> Answer {
        let actual = size
        change(to: trial, in: owner) { _ in }
        defer { change(to: actual, in: owner) { _ in } }
        return measure()
    }

    private func change(to new: CGSize, in owner: LayoutNode, then mark: (LayoutNode) -> Void) {
        guard new != size else { return }
        size = new
        for dependent in dependents.values {
            for node in dependent.takeUnretainedValue().lineage.prefix(while: { $0 !== owner }) {
                node.forgetMeasurements()
                mark(node)
            }
        }
    }
}

/// A fixed frame whose lengths come from the nearest scroll view, or else the window.
package final class ContainerRelativeFrameNode: UnaryNode {
    private var axes: Axis.Set = []
    private var length: (CGFloat, Axis) -> CGFloat = { length, _ in length }
    private var alignment: Alignment = .center
    private var container: ContainerSize?

    deinit { container?.dependents[ObjectIdentifier(self)] = nil }

    package func set(axes: Axis.Set, alignment: Alignment, length: @escaping (CGFloat, Axis) -> CGFloat) {
        (self.axes, self.alignment, self.length) = (axes, alignment, length)
        invalidateLayout()
    }

    private var lengths: ProposedViewSize {
        if container == nil {
            container = lineage.lazy.compactMap(\.containerSize).first
            container?.dependents[ObjectIdentifier(self)] = .passUnretained(self)
        }
        var lengths = ProposedViewSize.unspecified
        for axis in Axis.allCases where axes.includes(axis) {
            let whole = container?.size[axis] ?? 0
            lengths[axis] = whole == .infinity ? whole : max(0, length(whole, axis))
        }
        return lengths
    }

    override var spacing: ViewSpacing { child.spacing.resetting(Edge.Set(along: axes)) }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize { lengths.filled(from: proposal) }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        lengths.replacingUnspecifiedDimensions(by: super.size(fitting: proposal))
    }

    override func childPlacement(proposal: ProposedViewSize, size: CGSize) -> Placement {
        child.placement(proposal: childProposal(for: proposal), aligning: alignment, in: size)
    }
}
