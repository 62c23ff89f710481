/// A view for each element of a collection. Rows are built only when their container asks for them.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    /// One object, because copying or reading a struct of unknown layout costs more than a simple row.
    @usableFromInline var loop: Loop<Data, ID, Content>

    public var data: Data {
        get { loop.data }
        set { self = ForEach(data: newValue, id: loop.id, content: content) }
    }

    public var content: (Data.Element) -> Content {
        get { loop.content }
        set { self = ForEach(data: data, id: loop.id, content: newValue) }
    }

    @inlinable @inline(__always)
    package init(data: Data, id: KeyPath<Data.Element, ID>, content: @escaping (Data.Element) -> Content) {
        loop = Loop(data: data, id: id, content: content)
    }
}

extension ForEach: ComparesAsInput {
    package func isSameInput(as other: ForEach) -> Bool {
        loop.id === other.loop.id && CasementViews.isSameInput(content, other.content)
            && CasementViews.isSameInput(data, other.data)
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
