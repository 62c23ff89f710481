/// A view for each element of a collection. Rows are built only when their container asks for them.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    public var data: Data
    public var content: (Data.Element) -> Content

    let id: KeyPath<Data.Element, ID>
    /// These take an offset. They capture nothing, so they cost nothing to make or to copy.
    let row: (Data, (Data.Element) -> Content, Int) -> Content
    let rowID: (Data, KeyPath<Data.Element, ID>, Int) -> ID

    /// Inlined where the collection's type is known, since indexing an unknown one costs more than most rows.
    @inlinable @inline(__always)
    package init(data: Data, id: KeyPath<Data.Element, ID>, content: @escaping (Data.Element) -> Content) {
        self.init(
            data: data, id: id, content: content, row: { $1($0[$0.index($0.startIndex, offsetBy: $2)]) },
            rowID: { $0[$0.index($0.startIndex, offsetBy: $2)][keyPath: $1] })
    }

    @usableFromInline init(
        data: Data, id: KeyPath<Data.Element, ID>, content: @escaping (Data.Element) -> Content,
        row: @escaping (Data, (Data.Element) -> Content, Int) -> Content,
        rowID: @escaping (Data, KeyPath<Data.Element, ID>, Int) -> ID
    ) {
        self.data = data
        self.id = id
        self.content = content
        (self.row, self.rowID) = (row, rowID)
    }

    /// - Complexity: O(n), but O(1) for a range of integers that are their own identities.
    func offset(of wanted: ID) -> Int? {
        if let range = data as? Range<Int>, id == \Int.self, let number = wanted as? Int {
            return range.contains(number) ? number - range.lowerBound : nil
        }
        return data.firstIndex { $0[keyPath: id] == wanted }.map { data.distance(from: data.startIndex, to: $0) }
    }
}

extension ForEach: View, _PrimitiveView where Content: View {
    @_disfavoredOverload @inlinable
    nonisolated public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(data: data, id: id, content: content)
    }

    public func _element(at site: _Site) -> _Element { ForEachElement(self, at: site) }
    public static func _count(_ context: _ViewCount.Context) -> _ViewCount { .many }
}

extension ForEach where Content: View, Data.Element: Identifiable, ID == Data.Element.ID {
    @_disfavoredOverload @inlinable
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
        self.init(data, id: \.id, content: content)
    }
}

extension ForEach where Content: View, Data == Range<Int>, ID == Int {
    @inlinable public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
        self.init(data, id: \.self, content: content)
    }
}

extension ForEach where Content: View {
    /// Gives each row a binding to its element, which follows the element's identity and outlasts its removal.
    public init<C: MutableCollection & RandomAccessCollection>(
        _ data: Binding<C>, id: KeyPath<C.Element, ID>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
    ) where Data == LazyMapSequence<C.Indices, (C.Index, ID)>, C.Index: Hashable {
        let snapshot = data.wrappedValue
        self.init(snapshot.indices.lazy.map { ($0, snapshot[$0][keyPath: id]) }, id: \.1) { index, _ in
            content(data.element(snapshot[index], lastSeenAt: index, id: id))
        }
    }

    public init<C: MutableCollection & RandomAccessCollection>(
        _ data: Binding<C>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
    )
    where
        Data == LazyMapSequence<C.Indices, (C.Index, ID)>, C.Index: Hashable, C.Element: Identifiable,
        ID == C.Element.ID
    {
        self.init(data, id: \.id, content: content)
    }
}
