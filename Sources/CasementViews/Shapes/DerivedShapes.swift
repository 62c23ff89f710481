/// A shape that is made from another, and takes the room that the other would.
nonisolated public protocol _DerivedShape: Shape {
    associatedtype Content: Shape

    var shape: Content { get }
}

nonisolated extension _DerivedShape {
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

nonisolated extension Shape {
    /// The part of the outline between two fractions of its length.
    public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape {
        let range = AnimatablePair(
            start.checked("trim's start", as: .fraction), end.checked("trim's end", as: .fraction))
        return ReshapedShape(shape: self, data: range) { $0.path(in: $2).trimmedPath(from: $1.first, to: $1.second) }
    }

    /// The area that a line along the outline covers.
    public func stroke(style: StrokeStyle) -> some Shape { StrokedShape(shape: self, pen: style) }
    public func stroke(lineWidth: CGFloat = 1) -> some Shape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }

    public func offset(_ offset: CGSize) -> OffsetShape<Self> { OffsetShape(shape: self, offset: offset) }
    public func offset(_ offset: CGPoint) -> OffsetShape<Self> { self.offset(x: offset.x, y: offset.y) }
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> OffsetShape<Self> { offset(CGSize(width: x, height: y)) }

    public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> ScaledShape<Self> {
        ScaledShape(shape: self, scale: CGSize(width: x, height: y), anchor: anchor)
    }

    public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> ScaledShape<Self> {
        self.scale(x: scale, y: scale, anchor: anchor)
    }

    public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> RotatedShape<Self> {
        RotatedShape(shape: self, angle: angle, anchor: anchor)
    }

    public func transform(_ transform: CGAffineTransform) -> some Shape {
        ReshapedShape(shape: self, data: MatrixData(ProjectionTransform(transform))) {
            $0.path(in: $2).applying($1.transform.affine ?? .identity)
        }
    }

    /// The outline as it is in a frame of this size, at the top left of its own.
    public func size(_ size: CGSize) -> some Shape {
        ReshapedShape(shape: self, data: size.checked("a shape's size", as: .size).animatableData) {
            $0.path(in: CGRect(origin: $2.origin, size: CGSize(width: $1.first, height: $1.second)))
        }
    }

    public func size(width: CGFloat, height: CGFloat) -> some Shape { size(CGSize(width: width, height: height)) }
}

/// `outline` must depend on nothing but its arguments, which is how an update tells that the shape is unchanged.
private struct ReshapedShape<Content: Shape, Data: VectorArithmetic & Sendable>: _DerivedShape {
    var shape: Content
    var data: Data
    let outline: @Sendable (Content, Data, CGRect) -> Path

    var animatableData: AnimatablePair<Content.AnimatableData, Data> {
        get { AnimatablePair(shape.animatableData, data) }
        set { (shape.animatableData, data) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path { outline(shape, data, rect) }
}

extension ReshapedShape: ComparesAsInput {
    func isSameInput(as other: Self) -> Bool { data == other.data && CasementViews.isSameInput(shape, other.shape) }
}

private struct StrokedShape<Content: Shape>: _DerivedShape {
    var shape: Content
    var pen: StrokeStyle

    var animatableData: AnimatablePair<Content.AnimatableData, StrokeStyle.AnimatableData> {
        get { AnimatablePair(shape.animatableData, pen.animatableData) }
        set { (shape.animatableData, pen.animatableData) = (newValue.first, newValue.second) }
    }

    var _centerLine: (outline: _Outline, pen: StrokeStyle)? { (shape._outline, pen) }

    func path(in rect: CGRect) -> Path { shape.path(in: rect).strokedPath(pen) }
}

/// A shape that has been moved.
public struct OffsetShape<Content: Shape>: _DerivedShape {
    public var shape: Content
    public var offset: CGSize

    public init(shape: Content, offset: CGSize) {
        self.shape = shape
        self.offset = offset.checked("a shape's offset")
    }

    public var animatableData: AnimatablePair<Content.AnimatableData, CGSize.AnimatableData> {
        get { AnimatablePair(shape.animatableData, offset.animatableData) }
        set { (shape.animatableData, offset.animatableData) = (newValue.first, newValue.second) }
    }

    public var _outline: _Outline {
        var outline = shape._outline
        guard !outline.isCustom else { return _Outline(.custom(path: path(in:), size: sizeThatFits)) }
        outline.offset = outline.offset.adding(CGPoint(x: offset.width, y: offset.height))
        return outline
    }

    public func path(in rect: CGRect) -> Path { shape.path(in: rect).offsetBy(dx: offset.width, dy: offset.height) }
}

/// A shape that has been scaled.
public struct ScaledShape<Content: Shape>: _DerivedShape {
    public var shape: Content
    public var scale: CGSize
    public var anchor: UnitPoint

    public init(shape: Content, scale: CGSize, anchor: UnitPoint = .center) {
        self.shape = shape
        self.scale = scale.checked("a shape's scale", else: 1)
        self.anchor = anchor.checked("a shape's anchor")
    }

    public var animatableData:
        AnimatablePair<Content.AnimatableData, AnimatablePair<CGSize.AnimatableData, UnitPoint.AnimatableData>>
    {
        get { AnimatablePair(shape.animatableData, AnimatablePair(scale.animatableData, anchor.animatableData)) }
        set {
            shape.animatableData = newValue.first
            (scale.animatableData, anchor.animatableData) = (newValue.second.first, newValue.second.second)
        }
    }

    public func path(in rect: CGRect) -> Path {
        shape.path(in: rect).applying(
            CGAffineTransform(scaleX: scale.width, y: scale.height), about: anchor.point(in: rect))
    }
}

/// A shape that has been turned.
public struct RotatedShape<Content: Shape>: _DerivedShape {
    public var shape: Content
    public var angle: Angle
    public var anchor: UnitPoint

    public init(shape: Content, angle: Angle, anchor: UnitPoint = .center) {
        self.shape = shape
        self.angle = angle.checked("a shape's rotation")
        self.anchor = anchor.checked("a shape's anchor")
    }

    public var animatableData: AnimatablePair<Content.AnimatableData, AnimatablePair<Double, UnitPoint.AnimatableData>>
    {
        get { AnimatablePair(shape.animatableData, AnimatablePair(angle.radians, anchor.animatableData)) }
        set {
            shape.animatableData = newValue.first
            (angle.radians, anchor.animatableData) = (newValue.second.first, newValue.second.second)
        }
    }

    public func path(in rect: CGRect) -> Path {
        shape.path(in: rect).applying(CGAffineTransform(rotationAngle: angle.radians), about: anchor.point(in: rect))
    }
}

nonisolated extension OffsetShape: InsettableShape where Content: InsettableShape {
    public func inset(by amount: CGFloat) -> OffsetShape<Content.InsetShape> { shape.inset(by: amount).offset(offset) }
}

nonisolated extension RotatedShape: InsettableShape where Content: InsettableShape {
    public func inset(by amount: CGFloat) -> RotatedShape<Content.InsetShape> {
        shape.inset(by: amount).rotation(angle, anchor: anchor)
    }
}

/// A shape whose type is hidden. It does not animate.
public struct AnyShape: Shape, ComparesAsInput {
    private let base: any Shape

    public init(_ shape: some Shape) { base = shape }

    public var _outline: _Outline { base._outline }
    public var _centerLine: (outline: _Outline, pen: StrokeStyle)? { base._centerLine }

    public func path(in rect: CGRect) -> Path { base.path(in: rect) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }

    package func isSameInput(as other: AnyShape) -> Bool {
        func open<Base: Shape>(_ shape: Base) -> Bool {
            (other.base as? Base).map { CasementViews.isSameInput(shape, $0) } ?? false
        }
        return open(base)
    }
}

nonisolated extension Path {
    fileprivate func applying(_ transform: CGAffineTransform, about point: CGPoint) -> Path {
        applying(ProjectionTransform(transform).about(point).affine ?? .identity)
    }
}
