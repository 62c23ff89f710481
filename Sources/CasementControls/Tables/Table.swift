/// Rows of values in sortable, resizable columns. Only the rows that show are built.
///
/// Clicking a title changes `sortOrder`; sorting the data by it is up to the program.
public struct Table<Value: Identifiable, Sort: SortComparator>: View {
    public typealias Columns = _TableColumns<Value, Sort>

    private let rows: _TableRows<Value>
    private let columns: Columns
    private let selection: ListSelection?
    private let sortOrder: Binding<[Sort]>?

    fileprivate init(
        _ rows: _TableRows<Value>, _ selection: ListSelection?, _ sortOrder: Binding<[Sort]>?, _ columns: Columns
    ) {
        self.rows = rows
        self.selection = selection
        self.sortOrder = sortOrder
        self.columns = columns
    }

    public var body: some View {
        let columns = columns.all
        let places = columns.indices.map { ColumnPlace(id: columns[$0].heading.id, index: $0) }
        TableBody(
            headings: columns.map(\.heading), sortings: columns.map { $0.comparator.flatMap(sorting) },
            selection: selection
        ) {
            widths in
            ForEach(rows.values) { value in
                HStack(spacing: 0) {
                    ForEach(places) { place in
                        let index = place.index
                        HStack { columns[index].cell(value) }.tableCell(
                            width: widths[index], alignment: columns[index].heading.alignment)
                    }
                }
                .trait(rows.menus[value.id].map(ContextMenuTrait.init))
            }
        }
    }

    private func sorting(by comparator: Sort) -> ColumnSorting? {
        guard let sortOrder else { return nil }
        let order = sortOrder.wrappedValue.first.flatMap { Self.isSameColumn($0, comparator) ? $0.order : nil }
        return ColumnSorting(order: order) {
            var first = comparator
            if let order { first.order = order == .forward ? .reverse : .forward }
            sortOrder.wrappedValue = [first] + sortOrder.wrappedValue.filter { !Self.isSameColumn($0, comparator) }
        }
    }

    private static func isSameColumn(_ left: Sort, _ right: Sort) -> Bool {
        if let left = left as? KeyPathComparator<Value>, let right = right as? KeyPathComparator<Value> {
            return left.keyPath as AnyKeyPath == right.keyPath as AnyKeyPath
        }
        var turned = left
        turned.order = right.order
        return turned == right
    }
}

private struct ColumnPlace: Identifiable {
    let id: Int
    let index: Int
}

extension Table where Sort == Never {
    public init(_ data: some RandomAccessCollection<Value>, @TableColumnBuilder<Value, Sort> columns: () -> Columns) {
        self.init(_TableRows(Array(data)), nil, nil, columns())
    }

    public init(
        _ data: some RandomAccessCollection<Value>, selection: Binding<Value.ID?>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns
    ) {
        self.init(_TableRows(Array(data)), ListSelection(selection), nil, columns())
    }

    public init(
        _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns
    ) {
        self.init(_TableRows(Array(data)), ListSelection(selection), nil, columns())
    }

    public init(
        of type: Value.Type = Value.self, @TableColumnBuilder<Value, Sort> columns: () -> Columns,
        @TableRowBuilder<Value> rows: () -> _TableRows<Value>
    ) {
        self.init(rows(), nil, nil, columns())
    }

    public init(
        of type: Value.Type = Value.self, selection: Binding<Value.ID?>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> _TableRows<Value>
    ) {
        self.init(rows(), ListSelection(selection), nil, columns())
    }

    public init(
        of type: Value.Type = Value.self, selection: Binding<Set<Value.ID>>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> _TableRows<Value>
    ) {
        self.init(rows(), ListSelection(selection), nil, columns())
    }
}

extension Table where Sort.Compared == Value {
    public init(
        _ data: some RandomAccessCollection<Value>, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns
    ) {
        self.init(_TableRows(Array(data)), nil, sortOrder, columns())
    }

    public init(
        _ data: some RandomAccessCollection<Value>, selection: Binding<Value.ID?>, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns
    ) {
        self.init(_TableRows(Array(data)), ListSelection(selection), sortOrder, columns())
    }

    public init(
        _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns
    ) {
        self.init(_TableRows(Array(data)), ListSelection(selection), sortOrder, columns())
    }

    public init(
        of type: Value.Type = Value.self, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> _TableRows<Value>
    ) {
        self.init(rows(), nil, sortOrder, columns())
    }

    public init(
        of type: Value.Type = Value.self, selection: Binding<Value.ID?>, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> _TableRows<Value>
    ) {
        self.init(rows(), ListSelection(selection), sortOrder, columns())
    }

    public init(
        of type: Value.Type = Value.self, selection: Binding<Set<Value.ID>>, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value, Sort> columns: () -> Columns, @TableRowBuilder<Value> rows: () -> _TableRows<Value>
    ) {
        self.init(rows(), ListSelection(selection), sortOrder, columns())
    }
}
