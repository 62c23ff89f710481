/// One or more columns of a table.
@MainActor @preconcurrency public protocol TableColumnContent<TableRowValue, TableColumnSortComparator> {
    associatedtype TableRowValue: Identifiable
    associatedtype TableColumnSortComparator: SortComparator

    var _columns: _TableColumns<TableRowValue, TableColumnSortComparator> { get }
}

public struct _TableColumns<RowValue: Identifiable, Sort: SortComparator>: TableColumnContent {
    var all: [(heading: ColumnHeading, comparator: Sort?, cell: (RowValue) -> AnyView)] = []

    public var _columns: _TableColumns<RowValue, Sort> { self }

    /// The same columns, as those of the statement or the branch with this number.
    fileprivate func numbered(_ number: Int) -> _TableColumns {
        var columns = self
        for index in all.indices { columns.all[index].heading.id = all[index].heading.id &* 1021 &+ (number + 1) }
        return columns
    }
}

/// What a table knows of a column, apart from its cells.
struct ColumnHeading {
    /// Stands for where the column is written, so it stays the same when others come and go.
    var id: Int = 0
    let title: Text
    var width: PaneLength = PaneLength(least: 40)
    var alignment: Alignment = .leading
}

/// Where the cells of a column go across it.
public struct TableColumnAlignment: Equatable, Sendable {
    fileprivate let alignment: Alignment

    public static let automatic: TableColumnAlignment = leading
    public static let leading: TableColumnAlignment = TableColumnAlignment(alignment: .leading)
    public static let center: TableColumnAlignment = TableColumnAlignment(alignment: .center)
    public static let trailing: TableColumnAlignment = TableColumnAlignment(alignment: .trailing)
    public static let numeric: TableColumnAlignment = trailing
}

/// A column of a table. If it has a value or a comparator, clicking its title sorts by it.
public struct TableColumn<RowValue: Identifiable, Sort: SortComparator, Content: View, Label: View>: TableColumnContent
{
    fileprivate var heading: ColumnHeading
    private let comparator: Sort?
    fileprivate let content: (RowValue) -> Content

    private init(title: Text, comparator: Sort?, content: @escaping (RowValue) -> Content) {
        heading = ColumnHeading(title: title)
        self.comparator = comparator
        self.content = content
    }

    public var _columns: _TableColumns<RowValue, Sort> {
        _TableColumns(all: [(heading, comparator, { AnyView(content($0)) })])
    }

    /// Fixes the width.
    public func width(_ width: CGFloat? = nil) -> Self { self.width(min: width, ideal: width, max: width) }

    public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> Self {
        var column = self
        column.heading.width = PaneLength.checked(least: min ?? heading.width.least, ideal: ideal, most: max)
        return column
    }

    public func alignment(_ alignment: TableColumnAlignment) -> Self {
        var column = self
        column.heading.alignment = alignment.alignment
        return column
    }
}

extension TableColumn where Label == Text {
    public init(
        _ titleKey: LocalizedStringKey, sortUsing comparator: Sort,
        @ViewBuilder content: @escaping (RowValue) -> Content
    ) {
        self.init(title: Text(titleKey), comparator: comparator, content: content)
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, sortUsing comparator: Sort, @ViewBuilder content: @escaping (RowValue) -> Content
    ) {
        self.init(title: Text(title), comparator: comparator, content: content)
    }
}

extension TableColumn where Label == Text, Sort == Never {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping (RowValue) -> Content) {
        self.init(title: Text(titleKey), comparator: nil, content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: @escaping (RowValue) -> Content) {
        self.init(title: Text(title), comparator: nil, content: content)
    }
}

extension TableColumn where Label == Text, Sort == Never, Content == Text {
    @_disfavoredOverload
    public init(_ titleKey: LocalizedStringKey, value: KeyPath<RowValue, String>) {
        self.init(title: Text(titleKey), comparator: nil) { Text($0[keyPath: value]) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: KeyPath<RowValue, String>, _: Void = ()) {
        self.init(title: Text(title), comparator: nil) { Text($0[keyPath: value]) }
    }
}

extension TableColumn where Label == Text, Sort == KeyPathComparator<RowValue> {
    public init<Value: Comparable>(
        _ titleKey: LocalizedStringKey, value: KeyPath<RowValue, Value> & Sendable,
        @ViewBuilder content: @escaping (RowValue) -> Content
    ) {
        self.init(title: Text(titleKey), comparator: KeyPathComparator(value), content: content)
    }

    @_disfavoredOverload
    public init<Value: Comparable>(
        _ title: some StringProtocol, value: KeyPath<RowValue, Value> & Sendable,
        @ViewBuilder content: @escaping (RowValue) -> Content
    ) {
        self.init(title: Text(title), comparator: KeyPathComparator(value), content: content)
    }

    public init<Comparator: SortComparator>(
        _ titleKey: LocalizedStringKey, value: KeyPath<RowValue, Comparator.Compared> & Sendable,
        comparator: Comparator, @ViewBuilder content: @escaping (RowValue) -> Content
    ) {
        self.init(title: Text(titleKey), comparator: KeyPathComparator(value, comparator: comparator), content: content)
    }

    @_disfavoredOverload
    public init<Comparator: SortComparator>(
        _ title: some StringProtocol, value: KeyPath<RowValue, Comparator.Compared> & Sendable, comparator: Comparator,
        @ViewBuilder content: @escaping (RowValue) -> Content
    ) {
        self.init(title: Text(title), comparator: KeyPathComparator(value, comparator: comparator), content: content)
    }
}

extension TableColumn where Label == Text, Sort == KeyPathComparator<RowValue>, Content == Text {
    public init(_ titleKey: LocalizedStringKey, value: KeyPath<RowValue, String> & Sendable) {
        self.init(title: Text(titleKey), comparator: KeyPathComparator(value)) { Text($0[keyPath: value]) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: KeyPath<RowValue, String> & Sendable) {
        self.init(title: Text(title), comparator: KeyPathComparator(value)) { Text($0[keyPath: value]) }
    }
}

/// Makes the columns of a table from the statements of a closure.
@MainActor @resultBuilder public struct TableColumnBuilder<RowValue: Identifiable, Sort: SortComparator> {
    public typealias Columns = _TableColumns<RowValue, Sort>

    public static func buildExpression<Content, Label>(_ column: TableColumn<RowValue, Sort, Content, Label>) -> Columns
    {
        column._columns
    }

    @_disfavoredOverload
    public static func buildExpression<Content, Label>(_ column: TableColumn<RowValue, Never, Content, Label>)
        -> Columns
    {
        Columns(all: column._columns.all.map { ($0.heading, nil, $0.cell) })
    }

    @_disfavoredOverload
    public static func buildExpression(_ columns: Columns) -> Columns { columns }

    public static func buildBlock(_ parts: Columns...) -> Columns {
        Columns(all: parts.enumerated().flatMap { $1.numbered($0).all })
    }
    public static func buildOptional(_ columns: Columns?) -> Columns { columns ?? Columns() }
    public static func buildEither(first columns: Columns) -> Columns { columns.numbered(0) }
    public static func buildEither(second columns: Columns) -> Columns { columns.numbered(1) }
}
