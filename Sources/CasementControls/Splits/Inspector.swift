extension View {
    /// Shows a column at the trailing edge while `isPresented` is true.
    public func inspector(isPresented: Binding<Bool>, @ViewBuilder content: () -> some View) -> some View {
        modifier(InspectorColumn(inspector: isPresented.wrappedValue ? AnyView(content()) : nil))
    }

    /// Sets the width of the inspector that this view is in.
    public func inspectorColumnWidth(_ width: CGFloat) -> some View { navigationSplitViewColumnWidth(width) }

    public func inspectorColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
        navigationSplitViewColumnWidth(min: min, ideal: ideal, max: max)
    }
}

private struct InspectorColumn: ViewModifier {
    let inspector: AnyView?
    @State private var limits: PaneLength?
    @State private var dragged: CGFloat?

    func body(content: Content) -> some View {
        let limits = limits ?? PaneLength(least: 160, ideal: 260, most: 480)
        let width = limits.clamping(dragged ?? limits.ideal ?? 0)
        HStack(spacing: 0) {
            VStack { content }.frame(maxWidth: .infinity, maxHeight: .infinity)
            if let inspector {
                DragHandle(axis: .horizontal, isTabStop: false) { dragged = width - $0 }.zIndex(1)
                VStack { inspector.formStyle(.grouped) }
                    .frame(width: width)
                    .frame(maxHeight: .infinity)
                    .background(Theme.sidebar)
                    .onPreferenceChange(ColumnWidth.self) { self.limits = $0 }
            }
        }
    }
}
