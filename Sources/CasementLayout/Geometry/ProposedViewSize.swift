/// The size that a parent offers a child. On either axis, nil asks for the child's ideal length.
public struct ProposedViewSize: Equatable, Sendable {
    // NaN stands for nil, which keeps a proposal in two registers and makes a NaN from outside harmless.
    private var storage: CGSize

    public static var zero: ProposedViewSize { ProposedViewSize(width: 0, height: 0) }
    public static var unspecified: ProposedViewSize { ProposedViewSize(width: nil, height: nil) }
    public static var infinity: ProposedViewSize { ProposedViewSize(width: .infinity, height: .infinity) }

    public init(width: CGFloat?, height: CGFloat?) { storage = CGSize(width: width ?? .nan, height: height ?? .nan) }

    public init(_ size: CGSize) { storage = size }

    package init(_ axis: Axis, main: CGFloat?, cross: CGFloat?) {
        storage = CGSize(axis, main: main ?? .nan, cross: cross ?? .nan)
    }

    public var width: CGFloat? {
        get { self[.horizontal] }
        set { self[.horizontal] = newValue }
    }

    public var height: CGFloat? {
        get { self[.vertical] }
        set { self[.vertical] = newValue }
    }

    package subscript(axis: Axis) -> CGFloat? {
        @inline(__always) get { storage[axis].isNaN ? nil : storage[axis] }
        set { storage[axis] = newValue ?? .nan }
    }

    public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
        CGSize(width: width ?? size.width, height: height ?? size.height)
    }

    /// This proposal, with `other`'s lengths where it has none.
    func filled(from other: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(replacingUnspecifiedDimensions(by: other.storage))
    }

    package func inset(by insets: EdgeInsets) -> ProposedViewSize {
        var result = self
        if let width { result.width = max(0, width - insets.total(along: .horizontal)) }
        if let height { result.height = max(0, height - insets.total(along: .vertical)) }
        return result
    }

    @inline(__always) public static func == (left: ProposedViewSize, right: ProposedViewSize) -> Bool {
        func same(_ a: CGFloat, _ b: CGFloat) -> Bool { a == b || (a.isNaN && b.isNaN) }
        return same(left.storage.width, right.storage.width) && same(left.storage.height, right.storage.height)
    }
}
