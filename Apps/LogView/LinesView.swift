import SwiftUI

/// The rows of a log, which scroll both ways and are selected whole.
struct LinesView: View {
    @Bindable var log: Log
    @State private var inspected: InspectedLine?
    @State private var sight: Sight = Sight()
    @FocusState private var isFocused: Bool
    @Environment(\.pasteboard) private var pasteboard: Pasteboard

    var body: some View {
        ScrollViewReader { scroller in
            GeometryReader { geometry in
                Rows(log: log, viewport: geometry.size, sight: sight, scroller: scroller, inspect: inspect)
                    .id(log.generation)
            }
            .focusable()
            .focused($isFocused)
            .focusEffectDisabled()
            .onKeyPress { handle($0, scroller: scroller) ? .handled : .ignored }
        }
        .overlay { Placeholder(log: log) }
        .contextMenu {
            menuItem("Copy") { log.copySelection(to: pasteboard) }
            menuItem("Show Whole Line", action: inspect)
            Button("Select All", action: log.selectAll)
        }
        .searchable(text: $log.filter, prompt: "Filter")
        .onSubmit(of: .search) { isFocused = true }
        .onAppear { isFocused = true }
        .sheet(item: $inspected) { LineSheet(line: $0) }
    }

    /// It acts on the row that was clicked, unless that is part of the selection.
    private func menuItem(_ title: LocalizedStringKey, action: @escaping () -> Void) -> some View {
        Button(title) {
            if let row = sight.pointedRow, log.selection?.rows.contains(row) != true {
                log.select(row, extending: false)
            }
            action()
        }
    }

    private func inspect() {
        inspected = log.selection.flatMap { log.line(at: $0.cursor) }.map {
            InspectedLine(id: $0.number, text: $0.text)
        }
    }

    /// Keys that this leaves, such as Page Down alone, scroll.
    private func handle(_ press: KeyPress, scroller: ScrollViewProxy) -> Bool {
        let (shown, extends) = (sight.rows, press.modifiers.contains(.shift))
        let cursor = log.selection.flatMap { extends || shown.contains($0.cursor) ? $0.cursor : nil }
        let row: Int
        sight.pointedRow = nil
        switch press.key {
        case .upArrow: row = (cursor ?? min(shown.upperBound, log.rowCount)) - 1
        case .downArrow: row = cursor.map { $0 + 1 } ?? shown.lowerBound
        case .pageUp where extends: row = (cursor ?? shown.lowerBound) - shown.count
        case .pageDown where extends: row = (cursor ?? shown.lowerBound) + shown.count
        case .home where extends: row = 0
        case .end where extends: row = log.rowCount - 1
        case .return where log.selection != nil:
            inspect()
            return true
        case .escape where log.selection != nil:
            log.selection = nil
            return true
        default: return false
        }
        log.select(row, extending: extends)
        if let cursor = log.selection?.cursor { scroller.scrollTo(cursor) }
        return true
    }
}

/// Only actions ask about these, so no view is told when they change.
private final class Sight {
    /// Those that show in full.
    var rows: Range<Int> = 0..<0
    /// The row under the pointer, until a key is pressed.
    var pointedRow: Int?
}

private struct Rows: View {
    private static let end: String = "end"

    let log: Log
    let viewport: CGSize
    let sight: Sight
    let scroller: ScrollViewProxy
    let inspect: () -> Void
    /// That of the widest row that has shown.
    @State private var width: CGFloat = 0
    @State private var isSelecting: Bool = false
    @Environment(\.primaryPasteboard) private var primary: Pasteboard

    var body: some View {
        let digits = max(3, String(log.index?.expectedLineCount ?? 0).count)
        let selected = log.selection?.rows
        ScrollView([.horizontal, .vertical]) {
            VStack(spacing: 0) {
                LazyVStack(alignment: .leading, spacing: 0) {
                    ForEach(0..<log.rowCount, id: \.self) { row in
                        LineRow(
                            line: log.line(at: row), digits: digits, filter: log.filter,
                            isSelected: selected?.contains(row) == true, widest: $width)
                    }
                }
                .contentShape(Rectangle())
                .onContinuousHover { if case .active(let point) = $0 { sight.pointedRow = row(at: point.y) } }
                .gesture(selecting(extends: true).modifiers(.shift).exclusively(before: selecting(extends: false)))
                .simultaneousGesture(TapGesture(count: 2).onEnded(inspect))
                Color.clear.frame(height: 6).id(Self.end)
            }
            .frame(width: max(width, viewport.width))
            .frame(minHeight: viewport.height, alignment: .top)
            .onGeometryChange(for: CGRect.self, of: { $0.frame(in: .named("viewport")) }, action: contentDidMove)
        }
        .coordinateSpace(name: "viewport")
        .defaultScrollAnchor(log.showsTail ? .bottomLeading : nil)
        .onChange(of: log.showsTail) { if $1 { scroller.scrollTo(Self.end) } }
        .onChange(of: log.foundRow) { if let row = $1 { scroller.scrollTo(row, anchor: .leading) } }
        .accessibilityIdentifier("lines")
    }

    /// Scrolling up stops the following, and scrolling to the end starts it again.
    private func contentDidMove(from old: CGRect, to new: CGRect) {
        let first = Int((-new.minY / LineRow.height).rounded(.up))
        sight.rows = first..<max(first, row(at: viewport.height - new.minY))
        let isAtEnd = new.maxY < viewport.height + 1
        if log.holdsStart, new.minY != old.minY { log.isFollowing = isAtEnd }
        guard isAtEnd != log.isFollowing else { return }
        if isAtEnd ? new.minY < old.minY && new.height == old.height : new.minY > old.minY { log.isFollowing = isAtEnd }
    }

    private func row(at y: CGFloat) -> Int { Int((y / LineRow.height).rounded(.down)) }

    private func selecting(extends: Bool) -> some Gesture {
        DragGesture(minimumDistance: 0)
            .onChanged { drag in
                log.select(row(at: drag.location.y), extending: extends || isSelecting)
                if isSelecting, let cursor = log.selection?.cursor { scroller.scrollTo(cursor) }
                isSelecting = true
            }
            .onEnded { _ in
                isSelecting = false
                log.copySelection(to: primary, isQuiet: true)
            }
    }
}

private struct Placeholder: View {
    let log: Log

    var body: some View {
        if let index = log.index, index.rowCount == 0, index.isComplete {
            if index.lineCount > 0 {
                ContentUnavailableView.search(text: log.filter)
            } else if index.file.size <= index.scannedBytes {
                ContentUnavailableView("Empty Log", systemImage: "doc", description: Text("New lines will show here."))
            }
        }
    }
}

private struct InspectedLine: Identifiable {
    /// The line's number.
    let id: Int
    let text: String
}

/// All of one line, wrapped, for reading it or copying a part.
private struct LineSheet: View {
    let line: InspectedLine
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View {
        TextEditor(text: .constant(line.text))
            .font(LineRow.font)
            .accessibilityIdentifier("whole line")
            .frame(idealWidth: 700, idealHeight: 280)
            .padding(.horizontal, 12)
            .navigationTitle("Line \(line.id.formatted())")
            .toolbar { ToolbarItem(placement: .confirmationAction) { Button("Done") { dismiss() } } }
    }
}
