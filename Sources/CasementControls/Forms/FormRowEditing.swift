/// A form has no selection, so a row's `onDelete` and `onMove` are in its context menu.
struct FormRowEditing: ViewModifier {
    let row: Member

    func body(content: Content) -> some View {
        if row.deletion == nil, row.movement == nil {
            content
        } else {
            content.contentShape(Rectangle()).contextMenu { items }
        }
    }

    @ViewBuilder private var items: some View {
        if let (move, place) = row.movement {
            Button("Move Up") { move([place.offset], place.offset - 1) }.disabled(place.offset == 0)
            Button("Move Down") { move([place.offset], place.offset + 2) }.disabled(place.offset == place.count - 1)
        }
        if let (delete, place) = row.deletion { Button("Delete", role: .destructive) { delete([place.offset]) } }
    }
}
