/// What a button is for, which decides its colour and, in a dialog, its key.
public struct ButtonRole: Equatable, Sendable {
    private let isDestructive: Bool

    public static let destructive: ButtonRole = ButtonRole(isDestructive: true)
    public static let cancel: ButtonRole = ButtonRole(isDestructive: false)
}

/// A control that runs an action when it is clicked.
public struct Button<Label: View>: View {
    private let role: ButtonRole?
    private let action: @MainActor () -> Void
    private let label: Label
    @Owned({ _ in ActionStorage() }) private var storage: ActionStorage

    public init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.role = role
        self.action = action
        self.label = label()
    }

    public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.init(role: nil, action: action, label: label)
    }

    public var body: some View {
        let latest = storage.action
        latest.run = action
        return ButtonBody(
            configuration: PrimitiveButtonStyleConfiguration(role: role, label: _StylePart(label), action: latest))
    }
}

/// A lazy row keeps its storage after it scrolls away, but must not keep what its buttons' actions capture.
private final class ActionStorage: PropertyStorage {
    private(set) var action: ButtonAction = ButtonAction()

    /// The old action is left whole, because a menu or an alert may trigger it after closing.
    func viewDidUnmount() { action = ButtonAction() }
}

private struct ButtonBody: View {
    let configuration: PrimitiveButtonStyleConfiguration
    @Environment(\.controlContext) private var context: ControlContext

    var body: some View {
        switch context {
        case .window:
            Styled(configuration) { BezelButton(configuration: $0) }
                .onShortcut(perform: configuration.trigger)
                .semantics(.button)
        case .menu, .closedMenu:
            AnyView(MenuItem(label: configuration.label, role: configuration.role, action: configuration.trigger))
        case .alert:
            AnyView(Color.clear.trait(configuration))
        }
    }
}

extension Button where Label == Text {
    public init(_ titleKey: LocalizedStringKey, action: @escaping @MainActor () -> Void) {
        self.init(action: action) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, action: @escaping @MainActor () -> Void) {
        self.init(action: action) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, role: ButtonRole?, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, role: ButtonRole?, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { Text(title) }
    }
}

extension Button where Label == CasementViews.Label<Text, Image> {
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }
}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
    /// The button that a style was given, to be shown in the style that is in force outside that one.
    public init(_ configuration: PrimitiveButtonStyleConfiguration) {
        self.init(role: configuration.role, action: { configuration.trigger() }, label: { configuration.label })
    }
}
