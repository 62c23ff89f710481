/// Several views that are not a container: a modifier on the group applies to each.
public struct Group<Content> {
    package let content: Content

    /// The second label keeps a trailing closure from being taken for the content.
    package init(holding content: Content, as kind: Content.Type) { self.content = content }
}

extension Group: View, _PrimitiveView where Content: View {
    nonisolated public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public func _element(at site: _Site) -> _Element { content._element(at: site) }
    public static func _count(_ context: _ViewCount.Context) -> _ViewCount { Content._count(context) }
}
