extension View {
    /// Lets the user drag an item from this view to another, or to another program, which gets a copy.
    public func onDrag(_ data: @escaping () -> NSItemProvider) -> some View { modifier(DragSource(makeItem: data)) }

    /// Lets the user drag a URL, a string or data from this view.
    public func draggable<Payload: Transferable>(_ payload: @autoclosure @escaping () -> Payload) -> some View {
        onDrag { NSItemProvider(payload()) }
    }
}

private struct DragSource: ViewModifier {
    let makeItem: () -> NSItemProvider
    @Environment(\.surface) private var surface: Surface?

    func body(content: Content) -> some View {
        content.gesture(DragGesture().onChanged { [makeItem, weak surface] _ in surface?.beginDrag(of: makeItem) })
    }
}

extension Surface {
    /// A gesture cannot cancel the press that it is in the middle of reporting, so this waits until it has.
    fileprivate func beginDrag(of makeItem: @escaping () -> NSItemProvider) {
        graph.afterLayout { [self] in
            guard pointer.isPressed else { return }
            pointer.cancelPress()
            drops.beginDrag?(makeItem().transferForms)
        }
    }
}
