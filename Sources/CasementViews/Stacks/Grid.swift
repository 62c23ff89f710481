/// Arranges views in rows and columns. A child that is not a `GridRow` spans all the columns.
public struct Grid<Content: View> {
    private let layout: GridLayout
    private let content: Content

    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        layout = GridLayout(
            alignment: alignment, horizontalSpacing: horizontalSpacing,
            verticalSpacing: verticalSpacing)
        self.content = content()
    }
}

extension Grid: View {
    public var body: some View { layout { content } }
}

/// A row of a `Grid`. A modifier on it applies to each of its cells.
public struct GridRow<Content: View> {
    private let alignment: VerticalAlignment?
    private let content: Content

    public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }
}

extension GridRow: View {
    public var body: some View { content.modifier(RowMembership(alignment: alignment)) }
}

private struct RowMembership: NodeModifier {
    let alignment: VerticalAlignment?

    func update(_ node: TraitNode, in element: _Element) {
        let row: GridTraits.Row? = GridTraits.Row(id: ObjectIdentifier(element), alignment: alignment)
        TraitModifier(key: ObjectIdentifier(GridTraits.Row.self), value: row).update(node, in: element)
    }
}

nonisolated extension View {
    /// Makes the view span several columns of its grid.
    public func gridCellColumns(_ count: Int) -> some View {
        count.check("gridCellColumns' count", as: .size)
        return layoutValue(key: GridTraits.Span.self, value: count)
    }

    /// Puts the cell at this fraction of the room that it leaves spare.
    public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
        layoutValue(key: GridTraits.Anchor.self, value: anchor.checked("gridCellAnchor's anchor"))
    }

    /// Aligns the whole column that this cell is in.
    public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
        layoutValue(key: GridTraits.ColumnAlignment.self, value: guide)
    }

    /// Keeps a flexible cell from making its row or column any larger.
    public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
        layoutValue(key: GridTraits.UnsizedAxes.self, value: axes)
    }
}
