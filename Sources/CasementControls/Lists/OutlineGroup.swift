/// The rows of a tree. An element whose children are nil is a leaf; any other can be opened.
public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Content: View>: View {
    private struct Row {
        let element: Data.Element
        let id: ID
        let depth: Int
    }

    private let roots: [Data.Element]
    private let id: KeyPath<Data.Element, ID>
    private let children: KeyPath<Data.Element, Data?>
    private let content: (Data.Element) -> Content
    @State private var expanded: Set<ID> = []

    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        roots = Array(data)
        self.id = id
        self.children = children
        self.content = content
    }

    public init(
        _ root: Data.Element, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        roots = [root]
        self.id = id
        self.children = children
        self.content = content
    }

    public var body: some View {
        ForEach(rows(of: roots, depth: 0), id: \.id) { row in
            let isExpanded = Binding(
                get: { expanded.contains(row.id) },
                set: { if $0 { expanded.insert(row.id) } else { expanded.remove(row.id) } })
            DisclosureRow(isExpanded: row.element[keyPath: children] == nil ? nil : isExpanded) { content(row.element) }
                .padding(.leading, DisclosureArrow.width * CGFloat(row.depth))
                .frame(maxWidth: .infinity, alignment: .leading)
        }
    }

    private func rows(of elements: some Sequence<Data.Element>, depth: Int) -> [Row] {
        elements.flatMap { element in
            let row = Row(element: element, id: element[keyPath: id], depth: depth)
            guard expanded.contains(row.id), let children = element[keyPath: children] else { return [row] }
            return [row] + rows(of: Array(children), depth: depth + 1)
        }
    }
}

extension OutlineGroup where Data.Element: Identifiable, ID == Data.Element.ID {
    public init(
        _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(data, id: \.id, children: children, content: content)
    }

    public init(
        _ root: Data.Element, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(root, id: \.id, children: children, content: content)
    }
}
