nonisolated extension View {
    /// Puts views in front of this one, offering them its size.
    public func overlay<Layer: View>(alignment: Alignment = .center, @ViewBuilder content: () -> Layer) -> some View {
        modifier(Layering(secondary: content(), alignment: alignment, role: .overlay))
    }

    @_disfavoredOverload
    public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
        self.overlay(alignment: alignment) { overlay }
    }

    /// Paints over the view, and over the safe area that it touches.
    public func overlay(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        modifier(Backdrop(style: style, edges: edges, isBehind: false))
    }

    public func overlay(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View
    {
        overlay { shape.fill(style, style: fillStyle) }
    }

    /// Puts views behind this one, offering them its size.
    public func background<Layer: View>(alignment: Alignment = .center, @ViewBuilder content: () -> Layer) -> some View
    {
        modifier(Layering(secondary: content(), alignment: alignment, role: .background))
    }

    @_disfavoredOverload
    public func background(_ background: some View, alignment: Alignment = .center) -> some View {
        self.background(alignment: alignment) { background }
    }

    /// Paints behind the view, and over the safe area that it touches.
    public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        modifier(Backdrop(style: style, edges: edges, isBehind: true))
    }

    public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        background(.background, ignoresSafeAreaEdges: edges)
    }

    public func background(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle())
        -> some View
    {
        background { shape.fill(style, style: fillStyle) }
    }

    public func background(in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
        background(.background, in: shape, fillStyle: fillStyle)
    }

    /// Draws a line just inside the view's frame, a whole number of pixels thick.
    public func border(_ style: some ShapeStyle, width: CGFloat = 1) -> some View {
        overlay { Rectangle().strokeBorder(style, lineWidth: width.checked("border's width", as: .size)) }
    }

    /// Shows the view only where `mask` draws.
    public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask) -> some View {
        modifier(Layering(secondary: mask(), alignment: alignment, role: .mask))
    }

    @_disfavoredOverload
    public func mask(_ mask: some View) -> some View { self.mask { mask } }
}

package struct Layering<Secondary: View> {
    let secondary: Secondary
    let alignment: Alignment
    let role: OverlayNode.Role
}

extension Layering: SecondaryViewModifier {
    func attach(_ secondary: LayoutNode, to node: OverlayNode) { (node.role, node.secondary) = (role, secondary) }
    func update(_ node: OverlayNode) { node.alignment = alignment }
}

package struct Backdrop<Style: ShapeStyle>: NodeModifier {
    package static var readsEnvironment: Bool { true }

    let style: Style
    let edges: Edge.Set
    let isBehind: Bool

    package func update(_ node: BackdropNode, in element: _Element) {
        (node.isBehind, node.ignoredEdges) = (isBehind, edges)
        node.fill = element.gliding(from: node.fill, to: style.fill(in: element.environment))
    }
}
