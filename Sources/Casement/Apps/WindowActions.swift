/// Opens a window of one of the app's scenes.
@MainActor @preconcurrency public struct OpenWindowAction {
    fileprivate weak var session: Session?

    public func callAsFunction(id: String) { session?.directory.open("scene with the id \"\(id)\"") { $0.id == id } }

    public func callAsFunction<Value: Hashable & Codable>(id: String? = nil, value: Value) {
        session?.directory.open("window group for values of type \(Value.self)", value: value) {
            $0.valueType == Value.self && (id == nil || $0.id == id)
        }
    }
}

/// Closes windows of the app's scenes.
@MainActor @preconcurrency public struct DismissWindowAction {
    fileprivate weak var session: Session?
    fileprivate let window: Int?

    /// Closes the window that the view is in.
    public func callAsFunction() { session?.directory.close { opened, _ in opened.id == window } }
    public func callAsFunction(id: String) { session?.directory.close { $1.id == id } }

    public func callAsFunction(id: String? = nil, value: some Hashable & Codable) {
        session?.directory.close { $0.value.value == AnyHashable(value) && (id == nil || $1.id == id) }
    }
}

/// Opens the window of the `Settings` scene.
@MainActor @preconcurrency public struct OpenSettingsAction {
    fileprivate weak var session: Session?

    public func callAsFunction() { session?.directory.open("Settings scene") { $0.kind == .settings } }
}

@MainActor extension EnvironmentValues {
    public var openWindow: OpenWindowAction { OpenWindowAction(session: session) }
    public var dismissWindow: DismissWindowAction { DismissWindowAction(session: session, window: windowID) }
    public var openSettings: OpenSettingsAction { OpenSettingsAction(session: session) }
}

extension EnvironmentValues {
    @Entry var windowID: Int?
    @Entry public var scenePhase: ScenePhase = .active
}

/// A button that opens the window of the `Settings` scene.
public struct SettingsLink<Label: View>: View {
    private let label: Label
    @Environment(\.openSettings) private var openSettings: OpenSettingsAction

    public init(@ViewBuilder label: () -> Label) { self.label = label() }
    public init() where Label == Text { label = Text("Settings…") }

    public var body: some View { Button(action: { openSettings() }, label: { label }) }
}

extension View {
    /// Calls `action` for each link or file that the program was started with, when the view first appears.
    ///
    /// A desktop passes them as arguments. Those that start with `-` are left to the program.
    public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
        modifier(LaunchURLReceiver(action: action))
    }
}

private struct LaunchURLReceiver: ViewModifier {
    let action: (URL) -> Void
    @Environment(\.session) private var session: Session?

    func body(content: Content) -> some View {
        content.onAppear {
            for argument in session?.launchArguments.take() ?? [] where !argument.hasPrefix("-") {
                let link = FileManager.default.fileExists(atPath: argument) ? nil : URL(string: argument)
                action(link.flatMap { $0.scheme == nil ? nil : $0 } ?? URL(fileURLWithPath: argument))
            }
        }
    }
}
