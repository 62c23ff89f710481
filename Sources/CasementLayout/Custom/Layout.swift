/// A container's geometry: how large it is, and where its subviews go.
@preconcurrency public protocol Layout: Sendable, Animatable {
    associatedtype Cache = Void
    typealias Subviews = LayoutSubviews

    static var layoutProperties: LayoutProperties { get }

    func makeCache(subviews: Subviews) -> Cache
    /// Called when the layout or any subview has changed.
    func updateCache(_ cache: inout Cache, subviews: Subviews)
    func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)

    /// Where a guide lies in `bounds`; nil combines the subviews' explicit values.
    func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?

    /// Where a guide lies in `bounds`; nil combines the subviews' explicit values.
    func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?

    /// `layoutProperties` for this value, which for `AnyLayout` is not a fact about its type.
    var _properties: LayoutProperties { get }
}

extension Layout {
    public static var layoutProperties: LayoutProperties { LayoutProperties() }
    public var _properties: LayoutProperties { Self.layoutProperties }

    public func updateCache(_ cache: inout Cache, subviews: Subviews) { cache = makeCache(subviews: subviews) }
    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing { .merging(subviews.nodes) }

    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }
}

extension Layout where Cache == Void {
    public func makeCache(subviews: Subviews) {}
}

/// What a layout tells its subviews about itself.
public struct LayoutProperties: Sendable {
    /// The axis along which spacers and dividers work.
    public var stackOrientation: Axis?

    public init() {}

    init(stackOrientation: Axis) { self.stackOrientation = stackOrientation }
}

/// Names a value that a view hands to the layout it is in.
public protocol LayoutValueKey {
    associatedtype Value
    static var defaultValue: Value { get }
}

extension LayoutNode {
    package final subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
        trait(ObjectIdentifier(key)).map { unsafeDowncast($0, to: Boxed<Key.Value>.self).value } ?? Key.defaultValue
    }
}
