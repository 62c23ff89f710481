/// An outline that adapts to its frame. As a view, it is filled with the foreground style.
nonisolated public protocol Shape: Sendable, Animatable, View {
    func path(in rect: CGRect) -> Path
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize

    var _outline: _Outline { get }
}

nonisolated extension Shape {
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    public var _outline: _Outline { _Outline(.custom(path: path(in:), size: sizeThatFits)) }

    @MainActor public var body: _ShapeView<Self, ForegroundStyle> { fill() }

    public func fill<Style: ShapeStyle>(_ content: Style = .foreground, style: FillStyle = FillStyle()) -> _ShapeView<
        Self, Style
    > {
        _ShapeView(shape: self, paint: content, style: .fill(style))
    }

    /// Traces the outline with a line that is centred on it.
    public func stroke<Style: ShapeStyle>(_ content: Style, style: StrokeStyle) -> _ShapeView<Self, Style> {
        _ShapeView(shape: self, paint: content, style: .stroke(style))
    }

    public func stroke<Style: ShapeStyle>(_ content: Style, lineWidth: CGFloat = 1) -> _ShapeView<Self, Style> {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }

    public func stroke(style: StrokeStyle) -> _ShapeView<Self, ForegroundStyle> { stroke(.foreground, style: style) }
    public func stroke(lineWidth: CGFloat = 1) -> _ShapeView<Self, ForegroundStyle> {
        stroke(.foreground, lineWidth: lineWidth)
    }
}

/// A shape that can be moved inwards.
nonisolated public protocol InsettableShape: Shape {
    associatedtype InsetShape: InsettableShape

    func inset(by amount: CGFloat) -> InsetShape
}

nonisolated extension InsettableShape {
    /// Traces the outline with a line that lies just inside it.
    public func strokeBorder<Style: ShapeStyle>(_ content: Style = .foreground, style: StrokeStyle) -> _ShapeView<
        InsetShape, Style
    > {
        inset(by: style.lineWidth.finite(in: "strokeBorder's lineWidth") / 2).stroke(content, style: style)
    }

    public func strokeBorder<Style: ShapeStyle>(_ content: Style = .foreground, lineWidth: CGFloat = 1) -> _ShapeView<
        InsetShape, Style
    > {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}

/// A shape that is filled or traced.
public struct _ShapeView<Content: Shape, Style: ShapeStyle>: Animatable {
    public var shape: Content
    let paint: Style
    var style: PathDrawing.Style

    public var animatableData: AnimatablePair<Content.AnimatableData, StrokeStyle.AnimatableData> {
        get {
            guard case .stroke(let stroke) = style else { return AnimatablePair(shape.animatableData, .zero) }
            return AnimatablePair(shape.animatableData, stroke.animatableData)
        }
        set {
            shape.animatableData = newValue.first
            guard case .stroke(var stroke) = style else { return }
            stroke.animatableData = newValue.second
            style = .stroke(stroke)
        }
    }
}

extension _ShapeView: _PrimitiveView, LeafView {
    public func _element(at site: _Site) -> _Element { leafElement(at: site) }
    package func makeNode(in environment: EnvironmentValues) -> ShapeNode { ShapeNode() }

    package func update(_ node: ShapeNode, in element: _Element) {
        // Custom outlines cannot be compared, but the shapes that they come from can.
        if (node.source as? Boxed<Content>).map({ isSameInput($0.value, shape) }) != true {
            node.outline = shape._outline
            node.source = node.outline.isCustom ? Boxed(shape) : nil
        }
        node.style = style
        node.fill = element.gliding(from: node.fill, to: paint.fill(in: element.environment))
    }
}
