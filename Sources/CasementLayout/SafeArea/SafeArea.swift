/// The sorts of safe area that a view can ignore.
public struct SafeAreaRegions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The window's insets, and those of `safeAreaInset` and `safeAreaPadding`.
    public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
    /// An on-screen keyboard, which X11 never reports.
    public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
    public static let all: SafeAreaRegions = SafeAreaRegions(rawValue: .max)
}

extension LayoutNode {
    /// How far each edge of the frame can extend over the safe-area bands that it touches; `leading` is the left.
    ///
    /// - Complexity: O(depth).
    package final var safeAreaReach: EdgeInsets {
        var reach = EdgeInsets()
        var open = Edge.Set.all
        var frame = Bounds(size: size)
        var node = self
        while let parent = node.parent, !open.isEmpty {
            frame = frame.offset(by: node.origin)
            open.subtract(parent.edgesClosedToSafeArea)
            if let bands = parent.safeAreaBands(around: node) {
                let tolerance = 0.5 / (parent.root?.scale ?? 1)
                let distances = EdgeInsets(
                    top: frame.minY, leading: frame.minX,
                    bottom: parent.size.height - frame.maxY, trailing: parent.size.width - frame.maxX)
                for edge in Edge.allCases where bands[edge] > 0 && open.contains(Edge.Set(edge)) {
                    let distance = distances[edge] - reach[edge]
                    if distance > 0, distance <= bands[edge] + tolerance { reach[edge] += distance }
                }
            }
            node = parent
        }
        return reach
    }

    /// Whether any ancestor has a safe-area band that this node's descendants could reach.
    final func hasSafeArea(beyond edges: Edge.Set = .all) -> Bool {
        guard let parent else { return false }
        let open = edges.subtracting(parent.edgesClosedToSafeArea)
        let hasBand = parent.safeAreaBands(around: self).map { $0.only(open) != EdgeInsets() } ?? false
        return hasBand || parent.hasSafeArea(beyond: open)
    }
}

/// Padding that descendants can reach back over.
package final class SafeAreaPaddingNode: PaddingNode {
    override var spacing: ViewSpacing { ViewSpacing() }
    override var guideKinds: Guide.Kinds { [] }
    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? { nil }
    override func safeAreaBands(around child: LayoutNode) -> EdgeInsets? { insets.mirrored(if: isMirrored) }
}

/// Offers its child the bands that it touches as well, without changing its own frame.
package final class IgnoreSafeAreaNode: UnaryNode {
    package var edges: Edge.Set = .all {
        didSet { if edges != oldValue { setNeedsPlacement() } }
    }

    private var usedReach: EdgeInsets = EdgeInsets()
    private var reach: EdgeInsets { safeAreaReach.mirrored(if: isMirrored).only(edges) }

    override var spacing: ViewSpacing { ViewSpacing() }
    override var guideKinds: Guide.Kinds { [] }
    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? { nil }
    override func limits(along axis: Axis) -> Limits { child.limits(along: axis) }
    override var needs: Needs { .position }
    override func positionMatters() -> Bool { reach != usedReach }

    override func placeChildren() {
        usedReach = reach
        let offered = proposal.inset(by: -usedReach)
        place(child, Placement(origin: (-usedReach).origin, proposal: offered, size: child.size(fitting: offered)))
    }
}
