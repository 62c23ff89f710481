/// The open windows of one scene.
struct SceneWindows: View {
    let entry: WindowDirectory.Entry
    /// Gets the value that a window was opened for.
    let content: (StateStorage<AnyHashable?>) -> AnyView
    @Owned({ Listing(key: $0.identity, directory: $0.environment.session?.directory) }) private var listing: Listing

    var body: some View {
        var entry = entry
        entry.key = listing.key
        listing.directory?.register(entry)
        // A container is what makes a loop build its rows.
        return VStack {
            ForEach(listing.directory?.opened.value.filter { $0.scene == entry.key } ?? []) {
                DesktopWindow(entry: entry, id: $0.id, content: content($0.value))
            }
        }
    }
}

/// A scene's place in the directory, which it gives up when it leaves the app.
@MainActor private final class Listing: PropertyStorage {
    let key: UInt64
    let directory: WindowDirectory?

    init(key: UInt64, directory: WindowDirectory?) {
        self.key = key
        self.directory = directory
    }

    func viewDidUnmount() { directory?.unregister(key) }
}

private struct DesktopWindow: View {
    let entry: WindowDirectory.Entry
    let id: Int
    let content: AnyView
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        var options = environment.windowOptions
        if entry.kind == .settings { options.resizability = .contentSize }
        let (title, directory) = (entry.title?.plainString(in: environment), environment.session?.directory)
        return HostedWindow { host in
            host.configure(title: title, options: options)
            host.onCloseRequest = { [weak directory, id] in directory?.close { opened, _ in opened.id == id } }
            directory?.hosts[id] = Weak(host)
            return WindowContent(hasMenuBar: entry.kind != .settings, content: content).environment(\.windowID, id)
        }
    }
}

private struct WindowContent: View {
    let hasMenuBar: Bool
    let content: AnyView
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let scenes = environment.session?.directory.scenes.value ?? []
        let isNeeded = !environment.sceneCommands.isEmpty || scenes.contains { $0.kind == .settings }
        content
        if hasMenuBar, isNeeded {
            AnyView(
                WindowMenuBar {
                    StandardCommands(scenes: scenes)._view
                    ForEach(environment.sceneCommands.indices, id: \.self) { environment.sceneCommands[$0].value }
                })
        }
    }
}

private struct StandardCommands: Commands {
    let scenes: [WindowDirectory.Entry]
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some Commands {
        if let main = scenes.first(where: { $0.kind != .settings }), main.kind == .group {
            CommandGroup(standard: .newItem) {
                Button("New Window") { environment.session?.directory.open("main scene") { $0.key == main.key } }
                    .keyboardShortcut("n")
            }
        }
        if scenes.contains(where: { $0.kind == .settings }) {
            CommandGroup(standard: .appSettings) { SettingsLink().keyboardShortcut(",") }
        }
        CommandGroup(standard: .appTermination) {
            Button("Close") { environment.dismissWindow() }.keyboardShortcut("w")
            Button("Quit") { environment.session?.directory.close { _, _ in true } }.keyboardShortcut("q")
        }
        let singles = scenes.filter { $0.kind == .single }
        if scenes.count(where: { $0.kind != .settings }) > 1, !singles.isEmpty {
            CommandGroup(standard: .singleWindowList) {
                ForEach(singles, id: \.key) { scene in
                    Button(action: { environment.openWindow(id: scene.id ?? "") }, label: { scene.title })
                }
            }
        }
    }
}

extension EnvironmentValues {
    @Entry fileprivate var sceneCommands: [StateStorage<AnyView>] = []
}

/// The commands go in a box, so that new ones do not change the environment of every view in the window.
struct CommandsProvider: ViewModifier {
    let commands: AnyView
    @Owned({ _ in StateStorage(AnyView(EmptyView())) }) private var box: StateStorage<AnyView>

    func body(content: Content) -> some View {
        box.set(commands, transaction: Transaction())
        return content.changingEnvironment(with: box) { $0.sceneCommands.insert($1, at: 0) }
    }
}
