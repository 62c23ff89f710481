/// A scope for the identifiers of `matchedGeometryEffect`, which lasts as long as its view's identity.
@propertyWrapper public struct Namespace: DynamicProperty, Sendable {
    public struct ID: Hashable, Sendable {
        fileprivate let value: UInt64
    }

    public private(set) var wrappedValue: ID = ID(value: 0)

    public init() {}

    @MainActor public mutating func _link(to links: inout _PropertyLinks) {
        wrappedValue =
            links.storage {
                Self.count += 1
                return Boxed(ID(value: Self.count))
            }.value
    }

    @MainActor private static var count: UInt64 = 0
}

/// The parts of a frame that `matchedGeometryEffect` matches.
public struct MatchedGeometryProperties: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let position: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 1)
    public static let size: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 2)
    public static let frame: MatchedGeometryProperties = [.position, .size]
}

nonisolated extension View {
    /// Marks views that stand for one thing. When an animated change replaces one by another, each moves between both
    /// frames. A view that is not the source takes the source's frame for as long as both are shown.
    public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
        anchor: UnitPoint = .center,
        isSource: Bool = true
    ) -> some View {
        let match = GeometryMatch(
            key: [AnyHashable(namespace), AnyHashable(id)], matchesPosition: properties.contains(.position),
            matchesSize: properties.contains(.size), anchor: anchor.checked("matchedGeometryEffect's anchor"),
            isSource: isSource)
        return modifier(MatchedGeometry(match: match))
    }
}

private struct MatchedGeometry {
    let match: GeometryMatch
}

extension MatchedGeometry: NodeModifier {
    func update(_ node: MatchedGeometryNode, in element: _Element) { node.match = match }
}
