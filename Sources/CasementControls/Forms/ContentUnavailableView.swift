/// Says why there is nothing to show, and what can be done about it.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
    private let label: Label
    private let description: Description
    private let actions: Actions

    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        self.label = label()
        self.description = description()
        self.actions = actions()
    }

    public var body: some View {
        VStack(spacing: 8) {
            label.labelStyle(IconAboveTitle()).font(.title2.weight(.semibold))
            description.foregroundStyle(.secondary)
            actions.padding(.top, 6)
        }
        .multilineTextAlignment(.center)
        .padding()
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

extension ContentUnavailableView
where Label == CasementViews.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    public init(_ titleKey: LocalizedStringKey, systemImage: String, description: Text? = nil) {
        self.init(label: { Label(titleKey, systemImage: systemImage) }, description: { description })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, description: Text? = nil) {
        self.init(label: { Label(title, systemImage: systemImage) }, description: { description })
    }

    public init(_ titleKey: LocalizedStringKey, image: String, description: Text? = nil) {
        self.init(label: { Label(titleKey, image: image) }, description: { description })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String, description: Text? = nil) {
        self.init(label: { Label(title, image: image) }, description: { description })
    }

    public static var search: Self { search(text: "") }

    public static func search(text: String) -> Self {
        Self(
            text.isEmpty ? "No Results" : "No Results for “\(text)”" as LocalizedStringKey,
            systemImage: "magnifyingglass",
            description: Text("Try other words, or fewer."))
    }
}

private struct IconAboveTitle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: 14) {
            configuration.icon.font(.system(size: 40)).foregroundStyle(.tertiary)
            configuration.title
        }
    }
}
