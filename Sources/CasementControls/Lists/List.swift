/// A scrolling column of rows, of which only those that show are built.
///
/// A row is selected by its `tag`, or by its identity in a `ForEach`.
public struct List<SelectionValue: Hashable, Content: View>: View {
    private let selection: ListSelection?
    private let content: Content
    @Environment(\.listLook) private var look: _ListLook
    @Environment(\.isInSidebar) private var isInSidebar: Bool

    fileprivate init(_ selection: ListSelection?, content: Content) {
        self.selection = selection
        self.content = content
    }

    public init(@ViewBuilder content: () -> Content) where SelectionValue == Never {
        self.init(nil, content: content())
    }

    public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
        self.init(selection.map { ListSelection($0) }, content: content())
    }

    public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
        self.init(selection.map { ListSelection($0) }, content: content())
    }

    @_disfavoredOverload
    public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
        self.init(ListSelection(required: selection), content: content())
    }

    public var body: some View {
        ListBody(
            selection: selection, look: look != .automatic ? look : isInSidebar ? .sidebar : .inset, content: content)
    }
}

// MARK: Rows of identifiable data

// A binding to a collection is a collection too, so these must rank below the forms that take one: by being disfavoured,
// or by having to make the selection optional. A set is also a single value, so the required selection ranks last.
extension List {
    @_disfavoredOverload
    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where SelectionValue == Never, Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
        self.init(nil, content: ForEach(data, content: rowContent))
    }

    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
        self.init(selection.map { ListSelection($0) }, content: ForEach(data, content: rowContent))
    }

    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
        self.init(selection.map { ListSelection($0) }, content: ForEach(data, content: rowContent))
    }

    @_disfavoredOverload
    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, selection: Binding<SelectionValue>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
        self.init(ListSelection(required: selection), content: ForEach(data, content: rowContent))
    }
}

// MARK: Rows identified by a key path

extension List {
    @_disfavoredOverload
    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where SelectionValue == Never, Content == ForEach<Data, ID, Row> {
        self.init(nil, content: ForEach(data, id: id, content: rowContent))
    }

    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>?,
        @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        self.init(selection.map { ListSelection($0) }, content: ForEach(data, id: id, content: rowContent))
    }

    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>?,
        @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        self.init(selection.map { ListSelection($0) }, content: ForEach(data, id: id, content: rowContent))
    }

    @_disfavoredOverload
    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue>,
        @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        self.init(ListSelection(required: selection), content: ForEach(data, id: id, content: rowContent))
    }
}

// MARK: Rows for a range

extension List {
    public init<Row: View>(
        _ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row
    ) where SelectionValue == Never, Content == ForEach<Range<Int>, Int, Row> {
        self.init(nil, content: ForEach(data, content: rowContent))
    }

    public init<Row: View>(
        _ data: Range<Int>, selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Int) -> Row
    ) where Content == ForEach<Range<Int>, Int, Row> {
        self.init(selection.map { ListSelection($0) }, content: ForEach(data, content: rowContent))
    }

    public init<Row: View>(
        _ data: Range<Int>, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Int) -> Row
    ) where Content == ForEach<Range<Int>, Int, Row> {
        self.init(selection.map { ListSelection($0) }, content: ForEach(data, content: rowContent))
    }
}

// MARK: Rows that edit their elements

extension List {
    public init<Data: MutableCollection & RandomAccessCollection, Row: View>(
        _ data: Binding<Data>, @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
    )
    where
        SelectionValue == Never, Data.Element: Identifiable, Data.Index: Hashable,
        Content == ForEach<LazyMapSequence<Data.Indices, (Data.Index, Data.Element.ID)>, Data.Element.ID, Row>
    {
        self.init(nil, content: ForEach(data, content: rowContent))
    }

    public init<Data: MutableCollection & RandomAccessCollection, Row: View>(
        _ data: Binding<Data>, selection: Binding<Set<SelectionValue>>,
        @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
    )
    where
        Data.Element: Identifiable, Data.Index: Hashable,
        Content == ForEach<LazyMapSequence<Data.Indices, (Data.Index, Data.Element.ID)>, Data.Element.ID, Row>
    {
        self.init(ListSelection(selection), content: ForEach(data, content: rowContent))
    }

    public init<Data: MutableCollection & RandomAccessCollection, Row: View>(
        _ data: Binding<Data>, selection: Binding<SelectionValue?>,
        @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
    )
    where
        Data.Element: Identifiable, Data.Index: Hashable,
        Content == ForEach<LazyMapSequence<Data.Indices, (Data.Index, Data.Element.ID)>, Data.Element.ID, Row>
    {
        self.init(ListSelection(selection), content: ForEach(data, content: rowContent))
    }
}

// MARK: Rows that edit elements identified by a key path

extension List {
    public init<Data: MutableCollection & RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Binding<Data>, id: KeyPath<Data.Element, ID>,
        @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
    )
    where
        SelectionValue == Never, Data.Index: Hashable,
        Content == ForEach<LazyMapSequence<Data.Indices, (Data.Index, ID)>, ID, Row>
    {
        self.init(nil, content: ForEach(data, id: id, content: rowContent))
    }

    public init<Data: MutableCollection & RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Binding<Data>, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>,
        @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
    ) where Data.Index: Hashable, Content == ForEach<LazyMapSequence<Data.Indices, (Data.Index, ID)>, ID, Row> {
        self.init(ListSelection(selection), content: ForEach(data, id: id, content: rowContent))
    }

    public init<Data: MutableCollection & RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Binding<Data>, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>,
        @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
    ) where Data.Index: Hashable, Content == ForEach<LazyMapSequence<Data.Indices, (Data.Index, ID)>, ID, Row> {
        self.init(ListSelection(selection), content: ForEach(data, id: id, content: rowContent))
    }
}

// MARK: Trees

extension List {
    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where SelectionValue == Never, Data.Element: Identifiable, Content == OutlineGroup<Data, Data.Element.ID, Row> {
        self.init(nil, content: OutlineGroup(data, children: children, content: rowContent))
    }

    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, children: KeyPath<Data.Element, Data?>, selection: Binding<Set<SelectionValue>>?,
        @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Data.Element: Identifiable, Content == OutlineGroup<Data, Data.Element.ID, Row> {
        self.init(
            selection.map { ListSelection($0) }, content: OutlineGroup(data, children: children, content: rowContent))
    }

    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, children: KeyPath<Data.Element, Data?>, selection: Binding<SelectionValue?>?,
        @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Data.Element: Identifiable, Content == OutlineGroup<Data, Data.Element.ID, Row> {
        self.init(
            selection.map { ListSelection($0) }, content: OutlineGroup(data, children: children, content: rowContent))
    }
}

// MARK: Trees identified by a key path

extension List {
    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where SelectionValue == Never, Content == OutlineGroup<Data, ID, Row> {
        self.init(nil, content: OutlineGroup(data, id: id, children: children, content: rowContent))
    }

    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == OutlineGroup<Data, ID, Row> {
        self.init(
            selection.map { ListSelection($0) },
            content: OutlineGroup(data, id: id, children: children, content: rowContent))
    }

    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == OutlineGroup<Data, ID, Row> {
        self.init(
            selection.map { ListSelection($0) },
            content: OutlineGroup(data, id: id, children: children, content: rowContent))
    }
}
