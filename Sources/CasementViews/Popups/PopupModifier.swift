nonisolated extension View {
    /// Shows `content`, with this view's environment, in a window of its own while `isPresented` is true.
    ///
    /// A click outside, Escape, or the window's moving or going sets `isPresented` to false. The popup has its content's
    /// ideal size; where the monitor has less room, that is what the content is proposed.
    package func popup<Content: View>(
        isPresented: Binding<Bool>, kind: Popup.Kind = .menu, placement: PopupPlacement = PopupPlacement(),
        @ViewBuilder content: () -> Content
    ) -> some View {
        modifier(
            PopupPresentation(content: isPresented.wrappedValue ? content() : nil, kind: kind, placement: placement) {
                isPresented.wrappedValue = false
            })
    }
}

private struct PopupPresentation<Presented: View> {
    /// Nil while it is not presented.
    let content: Presented?
    let kind: Popup.Kind
    let placement: PopupPlacement
    let dismiss: () -> Void
}

extension PopupPresentation: PrimitiveModifier {
    func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        PopupElement<Modified, Presented>(at: site)
    }
}

/// Has the popup's surface as a second child, for as long as it is open.
private final class PopupElement<Content: View, Presented: View>: WrappingElement {
    private var shown: (popup: Popup, element: _Element)?

    override func update(from view: UnsafeRawPointer) {
        show(at: view, as: Content.self)
        let modifier: PopupPresentation<Presented> = view.modifier(after: Content.self)
        if let popup = shown?.popup, modifier.content == nil || !popup.surface.popups.contains(popup) { close() }
        guard let content = modifier.content, let presenter = environment.surface else { return }

        let popup = shown?.popup ?? Popup(kind: modifier.kind, presenter: presenter)
        popup.placement = modifier.placement
        popup.onDismiss = modifier.dismiss
        let window = SurfaceView(popup.surface, content: PopupFrame(content: content))
        if let element = shown?.element { return withUnsafePointer(to: window) { element.update(from: $0) } }
        inheritTraits(popup)
        forEachWrapper { popup.anchorNode = popup.anchorNode ?? $0 }
        presenter.popups.add(popup)
        shown = (popup, site(position: 1).mount(window))
    }

    override func makeWrapper(for node: LayoutNode) -> UnaryNode {
        let wrapper = HookNode(child: node)
        if shown?.popup.anchorNode?.root == nil { shown?.popup.anchorNode = wrapper }
        return wrapper
    }

    override func forEachChild(_ body: (_Element) -> Void) {
        super.forEachChild(body)
        if let shown { body(shown.element) }
    }

    override func environmentDidChange() {
        if let shown { inheritTraits(shown.popup) }
        super.environmentDidChange()
    }

    override func didUnmount() {
        super.didUnmount()
        if let popup = shown.take()?.popup { popup.surface.popups.dismiss { $0 === popup } }
    }

    private func close() {
        guard let (popup, element) = shown.take() else { return }
        popup.surface.popups.remove(popup)
        element.unmount()
    }

    private func inheritTraits(_ popup: Popup) {
        guard var traits = popup.presenter?.traits else { return }
        traits.colorScheme = environment.colorScheme
        traits.layoutDirection = environment.layoutDirection
        popup.surface.traits = traits
    }
}

/// Without a compositor there is no shadow and no round corner, so a line sets the popup off from what is behind it.
private struct PopupFrame<Content: View>: View {
    let content: Content

    var body: some View {
        VStack(spacing: 0) { content }
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
            .padding(Theme.popupBorderWidth)
            .overlay {
                Rectangle().strokeBorder(Theme.popupBorder, lineWidth: Theme.popupBorderWidth).allowsHitTesting(false)
            }
            .changingEnvironment(with: ()) { environment, _ in
                environment.keyboardShortcut = nil
                environment.isFocused = false
                environment.common.selectableText = nil
            }
    }
}
