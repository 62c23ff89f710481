/// The values that a navigation stack has gone to, of any types.
public struct NavigationPath: Equatable {
    var elements: [AnyHashable] = []

    public init() {}
    public init(_ elements: some Sequence<some Hashable>) { self.elements = elements.map { AnyHashable($0) } }

    public var count: Int { elements.count }
    public var isEmpty: Bool { elements.isEmpty }

    public mutating func append(_ value: some Hashable) { elements.append(value) }
    public mutating func removeLast(_ count: Int = 1) { elements.removeLast(min(max(0, count), elements.count)) }
}
