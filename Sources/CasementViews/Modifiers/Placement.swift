nonisolated extension View {
    /// Shifts the view. Its parent and its neighbours see it where it was.
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        modifier(Offset(offset: CGPoint(x: x.checked("offset"), y: y.checked("offset"))))
    }

    public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }

    /// Takes all the room offered, and centres the view on a point in it.
    public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        modifier(Position(center: CGPoint(x: x.checked("position"), y: y.checked("position"))))
    }

    public func position(_ position: CGPoint) -> some View { self.position(x: position.x, y: position.y) }

    /// A stack offers its room to views of a higher priority first.
    public func layoutPriority(_ value: Double) -> some View {
        modifier(Priority(value: value.checked("layoutPriority", as: .rank)))
    }

    /// A container draws views with a higher index in front.
    public func zIndex(_ value: Double) -> some View { modifier(ZIndex(value: value.checked("zIndex", as: .rank))) }

    /// Moves one of the view's alignment guides.
    public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        modifier(ExplicitGuide(guide: guide.guide, compute: computeValue))
    }

    /// Moves one of the view's alignment guides.
    public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        modifier(ExplicitGuide(guide: guide.guide, compute: computeValue))
    }

    package func spacingPreference(_ spacing: ViewSpacing) -> some View { modifier(Spacing(value: spacing)) }
}

package struct Offset: NodeModifier {
    let offset: CGPoint

    package func update(_ node: OffsetNode, in element: _Element) { node.offset = offset }
}

package struct Position: NodeModifier {
    let center: CGPoint

    package func update(_ node: PositionNode, in element: _Element) { node.center = center }
}

package struct Priority: NodeModifier {
    let value: Double

    package func update(_ node: PriorityNode, in element: _Element) { node.value = value }
}

package struct ZIndex: NodeModifier {
    let value: Double

    package func update(_ node: ZIndexNode, in element: _Element) { node.value = value }
}

private struct Spacing: NodeModifier {
    let value: ViewSpacing

    func update(_ node: SpacingNode, in element: _Element) { node.value = value }
}

nonisolated package struct ExplicitGuide: NodeModifier {
    let guide: Guide
    let compute: (ViewDimensions) -> CGFloat

    @MainActor package func update(_ node: GuideNode, in element: _Element) {
        node.set(guide) { [weak element, compute] dimensions in element.tracking { compute(dimensions) } }
    }
}
