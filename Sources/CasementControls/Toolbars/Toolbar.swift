extension EnvironmentValues {
    /// Takes the toolbar items and the title of a sheet or a popover, which are not the window's.
    @Entry var dialogBar: Outlet?
}

/// One of the bars that a screen can have. A window has only the one at the top.
public enum ToolbarPlacement: Sendable {
    case automatic, windowToolbar, navigationBar, bottomBar, tabBar

    fileprivate static func meansTop(_ bars: [ToolbarPlacement]) -> Bool {
        bars.isEmpty || bars.contains { $0 != .bottomBar && $0 != .tabBar }
    }
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
extension View {
    /// Puts items in the window's toolbar, or at the foot of a sheet, for as long as this view is shown.
    public func toolbar(@ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
        lendingToBar(content()._view)
    }

    public func toolbar(@ViewBuilder content: () -> some View) -> some View {
        toolbar { ToolbarItemGroup(content: content) }
    }

    /// With `hidden`, the window has no toolbar while this view is shown.
    public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        lendingToBar(Color.clear.trait(visibility == .hidden && ToolbarPlacement.meansTop(bars) ? BarHidden() : nil))
    }

    public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
        lendingToBar(
            Color.clear.trait(ToolbarPlacement.meansTop(bars) ? BarBackground(style: AnyShapeStyle(style)) : nil))
    }

    /// With `hidden`, what lies under the toolbar shows through it.
    public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        let isClear = visibility == .hidden && ToolbarPlacement.meansTop(bars)
        return lendingToBar(Color.clear.trait(isClear ? BarBackground(style: AnyShapeStyle(Color.clear)) : nil))
    }

    /// Makes the title in the toolbar a menu.
    public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
        lendingToBar(Color.clear.trait(TitleMenu(items: AnyView(content()))))
    }

    /// Names the window, or the sheet, for as long as this view is shown.
    public func navigationTitle(_ title: Text) -> some View {
        lendingToBar(TitleCarrier(text: title, isSubtitle: false))
    }
    public func navigationTitle(_ key: LocalizedStringKey) -> some View { navigationTitle(Text(key)) }
    @_disfavoredOverload
    public func navigationTitle(_ title: some StringProtocol) -> some View { navigationTitle(Text(title)) }

    /// The title cannot be edited in the toolbar.
    public func navigationTitle(_ title: Binding<String>) -> some View { navigationTitle(title.wrappedValue) }

    /// Shows a note after the title in the toolbar.
    public func navigationSubtitle(_ subtitle: Text) -> some View {
        lendingToBar(TitleCarrier(text: subtitle, isSubtitle: true))
    }
    public func navigationSubtitle(_ key: LocalizedStringKey) -> some View { navigationSubtitle(Text(key)) }
    @_disfavoredOverload
    public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View { navigationSubtitle(Text(subtitle)) }

    // MARK: Older spellings

    /// The older form of `toolbar(.hidden)`.
    public func navigationBarHidden(_ isHidden: Bool) -> some View { toolbar(isHidden ? .hidden : .automatic) }

    /// The older form of `toolbar`.
    public func navigationBarItems(leading: some View = EmptyView(), trailing: some View = EmptyView()) -> some View {
        toolbar {
            ToolbarItem(placement: .navigation) { leading }
            ToolbarItem { trailing }
        }
    }

    private func lendingToBar(_ items: some View) -> some View { modifier(BarLender(items: AnyView(items))) }
}

private struct TitleCarrier: View {
    let text: Text
    let isSubtitle: Bool
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        Color.clear.trait(
            BarTitle(text: text.plainString(in: environment), isSubtitle: isSubtitle, rank: environment.navigationRank))
    }
}

private struct BarLender: ViewModifier {
    let items: AnyView
    @State private var isShown: Bool = false
    @Environment(\.self) private var environment: EnvironmentValues

    func body(content: Content) -> some View {
        content.whileShown {
            isShown = true
            return { isShown = false }
        }
        Lent(to: isShown ? environment.dialogBar ?? environment.surface?.barOutlet : nil) {
            items.presented(in: .window)
        }
    }
}
