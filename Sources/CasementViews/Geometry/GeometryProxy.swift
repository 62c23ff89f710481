/// A frame of reference for positions.
public enum CoordinateSpace: Hashable {
    /// The window's content area.
    case global
    case local
    /// The nearest ancestor that was given this name.
    case named(AnyHashable)

    public var isGlobal: Bool { self == .global }
    public var isLocal: Bool { self == .local }
}

extension CoordinateSpace: @unchecked Sendable {}

/// A value that stands for a coordinate space.
public protocol CoordinateSpaceProtocol {
    var coordinateSpace: CoordinateSpace { get }
}

/// A coordinate space that a view defines.
public struct NamedCoordinateSpace: CoordinateSpaceProtocol, Equatable {
    fileprivate struct ScrollViewName: Hashable {
        let axis: Axis?
    }

    fileprivate let name: AnyHashable

    public var coordinateSpace: CoordinateSpace { .named(name) }
}

extension CoordinateSpaceProtocol where Self == NamedCoordinateSpace {
    public static func named(_ name: some Hashable) -> Self { Self(name: name) }

    /// The frame of the nearest enclosing scroll view.
    public static var scrollView: Self { Self(name: NamedCoordinateSpace.ScrollViewName(axis: nil)) }

    public static func scrollView(axis: Axis) -> Self { Self(name: NamedCoordinateSpace.ScrollViewName(axis: axis)) }
}

extension LayoutNode {
    /// The node whose coordinates a space is; nil for the window's, and for a name that no ancestor has.
    package func owner(of space: CoordinateSpace) -> LayoutNode? {
        guard case .named(let name) = space else { return space.isLocal ? self : nil }
        if let wanted = name.base as? NamedCoordinateSpace.ScrollViewName {
            return lineage.dropFirst().first { node in
                (node as? ScrollNode).map { wanted.axis.map($0.axes.includes) ?? true } == true
            }
        }
        return lineage.first { (($0 as? HookNode)?.hook as? SpaceName.Hook)?.name == name }
    }

    package func frame(in space: CoordinateSpace) -> CGRect {
        guard !space.isLocal else { return bounds }
        let global = convertToWindow(bounds)
        return owner(of: space)?.convertFromWindow(global).withoutNaN ?? global
    }
}

nonisolated private struct SpaceName: HookModifier {
    final class Hook: NodeHook {
        var name: AnyHashable?
    }

    let name: AnyHashable

    @MainActor func makeHook(in element: _Element) -> Hook { Hook() }

    @MainActor func update(_ hook: Hook, on node: HookNode, in element: _Element) {
        if hook.name != name { node.setNeedsDisplay() }
        hook.name = name
    }
}

nonisolated extension View {
    /// Names this view's coordinate space, for its descendants to refer to.
    public func coordinateSpace(name: some Hashable) -> some View { modifier(SpaceName(name: name)) }

    public func coordinateSpace(_ space: NamedCoordinateSpace) -> some View { coordinateSpace(name: space.name) }
}

/// The size and position of a view.
public struct GeometryProxy {
    /// What has been read through the proxies of one node, as tests of whether it is still true.
    final class Reads {
        private var checks: [(LayoutNode) -> Bool] = []
        /// Callbacks keep proxies and read them long afterwards, which must not pile up.
        private static var limit: Int { 256 }

        func stillHold(for node: LayoutNode) -> Bool { checks.count < Self.limit && checks.allSatisfy { $0(node) } }

        fileprivate func add(_ check: @escaping (LayoutNode) -> Bool) {
            if checks.count < Self.limit { checks.append(check) }
        }
    }

    public let size: CGSize
    private weak var node: LayoutNode?
    private let reads: Reads

    init(_ node: LayoutNode, reads: Reads) {
        size = node.size
        self.node = node
        self.reads = reads
    }

    /// How far the view could extend into the safe area that it touches.
    public var safeAreaInsets: EdgeInsets { read { $0.safeAreaReach.mirrored(if: $0.isMirrored) } ?? EdgeInsets() }

    public func frame(in space: CoordinateSpace) -> CGRect {
        (space.isLocal ? nil : read { $0.frame(in: space) }) ?? CGRect(origin: .zero, size: size)
    }

    @_disfavoredOverload
    public func frame(in space: some CoordinateSpaceProtocol) -> CGRect { frame(in: space.coordinateSpace) }

    /// The bounds of an enclosing named space in this view's coordinates; nil if there is none.
    public func bounds(of space: NamedCoordinateSpace) -> CGRect? {
        read { node in node.owner(of: space.coordinateSpace).map { node.convertFromWindow($0.frame(in: .global)) } }
            ?? nil
    }

    /// Where an anchor from another view is in this one.
    public subscript<Value>(anchor: Anchor<Value>) -> Value {
        anchor.source.resolve(read { node in node.convertFromWindow(anchor.globalFrame) } ?? .zero)
    }

    private func read<Value: Equatable>(_ read: @escaping (LayoutNode) -> Value) -> Value? {
        guard let node else { return nil }
        let value = read(node)
        reads.add { read($0) == value }
        return value
    }
}
