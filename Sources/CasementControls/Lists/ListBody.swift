/// The scrolling rows of a list or a table.
struct ListBody<Content: View>: View {
    let selection: ListSelection?
    let look: _ListLook
    let content: Content
    @Owned(ListController.init) private var controller: ListController
    @State private var menu: Boxed<RowMenu>?
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        controller.selection = selection
        let hasBackground = look != .sidebar && environment.scrollBackgroundVisibility != .hidden
        return ScrollView {
            LazyVStack(alignment: .leading, spacing: 0) {
                content.inList(look).eachMember(indexedBy: controller.index) {
                    ListRow(member: $0, look: look, controller: controller)
                }
            }
            .contentShape(Rectangle())
            .onPointerDrag(perform: controller.handle)
            .onPress(of: .secondary) { _ = openMenu(at: $0) }
            .background { menu.map(presenter) }
        }
        .contentMargins(look.hasMargin ? Theme.listMargin : 0)
        .onTapGesture { if look != .sidebar { controller.deselect() } }
        .frame(idealWidth: 320, maxWidth: .infinity, idealHeight: 240)
        .background(hasBackground ? Theme.window : .clear, ignoresSafeAreaEdges: [])
        .border(look == .bordered ? Theme.controlOutline : .clear)
        .onWindowKey(yielding: true, controller.type)
        .focusTarget(
            ring: nil, takesFocusOnClick: true, takesInitialFocus: selection != nil,
            onChange: { [controller] in controller.isFocused = $0.isFocused },
            onKey: { event in
                event.key.opensContextMenu(with: event.modifiers) ? openMenu(at: nil) : controller.handle(event)
            }
        )
        .semantics(.list)
    }

    private func openMenu(at point: CGPoint?) -> Bool {
        guard let found = controller.menu(at: point) else { return false }
        menu = Boxed(found)
        return true
    }

    private func presenter(of open: Boxed<RowMenu>) -> some View {
        let place = Binding<ContextMenuPlace?>(get: { open.value.place }, set: { _ in if menu === open { menu = nil } })
        return Color.clear.contextMenu(at: place) { open.value.items }
            .changingEnvironment(with: open) { environment, open in environment = open.value.environment }
    }
}

extension View {
    fileprivate func inList(_ look: _ListLook) -> some View {
        changingEnvironment(with: look) { environment, look in
            environment.enclosingList = look
            environment.formLayout = nil
            environment.selectionActions = nil
            environment.styleBanners(headerFont: .subheadline.weight(.semibold), isHeaderQuiet: true)
            if look == .sidebar { environment.setStyle(SidebarLabelStyle()) { $0.makeBody(configuration: $1) } }
        }
    }
}

/// Gives the icons one width, so that the titles line up.
private struct SidebarLabelStyle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        Label(title: { configuration.title }, icon: { configuration.icon.foregroundStyle(.tint).frame(minWidth: 20) })
    }
}
