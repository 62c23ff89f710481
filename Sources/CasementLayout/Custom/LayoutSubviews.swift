/// Collects where a layout puts its subviews.
final class PlacementSheet {
    /// Nil except while the layout is placing.
    var placements: [Placement?]?
}

/// One of the views that a layout arranges.
public struct LayoutSubview: Equatable {
    let node: LayoutNode
    let index: Int
    let sheet: PlacementSheet

    public var priority: Double { node.priority }
    public var spacing: ViewSpacing { node.spacing }
    public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { node[key] }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { node.size(fitting: proposal) }
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { node.dimensions(fitting: proposal) }

    /// Sizes the view by `proposal` and puts its `anchor` at `position`. The last call wins.
    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        let size = node.size(fitting: proposal)
        let origin = anchor == .topLeading ? position : position.subtracting(anchor.point(in: size))
        place(Placement(origin: origin, proposal: proposal, size: size))
    }

    func place(_ placement: Placement) {
        guard sheet.placements != nil else {
            return Diagnostics.reportMistake(
                "a Layout placed a subview outside placeSubviews; the call is ignored", at: node.parent)
        }
        guard placement.origin.isSound else {
            return Diagnostics.reportMistake(
                "a Layout placed a subview at a position that is not between -1e12 and 1e12; it is centred",
                at: node.parent)
        }
        sheet.placements?[index] = placement
    }

    public static func == (left: LayoutSubview, right: LayoutSubview) -> Bool { left.node === right.node }
}

/// The views that a layout arranges.
public struct LayoutSubviews: RandomAccessCollection, Equatable {
    private let members: [LayoutSubview]
    public var layoutDirection: LayoutDirection

    init(_ members: [LayoutSubview], layoutDirection: LayoutDirection) {
        self.members = members
        self.layoutDirection = layoutDirection
    }

    public var startIndex: Int { 0 }
    public var endIndex: Int { members.count }
    var nodes: [LayoutNode] { members.map(\.node) }

    public subscript(index: Int) -> LayoutSubview { members[index] }

    public subscript(bounds: Range<Int>) -> Slice<LayoutSubviews> { Slice(base: self, bounds: bounds) }

    @_disfavoredOverload
    public subscript(indices: some Sequence<Int>) -> LayoutSubviews {
        LayoutSubviews(indices.map { members[$0] }, layoutDirection: layoutDirection)
    }

    /// Passes on the placements that a built-in solver reports, which come in the order of the subviews.
    func place(in bounds: CGRect, solution: (_ put: (LayoutNode, Placement) -> Void) -> Void) {
        var remaining = members[...]
        solution { _, placement in
            var placement = placement
            placement.origin = placement.origin.adding(bounds.origin)
            remaining.popFirst()?.place(placement)
        }
    }
}
