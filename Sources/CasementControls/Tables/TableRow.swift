/// One or more rows of a table.
@MainActor @preconcurrency public protocol TableRowContent<TableRowValue> {
    associatedtype TableRowValue: Identifiable

    var _rows: _TableRows<TableRowValue> { get }
}

public struct _TableRows<Value: Identifiable>: TableRowContent {
    var values: [Value] = []
    var menus: [Value.ID: () -> AnyView] = [:]

    public var _rows: _TableRows<Value> { self }

    init(_ values: [Value]) { self.values = values }

    init(joining parts: some Sequence<_TableRows>) {
        for part in parts {
            values += part.values
            menus.merge(part.menus) { first, _ in first }
        }
    }
}

/// The row of a table that shows one value.
public struct TableRow<Value: Identifiable>: TableRowContent {
    public let _rows: _TableRows<Value>

    public init(_ value: Value) { _rows = _TableRows([value]) }
}

extension TableRowContent {
    public func contextMenu(@ViewBuilder menuItems: @escaping () -> some View) -> some TableRowContent<TableRowValue> {
        var rows = _rows
        for value in rows.values { rows.menus[value.id] = { AnyView(menuItems()) } }
        return rows
    }
}

extension ForEach: TableRowContent where Content: TableRowContent {
    public var _rows: _TableRows<Content.TableRowValue> { _TableRows(joining: data.lazy.map { content($0)._rows }) }

    @_disfavoredOverload
    public init<Value>(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @TableRowBuilder<Value> content: @escaping (Data.Element) -> Content
    )
    where Content == _TableRows<Value> {
        self.init(data: data, id: id, content: content)
    }

    @_disfavoredOverload
    public init<Value>(_ data: Data, @TableRowBuilder<Value> content: @escaping (Data.Element) -> Content)
    where Content == _TableRows<Value>, Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data: data, id: \.id, content: content)
    }
}

/// Makes the rows of a table from the statements of a closure.
@MainActor @resultBuilder public struct TableRowBuilder<Value: Identifiable> {
    public typealias Rows = _TableRows<Value>

    public static func buildExpression(_ rows: some TableRowContent<Value>) -> Rows { rows._rows }
    public static func buildBlock(_ parts: Rows...) -> Rows { Rows(joining: parts) }
    public static func buildOptional(_ rows: Rows?) -> Rows { rows ?? Rows([]) }
    public static func buildEither(first rows: Rows) -> Rows { rows }
    public static func buildEither(second rows: Rows) -> Rows { rows }
}
