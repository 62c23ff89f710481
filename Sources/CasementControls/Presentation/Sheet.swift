extension View {
    /// Shows a dialog over the window while `isPresented` is true. Escape closes it.
    public func sheet(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        sheet(item: isPresented.asItem, fillsWindow: false, onDismiss: onDismiss) { _ in content() }
    }

    public func sheet<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        sheet(item: item, fillsWindow: false, onDismiss: onDismiss, content: content)
    }

    /// A sheet that fills the window.
    public func fullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        sheet(item: isPresented.asItem, fillsWindow: true, onDismiss: onDismiss) { _ in content() }
    }

    public func fullScreenCover<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        sheet(item: item, fillsWindow: true, onDismiss: onDismiss, content: content)
    }

    /// Keeps Escape from closing the sheet that this view is in.
    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
        preference(key: DismissDisabled.self, value: isDisabled)
    }

    private func sheet<Item: Identifiable>(
        item: Binding<Item?>, fillsWindow: Bool, onDismiss: (() -> Void)?, content: (Item) -> some View
    ) -> some View {
        covered(
            by: item.wrappedValue.map {
                Sheet(isPresented: item.holds($0), fillsWindow: fillsWindow, content: content($0)).id($0.id)
            }
        )
        .onChange(of: item.wrappedValue?.id) { old, _ in if old != nil { onDismiss?() } }
    }
}

private enum DismissDisabled: PreferenceKey {
    static var defaultValue: Bool { false }

    static func reduce(value: inout Bool, nextValue: () -> Bool) { value = value || nextValue() }
}

private struct Sheet<Content: View>: View {
    let isPresented: Binding<Bool>
    let fillsWindow: Bool
    let content: Content
    @State private var staysForEscape: Bool = false

    private func escape() {
        if !staysForEscape { isPresented.wrappedValue = false }
    }

    var body: some View {
        Dialog(fillsWindow: fillsWindow, cancel: escape) {
            DialogPage(isPresented: isPresented, content: content).onPreferenceChange(DismissDisabled.self) {
                staysForEscape = $0
            }
        }
    }
}
