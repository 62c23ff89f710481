@_exported import CasementControls
import CasementText
import CasementX11

/// A program's entry point. Mark one conforming type `@main`.
@MainActor @preconcurrency public protocol App {
    associatedtype Body: Scene

    init()

    @SceneBuilder var body: Body { get }
}

extension App {
    /// Opens the app's first window and runs until the last is closed. Without an X server it says so and exits with status 1.
    ///
    /// `CASEMENT_INSPECT=1` makes F12 open the inspector. `CASEMENT_PREVIEWS` shows or saves the previews instead.
    public static func main() {
        XftTextEngine.preloadFonts()
        ProcessMemory.prepareForStart()
        NestingLimit.raiseStackLimit()
        let app = Self()
        do {
            try run(app, previews: .requested)
        } catch {
            Diagnostics.report("\(error)")
            exit(1)
        }
    }

    private static func run(_ app: Self, previews: PreviewMode?) throws -> Never {
        let connection = try XConnection(displayName: previews?.displayName())
        connection.onDisconnect = { message in
            Diagnostics.report(message)
            exit(1)
        }
        Pasteboard.general.store = connection.clipboard
        Pasteboard.primary.store = connection.primarySelection
        let session = Session(connection: connection, clock: FrameClock(), traits: .ofDesktop(connection))
        connection.onSettingsChange = { session.traits = .ofDesktop(connection, replacing: session.traits) }
        NSApplication.shared.session = session
        session.launchArguments = Array(CommandLine.arguments.dropFirst())
        if environmentValue("CASEMENT_INSPECT") == "1" { session.enableInspector() }
        if let previews { try previews.run(in: session) } else { session.mount(app) }
        // The main queue is first served after the first frame.
        DispatchQueue.main.async(execute: ProcessMemory.didStart)
        EventLoop.run(connection: connection) {
            session.makeFrame()
            if session.hasClosedAllWindows {
                session.unmount()
                connection.handOverClipboard()
                exit(0)
            }
            EventLoop.wake(after: session.timeUntilNextFrame)
        }
    }
}

extension Session {
    /// Runs an app's scenes. The app is a view too, so that its state and environment work as a view's do.
    package func mount(_ app: some App) { mount(rootView(of: app)) }

    package func rootView(of app: some App) -> some View {
        AppRoot(directory: directory, inspector: inspector, scenes: AnyView(LinkedBody(app) { $0.body._view }))
    }
}

private struct AppRoot: View {
    let directory: WindowDirectory
    let inspector: Inspector?
    let scenes: AnyView

    var body: some View {
        scenes.changingEnvironment(with: directory.phase.value) { $0.scenePhase = $1 }
        if let inspector { InspectorWindow(inspector: inspector) }
    }
}
