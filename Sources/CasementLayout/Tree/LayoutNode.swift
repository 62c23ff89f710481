/// Where a child goes in its parent, as if the layout ran left to right.
struct Placement {
    var origin: CGPoint = .zero
    var proposal: ProposedViewSize
    /// The child's answer to `proposal`.
    var size: CGSize
}

/// A node's answers on one axis to proposals of zero and infinity, where they do not depend on the other axis.
///
/// A stack that knows them need not probe, which is what keeps nested stacks linear.
struct Limits {
    var least: CGFloat?
    var most: CGFloat?

    static var unknown: Limits { Limits() }
    static var greedy: Limits { Limits(least: 0, most: .infinity) }

    static func fixed(_ length: CGFloat) -> Limits { Limits(least: length, most: length) }

    func combined(with other: Limits, by combine: (CGFloat, CGFloat) -> CGFloat) -> Limits {
        var result = Limits.unknown
        if let least, let otherLeast = other.least { result.least = combine(least, otherLeast) }
        if let most, let otherMost = other.most { result.most = combine(most, otherMost) }
        return result
    }
}

/// Something that has a frame.
///
/// A parent measures a node any number of times with `size(fitting:)`, which is pure, and then places it once.
/// Placing skips every subtree that is clean and gets the proposal it had before.
package class LayoutNode {
    /// What a subtree contains that makes a pass visit it.
    package struct Needs: OptionSet {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        /// It is visited whenever an ancestor moves or scrolls.
        package static var position: Needs { Needs(rawValue: 1) }
        package static var preferences: Needs { Needs(rawValue: 2) }
    }

    @exclusivity(unchecked) package internal(set) final unowned(unsafe) var parent: LayoutNode?
    /// The element of the view that this node is. Nil for a modifier's node.
    @exclusivity(unchecked) package final unowned(unsafe) var origination: AnyObject?
    /// In the parent's coordinates, unrounded.
    @exclusivity(unchecked) package internal(set) var origin: CGPoint = .zero
    @exclusivity(unchecked) package private(set) var size: CGSize = .zero
    /// The proposal that the node was last placed with.
    @exclusivity(unchecked) package private(set) var proposal: ProposedViewSize = .unspecified
    /// Covers everything that the subtree draws, in the node's own coordinates.
    @exclusivity(unchecked) private(set) var extent: Bounds = Bounds(size: .zero)
    @exclusivity(unchecked) var motion: Motion?
    @exclusivity(unchecked) package private(set) var subtreeNeeds: Needs = []
    @exclusivity(unchecked) package private(set) var isPlaced: Bool = false
    @exclusivity(unchecked) private(set) var needsPlacement: Bool = true
    /// Whether this node or one below it has changed since the last pass.
    @exclusivity(unchecked) private(set) var needsVisit: Bool = true

    /// Whether the node lays out its children right to left.
    @exclusivity(unchecked) package final var isMirrored: Bool = false {
        didSet { if isMirrored != oldValue { invalidateLayout() } }
    }

    package init() {}

    // MARK: What a parent asks

    package func size(fitting proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    /// One axis of `size(fitting:)`, for nodes that can tell it without working out the other.
    func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat { size(fitting: proposal)[axis] }

    func limits(along axis: Axis) -> Limits { .unknown }
    var priority: Double { 0 }
    var spacing: ViewSpacing { ViewSpacing() }
    var zIndex: Double { 0 }
    /// The sorts of guide for which `explicitValue` may have an answer.
    var guideKinds: Guide.Kinds { [] }
    func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? { nil }
    /// A value that a modifier attached for the enclosing container to read.
    package func trait(_ key: ObjectIdentifier) -> AnyObject? { nil }

    // MARK: What a child asks

    /// The axis along which spacers and dividers among the children work.
    var stackAxis: Axis? { parent?.stackAxis }
    /// The strips along this node's edges that are safe area to `child`; `leading` is the left.
    func safeAreaBands(around child: LayoutNode) -> EdgeInsets? { nil }
    /// The edges on which descendants cannot reach the safe area outside this node.
    var edgesClosedToSafeArea: Edge.Set { [] }
    /// The size that descendants size themselves relative to, if this node is their container.
    var containerSize: ContainerSize? { nil }

    // MARK: What a subclass does

    /// Visits the children that have a frame, back to front.
    package func forEachChild(_ body: (LayoutNode) -> Void) {}
    /// Visits the same children in the order in which they are written.
    package func forEachChildInSourceOrder(_ body: (LayoutNode) -> Void) { forEachChild(body) }
    func placeChildren() {}
    /// Forgets what the node has worked out about its size.
    func forgetMeasurements() {}
    /// Whether a change in the size of `child` can change this node's answers.
    func isSized(by child: LayoutNode) -> Bool { true }
    var needs: Needs { [] }
    /// For nodes that need their position: whether it has changed enough that they must place their children again.
    func positionMatters() -> Bool { false }
    /// Widens or narrows the area that the node's frame and its children cover to what it really draws on.
    func inked(_ extent: Bounds) -> Bounds { extent }
    /// Called after each pass that visited the node.
    func didLayOut() {}

    /// Called when the node stops being shown but may be shown again.
    func didLeaveLayout() {
        forEachChild { $0.didLeaveLayout() }
        (isPlaced, needsPlacement, needsVisit) = (false, true, true)
    }

    package final func leaveLayout() { didLeaveLayout() }

    /// Records the node, whose top left is at `origin` in the window.
    func draw(in recorder: inout Recorder, at origin: CGPoint) {
        forEachChild { $0.record(in: &recorder, parentOrigin: origin) }
    }

    /// The frontmost node that is at `point`, in this node's coordinates.
    func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        var hit: LayoutNode?
        forEachChild { hit = $0.hitTest(point, for: purpose) ?? hit }
        return hit
    }

    /// What the node does to its children's coordinates when it draws them.
    var transform: ProjectionTransform? { nil }

    // MARK: Invalidation

    /// Says that the node's answers may have changed.
    package final func invalidateLayout() {
        var node = self
        while true {
            node.forgetMeasurements()
            guard let parent = node.parent, parent.isSized(by: node) else { break }
            (node.needsPlacement, node.needsVisit) = (true, true)
            node = parent
        }
        node.setNeedsPlacement()
        node.parent?.setNeedsPlacement()
    }

    /// Says that the children may move, though the node's answers stay.
    package final func setNeedsPlacement() {
        needsPlacement = true
        root?.hasLayoutChanges = true
        setNeedsDisplay()
    }

    /// Says that the node looks different. Nothing is measured or placed for it.
    package final func setNeedsDisplay() {
        needsVisit = true
        var ancestor = parent
        while let node = ancestor, !node.needsVisit {
            node.needsVisit = true
            ancestor = node.parent
        }
    }

    /// Stops the node from being culled until it is next visited.
    final func openExtent() { extent = .everything }

    // MARK: Placing

    final func place(_ child: LayoutNode, _ placement: Placement) {
        child.origin = placement.origin
        if isMirrored { child.origin.x = size.width - placement.origin.x - placement.size.width }
        child.settle(proposal: placement.proposal, size: placement.size)
    }

    final func settle(proposal: ProposedViewSize, size: CGSize) {
        if proposal != self.proposal || size != self.size {
            (self.proposal, self.size, needsPlacement) = (proposal, size, true)
        }
        visit()
    }

    /// Brings the subtree up to date, given that the node's own frame is.
    private func visit() {
        guard needsPlacement || needsVisit || subtreeNeeds.contains(.position) else { return }
        let mustPlace = needsPlacement || positionMatters()
        (isPlaced, needsPlacement, needsVisit) = (true, false, false)
        if mustPlace { placeChildren() }
        var (covered, found) = (Bounds(size: size), needs)
        forEachChild { child in
            if !mustPlace { child.visit() }
            covered.formUnion(child.extent.offset(by: child.origin))
            found.formUnion(child.subtreeNeeds)
        }
        extent = motion == nil ? inked(covered) : .everything
        subtreeNeeds = found
        didLayOut()
    }
}
