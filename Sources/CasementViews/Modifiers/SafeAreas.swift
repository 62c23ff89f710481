nonisolated extension View {
    /// Lets the view extend over the parts of the safe area that it touches.
    public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        modifier(IgnoreSafeArea(edges: regions.contains(.container) ? edges : []))
    }

    /// The older form of `ignoresSafeArea`.
    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }

    /// Adds to the safe area, like padding that descendants may reach back over.
    public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
        modifier(SafeAreaPadding(insets: insets.checked("safeAreaPadding")))
    }

    public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        safeAreaPadding(EdgeInsets(length ?? Theme.padding, on: edges))
    }

    public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(EdgeInsets(length)) }

    /// Puts a bar above or below the view, as part of its safe area.
    public func safeAreaInset<Bar: View>(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Bar
    ) -> some View {
        modifier(
            SafeAreaInset(
                secondary: content(), edge: edge == .top ? .top : .bottom, guide: alignment.guide,
                gap: spacing.checked("safeAreaInset's spacing")))
    }

    /// Puts a bar beside the view, as part of its safe area.
    public func safeAreaInset<Bar: View>(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Bar
    ) -> some View {
        modifier(
            SafeAreaInset(
                secondary: content(), edge: edge == .leading ? .leading : .trailing, guide: alignment.guide,
                gap: spacing.checked("safeAreaInset's spacing")))
    }
}

package struct IgnoreSafeArea: NodeModifier {
    let edges: Edge.Set

    package func update(_ node: IgnoreSafeAreaNode, in element: _Element) { node.edges = edges }
}

package struct SafeAreaPadding: NodeModifier {
    let insets: EdgeInsets

    package func update(_ node: SafeAreaPaddingNode, in element: _Element) { node.insets = insets }
}

package struct SafeAreaInset<Secondary: View> {
    let secondary: Secondary
    let edge: Edge
    let guide: Guide
    let gap: CGFloat?
}

extension SafeAreaInset: SecondaryViewModifier {
    func attach(_ secondary: LayoutNode, to node: SafeAreaInsetNode) { node.bar = secondary }

    package func update(_ node: SafeAreaInsetNode) {
        (node.edge, node.guide, node.gap) = (edge, guide, gap)
    }
}
