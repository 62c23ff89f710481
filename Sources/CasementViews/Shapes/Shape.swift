/// An outline that adapts to its frame. As a view, it is filled with the foreground style.
nonisolated public protocol Shape: Sendable, Animatable, View {
    func path(in rect: CGRect) -> Path
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize

    var _outline: _Outline { get }
    /// For a shape that is a line round another: that one and the pen, which draw faster than the line's own outline.
    var _centerLine: (outline: _Outline, pen: StrokeStyle)? { get }
}

nonisolated extension Shape {
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    public var _outline: _Outline { _Outline(.custom(path: path(in:), size: sizeThatFits)) }
    public var _centerLine: (outline: _Outline, pen: StrokeStyle)? { nil }

    @MainActor public var body: _ShapeView<Self, ForegroundStyle> { fill() }

    public func fill<Style: ShapeStyle>(_ content: Style = .foreground, style: FillStyle = FillStyle()) -> _ShapeView<
        Self, Style
    > {
        _ShapeView(shape: self, paint: content, style: .fill(style))
    }

    /// Traces the outline with a line that is centred on it.
    public func stroke<Style: ShapeStyle>(_ content: Style, style: StrokeStyle, antialiased: Bool = true) -> _ShapeView<
        Self, Style
    > {
        var pen = style
        pen.isAntialiased = antialiased
        return _ShapeView(shape: self, paint: content, style: .stroke(pen))
    }

    public func stroke<Style: ShapeStyle>(_ content: Style, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> _ShapeView<Self, Style>
    {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}

/// A shape that can be moved inwards.
nonisolated public protocol InsettableShape: Shape {
    associatedtype InsetShape: InsettableShape

    func inset(by amount: CGFloat) -> InsetShape
}

nonisolated extension InsettableShape {
    /// Traces the outline with a line that lies just inside it.
    public func strokeBorder<Style: ShapeStyle>(
        _ content: Style = .foreground, style: StrokeStyle, antialiased: Bool = true
    ) -> _ShapeView<
        InsetShape, Style
    > {
        inset(by: style.lineWidth.checked("a stroke's lineWidth", as: .size) / 2).stroke(
            content, style: style, antialiased: antialiased)
    }

    public func strokeBorder<Style: ShapeStyle>(
        _ content: Style = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
    ) -> _ShapeView<
        InsetShape, Style
    > {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}
