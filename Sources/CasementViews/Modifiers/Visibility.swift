/// Whether a part of the interface shows.
public enum Visibility: Hashable, CaseIterable, Sendable {
    case automatic, visible, hidden
}

nonisolated extension View {
    /// Fades the view as one group.
    public func opacity(_ opacity: Double) -> some View {
        modifier(Opacity(animatableData: opacity.checked("opacity", as: .fraction, else: 1)))
    }

    /// Keeps the view's room but neither draws it nor lets it be clicked.
    public func hidden() -> some View { modifier(Presence(isHidden: true, allowsHitTesting: false)) }

    /// With false, the pointer goes through the view.
    public func allowsHitTesting(_ enabled: Bool) -> some View {
        modifier(Presence(isHidden: false, allowsHitTesting: enabled))
    }

    /// Cuts off whatever lies outside the view's frame.
    public func clipped(antialiased: Bool = false) -> some View { clipShape(Rectangle()) }

    /// Clips the view to a rounded rectangle.
    public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
        clipShape(RoundedRectangle(cornerRadius: radius))
    }

    /// Hides what lies outside a shape in the view's frame.
    public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
        modifier(Outlining<_, ClipNode>(shape: shape, style: style))
    }

    /// Sets the shape that each `ContainerRelativeShape` inside follows.
    public func containerShape(_ shape: some InsettableShape) -> some View {
        modifier(Outlining<_, ContainerShapeNode>(shape: shape, style: FillStyle()))
    }

    /// Makes all of `shape`, and nothing else, count as the view for clicks and hovering.
    public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View {
        modifier(Outlining<_, HitShapeNode>(shape: shape, style: FillStyle(eoFill: eoFill)))
    }
}

package struct Opacity: Animatable {
    package var animatableData: Double
}

extension Opacity: NodeModifier {
    package func update(_ node: OpacityNode, in element: _Element) { node.opacity = animatableData }
}

package struct Presence: NodeModifier {
    let isHidden: Bool
    let allowsHitTesting: Bool

    package func update(_ node: VisibilityNode, in element: _Element) {
        (node.isHidden, node.allowsHitTesting) = (isHidden, allowsHitTesting)
    }
}

package struct Outlining<S: Shape, Node: OutlinedNode>: Animatable {
    var shape: S
    let style: FillStyle

    package var animatableData: S.AnimatableData {
        get { shape.animatableData }
        set { shape.animatableData = newValue }
    }
}

extension Outlining: NodeModifier {
    package func update(_ node: Node, in element: _Element) { (node.outline, node.style) = (shape._outline, style) }
}
