/// One side of a rectangle.
public enum Edge: Int8, CaseIterable, Sendable {
    case top, leading, bottom, trailing

    /// Any choice of sides.
    public struct Set: OptionSet, Hashable, Sendable {
        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }
        public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }
        package init(along axis: Axis) { self = axis == .horizontal ? .horizontal : .vertical }

        init(along axes: Axis.Set) {
            self = [axes.contains(.horizontal) ? .horizontal : [], axes.contains(.vertical) ? .vertical : []]
        }

        public static let top: Set = Set(rawValue: 1)
        public static let leading: Set = Set(rawValue: 2)
        public static let bottom: Set = Set(rawValue: 4)
        public static let trailing: Set = Set(rawValue: 8)
        public static let vertical: Set = Set(rawValue: 5)
        public static let horizontal: Set = Set(rawValue: 10)
        public static let all: Set = Set(rawValue: 15)
    }

    package static func start(of axis: Axis) -> Edge { axis == .horizontal ? .leading : .top }
    package static func end(of axis: Axis) -> Edge { axis == .horizontal ? .trailing : .bottom }

    package var axis: Axis { self == .top || self == .bottom ? .vertical : .horizontal }
    package var isStart: Bool { self == .top || self == .leading }
}

/// The top or the bottom.
public enum VerticalEdge: Int8, CaseIterable, Sendable {
    case top, bottom
}

/// The leading or the trailing side.
public enum HorizontalEdge: Int8, CaseIterable, Sendable {
    case leading, trailing
}

/// A distance from each side of a rectangle.
public struct EdgeInsets: Hashable, Sendable {
    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    package init(_ length: CGFloat, on edges: Edge.Set = .all) {
        self = EdgeInsets(top: length, leading: length, bottom: length, trailing: length).only(edges)
    }

    package subscript(edge: Edge) -> CGFloat {
        get {
            switch edge {
            case .top: top
            case .leading: leading
            case .bottom: bottom
            case .trailing: trailing
            }
        }
        set {
            switch edge {
            case .top: top = newValue
            case .leading: leading = newValue
            case .bottom: bottom = newValue
            case .trailing: trailing = newValue
            }
        }
    }

    /// The top-leading corner of what the insets surround.
    package var origin: CGPoint { CGPoint(x: leading, y: top) }

    package func total(along axis: Axis) -> CGFloat { axis == .horizontal ? leading + trailing : top + bottom }

    package func only(_ edges: Edge.Set) -> EdgeInsets {
        EdgeInsets(
            top: edges.contains(.top) ? top : 0, leading: edges.contains(.leading) ? leading : 0,
            bottom: edges.contains(.bottom) ? bottom : 0, trailing: edges.contains(.trailing) ? trailing : 0)
    }

    /// Converts between leading and trailing, and left and right.
    package func mirrored(if isMirrored: Bool) -> EdgeInsets {
        isMirrored ? EdgeInsets(top: top, leading: trailing, bottom: bottom, trailing: leading) : self
    }

    package static prefix func - (insets: EdgeInsets) -> EdgeInsets {
        EdgeInsets(top: -insets.top, leading: -insets.leading, bottom: -insets.bottom, trailing: -insets.trailing)
    }
}

extension CGSize {
    package func outset(by insets: EdgeInsets) -> CGSize {
        CGSize(
            width: max(0, width + insets.total(along: .horizontal)),
            height: max(0, height + insets.total(along: .vertical)))
    }
}

extension CGRect {
    /// Takes `leading` as the left.
    package func outset(by insets: EdgeInsets) -> CGRect {
        CGRect(origin: origin.subtracting(insets.origin), size: size.outset(by: insets))
    }
}
