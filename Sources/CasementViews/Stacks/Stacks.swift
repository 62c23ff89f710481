/// Arranges views in a row.
public struct HStack<Content: View> {
    @usableFromInline let alignment: VerticalAlignment
    @usableFromInline let spacing: CGFloat?
    @usableFromInline let content: Content

    /// - Parameter spacing: The gap between neighbours; nil leaves it to what they are.
    @inlinable
    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.spacing = spacing.checked("HStack's spacing")
        self.content = content()
    }
}

extension HStack: _PrimitiveView, ContainerView {
    public func _element(at site: _Site) -> _Element { containerElement(at: site) }
    func makeNode() -> StackNode { StackNode() }
    func update(_ node: StackNode) { (node.guide, node.gap) = (alignment.guide, spacing) }
}

/// Arranges views in a column.
public struct VStack<Content: View> {
    @usableFromInline let alignment: HorizontalAlignment
    @usableFromInline let spacing: CGFloat?
    @usableFromInline let content: Content

    /// - Parameter spacing: The gap between neighbours; nil leaves it to what they are.
    @inlinable
    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        self.alignment = alignment
        self.spacing = spacing.checked("VStack's spacing")
        self.content = content()
    }
}

extension VStack: _PrimitiveView, ContainerView {
    public func _element(at site: _Site) -> _Element { containerElement(at: site) }
    func makeNode() -> StackNode { StackNode() }
    func update(_ node: StackNode) { (node.guide, node.gap) = (alignment.guide, spacing) }
}

/// Puts views on top of each other, the first at the back.
public struct ZStack<Content: View> {
    @usableFromInline let alignment: Alignment
    @usableFromInline let content: Content

    @inlinable
    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }
}

extension ZStack: _PrimitiveView, ContainerView {
    public func _element(at site: _Site) -> _Element { containerElement(at: site) }
    func makeNode() -> ZStackNode { ZStackNode() }
    func update(_ node: ZStackNode) { node.alignment = alignment }
}

/// Shows the first of its views whose ideal size fits, or else the last.
public struct ViewThatFits<Content: View> {
    let axes: Axis.Set
    let content: Content

    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }
}

extension ViewThatFits: _PrimitiveView, ContainerView {
    public func _element(at site: _Site) -> _Element { containerElement(at: site) }
    func makeNode() -> FirstFitNode { FirstFitNode() }
    func update(_ node: FirstFitNode) { node.axes = axes }
}

/// Takes the room that the other views in its stack leave.
public struct Spacer: Sendable {
    public var minLength: CGFloat?

    public init(minLength: CGFloat? = nil) { self.minLength = minLength }
}

extension Spacer: _PrimitiveView, LeafView {
    public func _element(at site: _Site) -> _Element { leafElement(at: site) }
    package func makeNode(in environment: EnvironmentValues) -> SpacerNode { SpacerNode() }

    package func update(_ node: SpacerNode, in element: _Element) {
        node.minLength = minLength.checked("Spacer's minLength", at: element) ?? ViewSpacing.standard
    }
}

/// A thin line across its stack.
public struct Divider: Sendable {
    public init() {}
}

extension Divider: _PrimitiveView, LeafView {
    public func _element(at site: _Site) -> _Element { leafElement(at: site) }
    package func makeNode(in environment: EnvironmentValues) -> DividerNode { DividerNode() }
    package func update(_ node: DividerNode, in element: _Element) {
        node.color = Theme.separator.rgba(in: element.environment)
    }
}
