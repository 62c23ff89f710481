/// The items of a context menu.
public struct ContextMenu<MenuItems: View> {
    fileprivate let items: MenuItems

    public init(@ViewBuilder menuItems: () -> MenuItems) { items = menuItems() }
}

/// The trait that lets a list open a row's menu from anywhere in the row.
struct ContextMenuTrait {
    let items: () -> AnyView
}

extension View {
    /// Opens a menu for the secondary button, and for the Menu key or Shift-F10 while the focus is inside.
    public func contextMenu<MenuItems: View>(@ViewBuilder menuItems: () -> MenuItems) -> some View {
        contextMenu(ContextMenu(menuItems: menuItems))
    }

    public func contextMenu<MenuItems: View>(_ menu: ContextMenu<MenuItems>?) -> some View {
        let items = menu?.items
        return modifier(ContextMenuPresenter(items: items.map { items in { AnyView(items) } }))
            .trait(items.map { items in ContextMenuTrait { AnyView(items) } })
    }
}

/// Where a context menu is open.
struct ContextMenuPlace: Equatable {
    /// Nil for below its view.
    var point: CGPoint?
    var isFromKeyboard: Bool = false
}

private struct ContextMenuPresenter: ViewModifier {
    let items: (() -> AnyView)?
    @State private var place: ContextMenuPlace?

    func body(content: Content) -> some View {
        content
            .onPress(of: .secondary) { if items != nil { place = ContextMenuPlace(point: $0) } }
            .onKeyPress { press in
                guard items != nil, press.key.opensContextMenu(with: press.modifiers) else { return .ignored }
                place = ContextMenuPlace(isFromKeyboard: true)
                return .handled
            }
            .contextMenu(at: $place) { items?() }
    }
}

extension View {
    func contextMenu(at place: Binding<ContextMenuPlace?>, @ViewBuilder items: () -> some View) -> some View {
        let point = place.wrappedValue?.point
        return popup(isPresented: place.isPresent(), placement: point.map(PopupPlacement.at) ?? PopupPlacement()) {
            MenuList(startsOnFirstItem: place.wrappedValue?.isFromKeyboard == true, content: AnyView(items())) {
                place.wrappedValue = nil
            }
        }
    }
}

extension KeyEquivalent {
    func opensContextMenu(with modifiers: EventModifiers) -> Bool {
        self == .menu || self == .function(10) && modifiers.chord == .shift
    }
}
