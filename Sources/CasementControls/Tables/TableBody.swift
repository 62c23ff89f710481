/// How a column stands to the table's order.
struct ColumnSorting {
    /// Nil unless the table is sorted by this column first.
    let order: SortOrder?
    let sort: () -> Void
}

/// The titles of a table, and its rows below them.
struct TableBody<Rows: View>: View {
    private static var titleHeight: CGFloat { Theme.rowHeight + 2 }
    private static var keyStep: CGFloat { 10 }

    let headings: [ColumnHeading]
    let sortings: [ColumnSorting?]
    let selection: ListSelection?
    /// Gets the widths of the columns.
    let rows: ([CGFloat]) -> Rows
    /// By the columns' identities.
    @State private var draggedWidths: [Int: CGFloat] = [:]
    /// The title that keys act on, while the titles have the focus.
    @State private var currentTitle: Int?
    @Environment(\.tableLook) private var look: _ListLook
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    var body: some View {
        GeometryReader { geometry in
            let widths = widths(in: geometry.size.width)
            let total = widths.reduce(0, +)
            ScrollView(.horizontal) {
                // The rows are written first, so that the focus comes to them before the titles.
                ZStack(alignment: .topLeading) {
                    ListBody(selection: selection, look: .table, content: rows(widths))
                        .keepingScrollBarInSight()
                        .padding(.top, Self.titleHeight + 1)
                    VStack(alignment: .leading, spacing: 0) {
                        titles(widths: widths)
                        Divider()
                    }
                }
                .frame(width: max(total, geometry.size.width))
            }
        }
        .frame(idealWidth: 480, minHeight: Theme.rowHeight * 2, idealHeight: 240)
        .border(look == .bordered ? Theme.controlOutline : .clear)
    }

    /// Columns with no ideal width share what the others leave. Whole points keep the cells' text sharp.
    private func widths(in room: CGFloat) -> [CGFloat] {
        let lengths = headings.map { heading in
            draggedWidths[heading.id].map { PaneLength(fixed: heading.width.clamping($0)) } ?? heading.width
        }
        return PaneLength.share(room, among: lengths).map { $0.rounded(.down) }
    }

    /// They are one stop for Tab, however many there are.
    private func titles(widths: [CGFloat]) -> some View {
        HStack(spacing: 0) { ForEach(headings.indices, id: \.self) { title(of: $0, widths: widths) } }
            .focusTarget(
                ring: nil, isTabStop: sortings.contains { $0 != nil },
                onChange: { status in
                    let sorted = sortings.firstIndex { $0?.order != nil }
                    currentTitle = status.isFocused ? currentTitle ?? sorted ?? 0 : nil
                },
                onKey: { handle($0, widths: widths) })
    }

    private func handle(_ event: KeyEvent, widths: [CGFloat]) -> Bool {
        guard let index = currentTitle, headings.indices.contains(index) else { return false }
        if event.matches(.space) || event.matches(.return) {
            sortings[index]?.sort()
            return true
        }
        guard event.key == .leftArrow || event.key == .rightArrow, !event.isCommand else {
            return false
        }
        let step = (event.key == .rightArrow) == (direction == .leftToRight) ? 1 : -1
        if event.chord == .shift {
            resize(index, by: CGFloat(step) * Self.keyStep, widths: widths)
        } else if headings.indices.contains(index + step) {
            currentTitle = index + step
        }
        return true
    }

    private func resize(_ index: Int, by distance: CGFloat, widths: [CGFloat]) {
        // The columns before it must not move, or the handle would slide from under the pointer.
        for earlier in 0..<index { draggedWidths[headings[earlier].id] = widths[earlier] }
        draggedWidths[headings[index].id] = widths[index] + distance
    }

    private func title(of index: Int, widths: [CGFloat]) -> some View {
        let (heading, sorting) = (headings[index], sortings[index])
        return Pressable(ring: nil, action: { sorting?.sort() }) { state in
            HStack(spacing: 4) {
                heading.title.font(.callout.weight(.medium)).foregroundStyle(
                    sorting?.order == nil ? .secondary : .primary)
                sorting?.order.map { Glyph($0 == .forward ? .up : .down, side: 10).foregroundStyle(.secondary) }
            }
            .tableCell(width: widths[index], alignment: heading.alignment)
            .frame(height: Self.titleHeight)
            .border(currentTitle == index ? Theme.focusRing : .clear, width: Theme.focusRingWidth)
            .background(sorting == nil ? .clear : state.shade)
            .contentShape(Rectangle())
        }
        .semantics(.columnHeader, value: sorting?.order.map { $0 == .forward ? "ascending" : "descending" })
        .overlay(alignment: .trailing) {
            DragHandle(axis: .horizontal, isTabStop: false) { resize(index, by: $0, widths: widths) }
                .padding(.vertical, 5)
                .opacity(index == headings.count - 1 ? 0 : 1)
                .disabled(heading.width.least == heading.width.most)
        }
        .zIndex(-Double(index))
    }
}

extension View {
    func tableCell(width: CGFloat, alignment: Alignment) -> some View {
        lineLimit(1).padding(.horizontal, 8).frame(width: width, alignment: alignment).clipped()
    }
}
