import SwiftUI

private let cellSize: CGSize = CGSize(width: 92, height: 24)
private let gutterWidth: CGFloat = 40

struct CellsView: View {
    @State private var cursor: CellCursor
    @State private var scrolled: CGPoint = .zero

    init(sheet: Spreadsheet) { _cursor = State(initialValue: CellCursor(sheet: sheet)) }

    var body: some View {
        VStack(spacing: 0) {
            FormulaBar(cursor: cursor)
            Divider()
            HStack(spacing: 0) {
                Color.clear.frame(width: gutterWidth)
                ColumnTitles(cursor: cursor).offset(x: scrolled.x)
                    .frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
                    .clipped()
            }
            .frame(height: cellSize.height)
            .background(.quinary)
            HStack(spacing: 0) {
                RowTitles(cursor: cursor).offset(y: scrolled.y)
                    .frame(minHeight: 0, maxHeight: .infinity, alignment: .top)
                    .clipped()
                    .background(.quinary)
                CellGrid(cursor: cursor, scrolled: $scrolled)
            }
        }
        .onDisappear(perform: cursor.commit)
    }
}

private struct FormulaBar: View {
    let cursor: CellCursor

    var body: some View {
        let cell = cursor.sheet[cursor.address]
        HStack(spacing: 10) {
            Text(cursor.address.description).fontWeight(.semibold).frame(width: gutterWidth)
                .accessibilityIdentifier("address")
            Text(cursor.isEditing ? cursor.draft : cell.source).monospaced().accessibilityIdentifier("source")
            Spacer()
            if case .error(let error) = cell.value, !cursor.isEditing {
                Label(error.reason, systemImage: "exclamationmark.triangle").foregroundStyle(.secondary)
                    .layoutPriority(1)
                    .accessibilityIdentifier("reason")
            }
        }
        .lineLimit(1)
        .padding(.trailing, 10)
        .frame(height: 32)
    }
}

private struct ColumnTitles: View {
    let cursor: CellCursor

    var body: some View {
        HStack(spacing: 0) {
            ForEach(Address.columns, id: \.self) {
                Title(text: Address.name(ofColumn: $0), width: cellSize.width, isCurrent: $0 == cursor.address.column)
            }
        }
    }
}

private struct RowTitles: View {
    let cursor: CellCursor

    var body: some View {
        VStack(spacing: 0) {
            ForEach(Address.rows, id: \.self) {
                Title(text: String($0), width: gutterWidth, isCurrent: $0 == cursor.address.row)
            }
        }
    }
}

private struct Title: View {
    let text: String
    let width: CGFloat
    let isCurrent: Bool

    var body: some View {
        Text(text).font(.callout).foregroundStyle(isCurrent ? .primary : .secondary)
            .frame(width: width, height: cellSize.height)
            .background(isCurrent ? Color.accentColor.opacity(0.2) : .clear)
            .accessibilityHidden(true)
    }
}

private struct CellGrid: View {
    private enum Focus {
        case grid, editor
    }

    @Bindable var cursor: CellCursor
    @Binding var scrolled: CGPoint
    @FocusState private var focus: Focus?

    var body: some View {
        ScrollViewReader { scroller in
            ScrollView([.horizontal, .vertical]) {
                Cells(sheet: cursor.sheet)
                    .contentShape(Rectangle())
                    .onTapGesture { point in
                        cursor.move(
                            to: Address(column: Int(point.x / cellSize.width), row: Int(point.y / cellSize.height)))
                    }
                    .simultaneousGesture(TapGesture(count: 2).onEnded { cursor.edit() })
                    .overlay(alignment: .topLeading) { marker }
                    .onGeometryChange(for: CGPoint.self, of: { $0.frame(in: .named("grid")).origin }) { scrolled = $0 }
            }
            .coordinateSpace(name: "grid")
            .defaultScrollAnchor(.topLeading)
            .focusable()
            .focused($focus, equals: .grid)
            .focusEffectDisabled()
            .onKeyPress { cursor.handle($0) ? .handled : .ignored }
            .onChange(of: cursor.address) { scroller.scrollTo("marker") }
            .onChange(of: cursor.isEditing) { _, isEditing in
                if isEditing { scroller.scrollTo("marker") }
                focus = isEditing ? .editor : .grid
            }
            .onChange(of: focus) { old, new in
                if new == .editor { cursor.fieldDidGetFocus() } else if old == .editor { cursor.commit() }
            }
        }
    }

    /// The outline of the current cell, which holds the field while it is edited.
    private var marker: some View {
        ZStack {
            if cursor.isEditing {
                TextField("Formula", text: $cursor.draft, prompt: Text(verbatim: ""))
                    .textFieldStyle(.plain)
                    .focused($focus, equals: .editor)
                    .padding(.horizontal, 6)
                    .frame(maxHeight: .infinity)
                    .background(.background)
            }
            Rectangle().strokeBorder(focus == nil ? Color.secondary : .accentColor, lineWidth: 2).allowsHitTesting(
                false)
        }
        .frame(width: cellSize.width + 1, height: cellSize.height + 1)
        .id("marker")
        .padding(.leading, CGFloat(cursor.address.column) * cellSize.width)
        .padding(.top, CGFloat(cursor.address.row) * cellSize.height)
    }
}

private struct Cells: View {
    let sheet: Spreadsheet

    var body: some View {
        LazyVStack(spacing: 0) {
            ForEach(Address.rows, id: \.self) { row in
                HStack(spacing: 0) {
                    ForEach(Address.columns, id: \.self) { column in
                        let address = Address(column: column, row: row)
                        CellView(cell: sheet[address]).accessibilityIdentifier(address.description)
                    }
                }
                .overlay(alignment: .top) { Rectangle().fill(.quaternary).frame(height: 1) }
            }
        }
        .frame(width: CGFloat(Address.columns.count) * cellSize.width)
        .overlay {
            HStack(spacing: 0) {
                ForEach(Address.columns, id: \.self) { _ in
                    Rectangle().fill(.quaternary).frame(width: 1).frame(width: cellSize.width, alignment: .leading)
                }
            }
        }
    }
}

private struct CellView: View {
    let cell: Spreadsheet.Cell

    var body: some View {
        let (text, alignment): (Text, Alignment) =
            switch cell.value {
            case .empty: (Text(verbatim: ""), .leading)
            case .text(let text): (Text(text), .leading)
            case .number(let number): (Text(number.decimal(places: 6)).monospacedDigit(), .trailing)
            case .error(let error): (Text(error.code).foregroundStyle(.red), .center)
            }
        text.lineLimit(1).padding(.horizontal, 6).frame(
            width: cellSize.width, height: cellSize.height, alignment: alignment)
    }
}
