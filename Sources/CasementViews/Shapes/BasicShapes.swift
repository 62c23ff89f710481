/// A shape that is a rounded rectangle or a circle, which Casement draws without a path.
nonisolated public protocol _BoxShape: InsettableShape {}

nonisolated extension _BoxShape {
    public func path(in rect: CGRect) -> Path { _outline.path(in: rect) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { _outline.size(fitting: proposal) }
    public func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }
}

/// A shape that fills its frame.
public struct Rectangle: _BoxShape {
    public init() {}

    public var _outline: _Outline { .rectangle }
}

/// A rectangle with round corners.
public struct RoundedRectangle: _BoxShape {
    public var cornerSize: CGSize
    public var style: RoundedCornerStyle

    public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.cornerSize = cornerSize.checked("a corner's radius", as: .limit)
        self.style = style
    }

    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    public var animatableData: CGSize.AnimatableData {
        get { cornerSize.animatableData }
        set { cornerSize.animatableData = newValue }
    }

    public var _outline: _Outline {
        guard cornerSize.width != cornerSize.height else { return _Outline(.box(cornerRadius: cornerSize.width)) }
        return _Outline(.custom(path: { Path(roundedRect: $0, cornerSize: cornerSize) }, size: _Outline.rectangle.size))
    }
}

/// A rectangle whose shorter sides are half circles.
public struct Capsule: _BoxShape {
    public var style: RoundedCornerStyle

    public init(style: RoundedCornerStyle = .continuous) { self.style = style }

    public var _outline: _Outline { _Outline(.box(cornerRadius: .infinity)) }
}

/// The largest circle that fits the room offered.
public struct Circle: _BoxShape {
    public init() {}

    public var _outline: _Outline { _Outline(.circle) }
}

/// The nearest `containerShape(_:)`, inset to suit its own place; a rectangle if there is none.
public struct ContainerRelativeShape: _BoxShape {
    public init() {}

    public var _outline: _Outline {
        var outline = _Outline.rectangle
        outline.followsContainer = true
        return outline
    }
}

/// An ellipse that touches the sides of its frame.
public struct Ellipse: InsettableShape {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
    public func inset(by amount: CGFloat) -> _InsetShape<Ellipse> { _InsetShape(base: self, amount: amount) }
}

/// A shape moved inwards on every side.
public struct _InsetShape<Base: Shape>: InsettableShape {
    var base: Base
    var amount: CGFloat

    init(base: Base, amount: CGFloat) { (self.base, self.amount) = (base, amount.checked("a shape's inset")) }

    public var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
        get { AnimatablePair(base.animatableData, amount) }
        set { (base.animatableData, amount) = (newValue.first, newValue.second) }
    }

    public var _outline: _Outline {
        var outline = base._outline
        guard outline.isCustom else {
            outline.inset += amount
            return outline
        }
        return _Outline(.custom(path: { base.path(in: $0.outset(by: EdgeInsets(-amount))) }, size: base.sizeThatFits))
    }

    public func path(in rect: CGRect) -> Path { _outline.path(in: rect) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
    public func inset(by amount: CGFloat) -> _InsetShape { _InsetShape(base: base, amount: self.amount + amount) }
}

nonisolated extension Path: Shape {
    public func path(in rect: CGRect) -> Path { self }
}

extension Shape where Self == Rectangle {
    public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
    public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> RoundedRectangle {
        RoundedRectangle(cornerRadius: cornerRadius, style: style)
    }

    public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> RoundedRectangle {
        RoundedRectangle(cornerSize: cornerSize, style: style)
    }
}

extension Shape where Self == Capsule {
    public static var capsule: Capsule { Capsule() }
    public static func capsule(style: RoundedCornerStyle) -> Capsule { Capsule(style: style) }
}

extension Shape where Self == Circle {
    public static var circle: Circle { Circle() }
}

extension Shape where Self == ContainerRelativeShape {
    public static var containerRelative: ContainerRelativeShape { ContainerRelativeShape() }
}

extension Shape where Self == Ellipse {
    public static var ellipse: Ellipse { Ellipse() }
}
