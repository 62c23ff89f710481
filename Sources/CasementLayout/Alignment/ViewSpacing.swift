/// The room that a view would like between each of its edges and its neighbours.
public struct ViewSpacing: Equatable, Sendable {
    /// The gap between two ordinary edges.
    package static var standard: CGFloat { 8 }

    /// Edges that ask for no gap.
    private var flush: Edge.Set = []
    private var text: Edge.Set = []
    private var symbol: Edge.Set = []
    private var toggle: Edge.Set = []
    private var gapAboveText: CGFloat = 0
    private var gapBelowText: CGFloat = 0
    private var textLeading: CGFloat = 0

    public static var zero: ViewSpacing { ViewSpacing(flush: .all) }
    static var symbolImage: ViewSpacing { ViewSpacing(symbol: .vertical) }
    package static var toggleControl: ViewSpacing { ViewSpacing(toggle: .vertical) }

    public init() {}

    init(flush: Edge.Set = [], symbol: Edge.Set = [], toggle: Edge.Set = []) {
        self.flush = flush
        self.symbol = symbol
        self.toggle = toggle
    }

    init(text font: FontMetrics, scale: CGFloat) {
        let line = CGFloat(font.ascent + font.descent)
        let air = (line / 10).rounded(.up)
        text = .vertical
        gapAboveText = (CGFloat(font.descent) + air) / scale
        gapBelowText = max((line + air - font.capHeight) / scale, gapAboveText)
        textLeading = CGFloat(font.leading) / scale
    }

    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        flush.formUnion(other.flush.intersection(edges))
        text.formUnion(other.text.intersection(edges))
        symbol.formUnion(other.symbol.intersection(edges))
        toggle.formUnion(other.toggle.intersection(edges))
        if edges.contains(.top) {
            gapAboveText = max(gapAboveText, other.gapAboveText)
            textLeading = max(textLeading, other.textLeading)
        }
        if edges.contains(.bottom) { gapBelowText = max(gapBelowText, other.gapBelowText) }
    }

    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result = self
        result.formUnion(other, edges: edges)
        return result
    }

    /// The gap between this view and the one that follows it along `axis`.
    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        guard axis == .vertical else {
            return flush.contains(.trailing) || next.flush.contains(.leading) ? 0 : Self.standard
        }
        let (isText, nextIsText) = (text.contains(.bottom), next.text.contains(.top))
        let (isFlush, nextIsFlush) = (flush.contains(.bottom), next.flush.contains(.top))
        if toggle.contains(.bottom), next.toggle.contains(.top) { return 6 }
        if isText, nextIsText { return next.textLeading }
        if symbol.contains(.bottom), !isText, nextIsText || next.symbol.contains(.top) { return 0 }
        if nextIsText, !isFlush { return next.gapAboveText }
        if isText, !nextIsFlush { return gapBelowText }
        return isFlush || nextIsFlush ? 0 : Self.standard
    }

    /// The same spacing with `edges` made ordinary.
    func resetting(_ edges: Edge.Set) -> ViewSpacing {
        ViewSpacing().union(self, edges: Edge.Set.all.subtracting(edges))
    }

    /// What a view asks for that is made of `nodes` on top of each other.
    static func merging(_ nodes: some Collection<LayoutNode>) -> ViewSpacing {
        nodes.isEmpty ? .zero : nodes.reduce(ViewSpacing()) { $0.union($1.spacing) }
    }
}
