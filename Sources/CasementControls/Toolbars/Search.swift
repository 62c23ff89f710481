/// Where a search field goes.
public struct SearchFieldPlacement: Equatable, Sendable {
    public enum NavigationBarDrawerDisplayMode: Sendable {
        case automatic, always
    }

    fileprivate let isInToolbar: Bool

    public static let automatic: SearchFieldPlacement = toolbar
    public static let toolbar: SearchFieldPlacement = SearchFieldPlacement(isInToolbar: true)
    /// Above the view, as it always is in a sheet.
    public static let sidebar: SearchFieldPlacement = SearchFieldPlacement(isInToolbar: false)
    public static let navigationBarDrawer: SearchFieldPlacement = toolbar

    public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> SearchFieldPlacement {
        toolbar
    }
}

/// Empties the search field.
@MainActor @preconcurrency public struct DismissSearchAction {
    fileprivate let text: Binding<String>?

    public func callAsFunction() { text?.wrappedValue = "" }
}

extension EnvironmentValues {
    @Entry fileprivate var searchText: Binding<String>?

    /// Whether there is text in the field of the enclosing `searchable`.
    public var isSearching: Bool { searchText?.wrappedValue.isEmpty == false }
    @MainActor public var dismissSearch: DismissSearchAction { DismissSearchAction(text: searchText) }
}

extension View {
    /// Adds a search field. Ctrl-F goes to it, and Escape empties it.
    public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
        -> some View
    {
        modifier(Searchable(text: text, placement: placement, prompt: prompt ?? Text("Search")))
    }

    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
    ) -> some View {
        searchable(text: text, placement: placement, prompt: Text(prompt))
    }

    @_disfavoredOverload
    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
    ) -> some View {
        searchable(text: text, placement: placement, prompt: Text(prompt))
    }
}

private struct Searchable: ViewModifier {
    let text: Binding<String>
    let placement: SearchFieldPlacement
    let prompt: Text
    @Owned(ElementReference.init) private var own: ElementReference
    @Environment(\.self) private var environment: EnvironmentValues

    func body(content: Content) -> some View {
        let isInToolbar = placement.isInToolbar && environment.dialogBar == nil
        let field = SearchField(text: text, prompt: prompt) {
            environment.submit(.search, around: own.element)
        }
        let content = content.environment(\.searchText, text)
        if isInToolbar {
            content.toolbar {
                ToolbarItem(placement: .search) { field.frame(minWidth: 90, idealWidth: 200, maxWidth: 200) }
            }
        } else {
            VStack(spacing: 0) {
                field.padding(8)
                content
            }
        }
    }
}

private struct SearchField: View {
    @Binding var text: String
    let prompt: Text
    let submit: () -> Void
    @FocusState private var isFocused: Bool

    var body: some View {
        let shape = RoundedRectangle(cornerRadius: Theme.controlCornerRadius)
        HStack(spacing: Theme.labelIconSpacing) {
            Glyph(.magnifier, lineWidth: 1.4).foregroundStyle(.secondary)
            TextField(text: $text, prompt: prompt) { prompt }
                .textFieldStyle(.plain)
                .focused($isFocused)
                .focusEffectDisabled()
                .onSubmit(submit)
                .submitScope()
                .onExitCommand(perform: text.isEmpty ? nil : { text = "" })
            if !text.isEmpty {
                Pressable(ring: nil, action: { text = "" }) { _ in
                    Glyph(.cross).foregroundStyle(.secondary).contentShape(Rectangle())
                }
                .semantics(.button)
                .accessibilityLabel("Clear Search")
            }
        }
        .presented(in: .window)
        .padding(.horizontal, 8)
        .frame(height: 26)
        .background(Theme.controlFill, in: shape)
        .overlay { if isFocused { shape.strokeBorder(Theme.focusRing, lineWidth: Theme.focusRingWidth) } }
        .onTapGesture { isFocused = true }
        .onShortcut { isFocused = true }
        .keyboardShortcut("f")
    }
}
