@_exported import CasementGraphics

/// The horizontal or the vertical dimension.
public enum Axis: Int8, CaseIterable, Sendable {
    case horizontal, vertical

    /// Either axis, both or neither.
    public struct Set: OptionSet, Hashable, Sendable {
        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }

        public static let horizontal: Set = Set(rawValue: 1)
        public static let vertical: Set = Set(rawValue: 2)

        package func includes(_ axis: Axis) -> Bool { rawValue & (1 << axis.rawValue) != 0 }
    }

    package var cross: Axis { self == .horizontal ? .vertical : .horizontal }
}

/// The direction in which layouts run.
public enum LayoutDirection: Hashable, CaseIterable, Sendable {
    case leftToRight, rightToLeft
}

extension CGSize {
    package init(_ axis: Axis, main: CGFloat, cross: CGFloat) {
        self = axis == .horizontal ? CGSize(width: main, height: cross) : CGSize(width: cross, height: main)
    }

    package subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

extension CGPoint {
    package init(_ axis: Axis, main: CGFloat, cross: CGFloat) {
        self = axis == .horizontal ? CGPoint(x: main, y: cross) : CGPoint(x: cross, y: main)
    }

    package subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }

    package func adding(_ other: CGPoint) -> CGPoint { CGPoint(x: x + other.x, y: y + other.y) }
    package func subtracting(_ other: CGPoint) -> CGPoint { CGPoint(x: x - other.x, y: y - other.y) }
}

extension CGFloat {
    package func clamped(_ low: CGFloat, _ high: CGFloat) -> CGFloat { Swift.max(low, Swift.min(self, high)) }
}
