@_exported import CasementLayout
@_exported import Observation

/// A piece of user interface, described by its body.
@MainActor @preconcurrency public protocol View {
    associatedtype Body: View

    @ViewBuilder var body: Body { get }

    /// Makes the element that stands for this view for as long as its identity lasts.
    func _element(at site: _Site) -> _Element
    static func _count(_ context: _ViewCount.Context) -> _ViewCount
}

extension View {
    public func _element(at site: _Site) -> _Element { CompositeElement(self, at: site) }

    public static func _count(_ context: _ViewCount.Context) -> _ViewCount {
        guard let inner = context.descending() else { return .few }
        return Body._count(inner)
    }
}

/// A view that Casement builds itself instead of asking for its body. Unless it says otherwise, it has one frame.
public protocol _PrimitiveView: View where Body == Never {}

extension _PrimitiveView {
    public var body: Never { fatalError("\(Self.self) has no body") }
    public static func _count(_ context: _ViewCount.Context) -> _ViewCount { .exactly(1) }
}

extension Never: View {
    public var body: Never { fatalError("Never has no body") }
    public static func _count(_ context: _ViewCount.Context) -> _ViewCount { .exactly(0) }
}

/// How many children a view gives its container, as far as its type tells.
public enum _ViewCount: Equatable, Sendable {
    case exactly(Int)
    /// It depends on a condition.
    case few
    /// It depends on data.
    case many

    /// What counting carries down a view's type.
    public struct Context {
        /// The count of the content that a view modifier was given.
        var modifiedContent: _ViewCount = .few
        var depth: Int = 0

        /// Nil at a depth that only a view that contains itself reaches.
        func descending() -> Context? { depth < 24 ? Context(modifiedContent: modifiedContent, depth: depth + 1) : nil }
    }

    @MainActor private static var known: [ObjectIdentifier: _ViewCount] = [:]

    @MainActor static func of<V: View>(_ type: V.Type) -> _ViewCount {
        if let count = known[ObjectIdentifier(type)] { return count }
        let count = V._count(Context())
        known[ObjectIdentifier(type)] = count
        return count
    }

    /// The count of one view after another.
    static func + (left: _ViewCount, right: _ViewCount) -> _ViewCount {
        if case .exactly(let first) = left, case .exactly(let second) = right { return .exactly(first + second) }
        return left == .many || right == .many ? .many : .few
    }

    /// The count of one view or another.
    func or(_ other: _ViewCount) -> _ViewCount { self == other ? self : self + .few + other }
}
