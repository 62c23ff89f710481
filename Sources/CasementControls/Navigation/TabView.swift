/// Shows one of its views at a time, under a row of tabs. The others keep their state.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
    private let selection: Binding<SelectionValue>?
    private let content: Content
    @State private var ownSelection: Member.ID?
    @Environment(\.tabLook) private var look: _TabLook

    /// A view with no tag stands for its position, if the selection is an `Int`.
    public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
        self.selection = selection
        self.content = content()
    }

    public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
        self.init(selection: nil, content: content)
    }

    public var body: some View {
        Members(of: content) { tabs in
            let choice = choice(among: tabs)
            let page = ZStack { tabs.first(where: choice.isChosen) }.frame(maxWidth: .infinity, maxHeight: .infinity)
            VStack(spacing: 0) {
                if look == .tabs {
                    Segments(members: tabs, choice: choice, role: .tab) { AnyView(TabFace(tab: $0)) }.padding(8)
                    Divider()
                }
                page.clipped()
                if look == .dots {
                    Segments(members: tabs, choice: choice, role: .tab) { _ in
                        AnyView(Circle().frame(width: 6, height: 6).foregroundStyle(.secondary))
                    }
                    .controlSize(.mini)
                    .padding(8)
                }
            }
            .onWindowKey { event in
                guard event.chord == .command, event.key == .pageDown || event.key == .pageUp else { return false }
                return choice.handle(
                    KeyEvent(key: event.key == .pageDown ? .downArrow : .upArrow), among: tabs, direction: .leftToRight)
            }
        }
    }

    private func choice(among tabs: [Member]) -> Choice {
        func value(of tab: Member) -> SelectionValue? {
            tab.tag(SelectionValue.self) ?? tabs.firstIndex { $0.id == tab.id }.flatMap { $0 as? SelectionValue }
        }
        let wanted =
            selection.map { selection in tabs.first { value(of: $0) == selection.wrappedValue } }
            ?? tabs.first { $0.id == ownSelection }
        if let selection, wanted == nil, !tabs.isEmpty {
            Diagnostics.reportMistake("TabView's selection \(selection.wrappedValue) matches no tag")
        }
        let shown = (wanted ?? tabs.first)?.id
        return Choice(
            isOption: { _ in true }, isChosen: { $0.id == shown },
            choose: { tab in
                ownSelection = tab.id
                if let value = value(of: tab) { selection?.wrappedValue = value }
            }, describe: { "nil" })
    }
}

private struct TabItem { let label: AnyView }

private struct TabFace: View {
    let tab: Member

    var body: some View {
        tab.trait(TabItem.self)?.label.lineLimit(1)
        tab.trait(RowBadge.self)?.text?.foregroundStyle(.secondary)
    }
}

/// One page of a tab view, with its label.
public struct Tab<Value: Hashable, Content: View, Label: View>: View {
    private let value: Value?
    private let content: Content
    private let label: Label

    public init(value: Value, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.value = value
        self.content = content()
        self.label = label()
    }

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) where Value == Never {
        value = nil
        self.content = content()
        self.label = label()
    }

    public var body: some View { VStack { content }.tabItem { label }.trait(value.map { Tag($0) }) }
}

extension Tab where Label == CasementViews.Label<Text, Image> {
    public init(_ titleKey: LocalizedStringKey, systemImage: String, value: Value, @ViewBuilder content: () -> Content)
    {
        self.init(value: value, content: content) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, value: Value, @ViewBuilder content: () -> Content) {
        self.init(value: value, content: content) { Label(title, systemImage: systemImage) }
    }
}

extension Tab where Label == CasementViews.Label<Text, Image>, Value == Never {
    public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }
}

/// A look for tab views.
public protocol TabViewStyle {
    var _look: _TabLook { get }
}

public enum _TabLook: Sendable {
    case tabs, dots, bare
}

/// A row of tabs above the content.
public struct DefaultTabViewStyle: TabViewStyle {
    public init() {}

    public var _look: _TabLook { .tabs }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
    public static var automatic: Self { Self() }
}

/// Pages with a row of dots below them.
public struct PageTabViewStyle: TabViewStyle {
    /// Whether the dots show.
    public enum IndexDisplayMode: Sendable {
        case automatic, always, never
    }

    public let _look: _TabLook

    public init(indexDisplayMode: IndexDisplayMode = .automatic) { _look = indexDisplayMode == .never ? .bare : .dots }
}

extension TabViewStyle where Self == PageTabViewStyle {
    public static var page: Self { Self() }

    public static func page(indexDisplayMode: Self.IndexDisplayMode) -> Self {
        Self(indexDisplayMode: indexDisplayMode)
    }
}

extension EnvironmentValues {
    @Entry fileprivate var tabLook: _TabLook = .tabs
}

nonisolated extension View {
    /// The label of this view's tab.
    public func tabItem(@ViewBuilder _ label: () -> some View) -> some View { trait(TabItem(label: AnyView(label()))) }

    /// Sets the style of the tab views inside.
    public func tabViewStyle(_ style: some TabViewStyle) -> some View { environment(\.tabLook, style._look) }
}
