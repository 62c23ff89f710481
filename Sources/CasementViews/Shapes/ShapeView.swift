/// A painted shape, which can be painted again on top: `Circle().fill(.red).stroke(.blue)`.
public protocol ShapeView<Content>: View {
    associatedtype Content: Shape

    nonisolated var shape: Content { get }
}

nonisolated extension ShapeView {
    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> some ShapeView<
        Content
    > {
        Repainted(below: self, above: shape.fill(content, style: style))
    }

    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> some ShapeView<
        Content
    > {
        Repainted(below: self, above: shape.stroke(content, style: style, antialiased: antialiased))
    }

    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> some ShapeView<
        Content
    > {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}

nonisolated extension ShapeView where Content: InsettableShape {
    public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
        -> some ShapeView<Content>
    {
        Repainted(below: self, above: shape.strokeBorder(content, style: style, antialiased: antialiased))
    }

    public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> some ShapeView<Content>
    {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}

private struct Repainted<Below: ShapeView, Above: View> {
    let below: Below
    let above: Above

    var shape: Below.Content { below.shape }
}

extension Repainted: ShapeView {
    var body: some View { below.overlay { above } }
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

extension _ShapeView: ShapeView, _PrimitiveView, LeafView {
    public func _element(at site: _Site) -> _Element { leafElement(at: site) }
    package func makeNode(in environment: EnvironmentValues) -> ShapeNode { ShapeNode() }

    package func update(_ node: ShapeNode, in element: _Element) {
        var line = shape._centerLine
        if case .stroke = style { line = nil }
        // Custom outlines cannot be compared, but the shapes that they come from can.
        let source = (shape, line == nil)
        if node.source == nil || (node.source as? Boxed<(Content, Bool)>).map({ isSameInput($0.value, source) }) != true
        {
            node.outline = line?.outline ?? shape._outline
            node.source = node.outline.isCustom ? Boxed(source) : nil
        }
        node.style = line.map { .stroke($0.pen) } ?? style
        node.fill = element.gliding(from: node.fill, to: paint.fill(in: element.environment))
    }
}
