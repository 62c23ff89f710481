/// A point or a rectangle of one view, which a `GeometryProxy` turns into the coordinates of another.
public struct Anchor<Value> {
    /// The part of a view that an anchor stands for.
    public struct Source {
        /// From the view's frame in the reader's coordinates.
        let resolve: (CGRect) -> Value
    }

    let source: Source
    private let node: Weak<LayoutNode>
    /// Where the view was when the anchor was made: anchors that differ here make readers build again.
    private let frameWhenMade: CGRect

    fileprivate init(_ source: Source, of node: LayoutNode) {
        self.source = source
        self.node = Weak(node)
        frameWhenMade = node.frame(in: .global)
    }

    var globalFrame: CGRect { node.object?.frame(in: .global) ?? frameWhenMade }
}

extension Anchor: @unchecked Sendable where Value: Sendable {}

extension Anchor: Equatable where Value: Equatable {
    public static func == (left: Anchor, right: Anchor) -> Bool {
        left.node.object === right.node.object
            && left.source.resolve(left.frameWhenMade) == right.source.resolve(right.frameWhenMade)
    }
}

extension Anchor.Source where Value == CGRect {
    public static var bounds: Self { Self { $0 } }

    public static func rect(_ rect: CGRect) -> Self { Self { rect.offsetBy(dx: $0.minX, dy: $0.minY) } }
}

extension Anchor.Source where Value == CGPoint {
    public static var topLeading: Self { unitPoint(.topLeading) }
    public static var top: Self { unitPoint(.top) }
    public static var topTrailing: Self { unitPoint(.topTrailing) }
    public static var leading: Self { unitPoint(.leading) }
    public static var center: Self { unitPoint(.center) }
    public static var trailing: Self { unitPoint(.trailing) }
    public static var bottomLeading: Self { unitPoint(.bottomLeading) }
    public static var bottom: Self { unitPoint(.bottom) }
    public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }

    public static func unitPoint(_ point: UnitPoint) -> Self { Self { point.point(in: $0) } }
    public static func point(_ point: CGPoint) -> Self { Self { $0.origin.adding(point) } }
}

nonisolated extension View {
    /// Hands a part of this view's geometry up to ancestors.
    public func anchorPreference<Value, Key: PreferenceKey>(
        key: Key.Type = Key.self, value: Anchor<Value>.Source, transform: @escaping (Anchor<Value>) -> Key.Value
    ) -> some View {
        transformAnchorPreference(key: key, value: value) { $0 = transform($1) }
    }

    /// Changes the preference that the content hands up, given a place in this view.
    public func transformAnchorPreference<Value, Key: PreferenceKey>(
        key: Key.Type = Key.self, value: Anchor<Value>.Source,
        transform: @escaping (inout Key.Value, Anchor<Value>) -> Void
    ) -> some View {
        modifier(PreferenceWriter<Key>(isAnchored: true) { transform(&$0, Anchor(value, of: $1)) })
    }
}
