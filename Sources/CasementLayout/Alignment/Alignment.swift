/// The identity of a custom alignment guide.
public protocol AlignmentID {
    /// Where the guide lies in a view that does not set it.
    static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// A line across the horizontal axis on which views are aligned.
public struct HorizontalAlignment: Equatable, Sendable {
    package let guide: Guide

    public init(_ id: any AlignmentID.Type) { self.init(line: .custom(CustomLine(id))) }
    init(line: Guide.Line) { guide = Guide(axis: .horizontal, line: line) }

    public static var leading: HorizontalAlignment { HorizontalAlignment(line: .start) }
    public static var center: HorizontalAlignment { HorizontalAlignment(line: .center) }
    public static var trailing: HorizontalAlignment { HorizontalAlignment(line: .end) }
}

/// A line across the vertical axis on which views are aligned.
public struct VerticalAlignment: Equatable, Sendable {
    package let guide: Guide

    public init(_ id: any AlignmentID.Type) { self.init(line: .custom(CustomLine(id))) }
    init(line: Guide.Line) { guide = Guide(axis: .vertical, line: line) }

    public static var top: VerticalAlignment { VerticalAlignment(line: .start) }
    public static var center: VerticalAlignment { VerticalAlignment(line: .center) }
    public static var bottom: VerticalAlignment { VerticalAlignment(line: .end) }
    public static var firstTextBaseline: VerticalAlignment { VerticalAlignment(line: .firstBaseline) }
    public static var lastTextBaseline: VerticalAlignment { VerticalAlignment(line: .lastBaseline) }
}

/// A guide on each axis.
public struct Alignment: Equatable, Sendable {
    public var horizontal: HorizontalAlignment
    public var vertical: VerticalAlignment

    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    private init(_ horizontal: HorizontalAlignment, _ vertical: VerticalAlignment) {
        self.init(horizontal: horizontal, vertical: vertical)
    }

    public static var topLeading: Alignment { Alignment(.leading, .top) }
    public static var top: Alignment { Alignment(.center, .top) }
    public static var topTrailing: Alignment { Alignment(.trailing, .top) }
    public static var leading: Alignment { Alignment(.leading, .center) }
    public static var center: Alignment { Alignment(.center, .center) }
    public static var trailing: Alignment { Alignment(.trailing, .center) }
    public static var bottomLeading: Alignment { Alignment(.leading, .bottom) }
    public static var bottom: Alignment { Alignment(.center, .bottom) }
    public static var bottomTrailing: Alignment { Alignment(.trailing, .bottom) }
    public static var leadingFirstTextBaseline: Alignment { Alignment(.leading, .firstTextBaseline) }
    public static var centerFirstTextBaseline: Alignment { Alignment(.center, .firstTextBaseline) }
    public static var trailingFirstTextBaseline: Alignment { Alignment(.trailing, .firstTextBaseline) }
    public static var leadingLastTextBaseline: Alignment { Alignment(.leading, .lastTextBaseline) }
    public static var centerLastTextBaseline: Alignment { Alignment(.center, .lastTextBaseline) }
    public static var trailingLastTextBaseline: Alignment { Alignment(.trailing, .lastTextBaseline) }

    package subscript(axis: Axis) -> Guide { axis == .horizontal ? horizontal.guide : vertical.guide }
}
