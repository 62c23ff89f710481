/// What `HStackLayout` and `VStackLayout` remember between calls.
public struct StackLayoutCache {
    fileprivate var solver: StackSolver
}

/// A layout that shares its logic with `HStack` and `VStack`.
public protocol _StackLayout: Layout where Cache == StackLayoutCache {}

extension _StackLayout {
    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing { cache.solver.spacing }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        cache.solver.size(fitting: proposal)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        cache.solver.solve(proposal, in: bounds.size)
        subviews.place(in: bounds, solution: cache.solver.forEachPlacement)
    }
}

/// The layout of an `HStack`.
public struct HStackLayout: _StackLayout {
    public var alignment: VerticalAlignment
    public var spacing: CGFloat?

    public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .horizontal) }

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing.checked("HStackLayout's spacing")
    }

    public func makeCache(subviews: Subviews) -> StackLayoutCache {
        StackLayoutCache(solver: StackSolver(subviews.nodes, guide: alignment.guide, spacing: spacing))
    }
}

/// The layout of a `VStack`.
public struct VStackLayout: _StackLayout {
    public var alignment: HorizontalAlignment
    public var spacing: CGFloat?

    public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .vertical) }

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing.checked("VStackLayout's spacing")
    }

    public func makeCache(subviews: Subviews) -> StackLayoutCache {
        StackLayoutCache(solver: StackSolver(subviews.nodes, guide: alignment.guide, spacing: spacing))
    }
}

/// The layout of a `ZStack`.
public struct ZStackLayout: Layout {
    public var alignment: Alignment

    public init(alignment: Alignment = .center) { self.alignment = alignment }

    public func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { solver(subviews).spacing }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        solver(subviews).size(fitting: proposal)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        subviews.place(in: bounds) { solver(subviews).arrange(in: bounds.size, $0) }
    }

    private func solver(_ subviews: Subviews) -> ZStackSolver {
        ZStackSolver(nodes: subviews.nodes, alignment: alignment)
    }
}

/// The layout of a `Grid`.
public struct GridLayout: Layout, Equatable {
    /// What the layout remembers between calls.
    public struct Cache {
        fileprivate let solver: GridSolver
    }

    public var alignment: Alignment
    public var horizontalSpacing: CGFloat?
    public var verticalSpacing: CGFloat?

    public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
        self.alignment = alignment
        self.horizontalSpacing = horizontalSpacing.checked("a grid's horizontalSpacing")
        self.verticalSpacing = verticalSpacing.checked("a grid's verticalSpacing")
    }

    public func makeCache(subviews: Subviews) -> Cache { Cache(solver: GridSolver(subviews.nodes, layout: self)) }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        cache.solver.solve(proposal).size
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        subviews.place(in: bounds) { cache.solver.arrange(cache.solver.solve(proposal), $0) }
    }
}
