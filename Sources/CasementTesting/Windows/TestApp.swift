/// A whole app on a private X server, with its windows, its menu bar and its scene phase.
///
/// Its windows take their sizes from their scenes and their content, and pass the keyboard focus, as on a desktop.
/// They share one clock, clipboard and set of stored settings.
@MainActor public final class TestApp {
    private let test: TestSession

    /// Starts an app, which opens its first window.
    ///
    /// - Parameters:
    ///   - scale: Device pixels to the point.
    ///   - opening: The files and links that `onOpenURL` gets.
    public convenience init(
        _ app: some App, scale: CGFloat = 1, font: TestWindow.Font = .dejaVuSans, opening: [URL] = []
    ) throws {
        try self.init(app, scale: scale, font: font, opening: opening, isInspected: false)
    }

    /// Starts an app that has these scenes.
    public convenience init(
        scale: CGFloat = 1, font: TestWindow.Font = .dejaVuSans, @SceneBuilder scenes: @escaping () -> some Scene
    ) throws {
        try self.init(SceneApp { scenes()._view }, scale: scale, font: font)
    }

    package init(_ app: some App, scale: CGFloat, font: TestWindow.Font, opening: [URL], isInspected: Bool) throws {
        try TestWindow.validate(WindowOptions().defaultSize, scale: scale)
        test = try TestSession(scale: scale, font: font)
        test.managesFocus = true
        test.session.launchArguments = opening.map(\.absoluteString)
        if isInspected { test.session.enableInspector() }
        test.mount(test.session.rootView(of: app))
    }

    /// The open windows, oldest first.
    public var windows: [TestWindow] {
        test.refresh()
        return test.session.hosts.map { TestWindow($0, in: test) }
    }

    /// False once the last window has closed, when a real app would have ended.
    public var isRunning: Bool { !windows.isEmpty }

    /// The one open window with this title or, with no title, the only open window.
    public func window(_ title: String? = nil) throws -> TestWindow {
        let open = windows
        let found = open.filter { title == nil || $0.title == title }
        guard found.count != 1 else { return found[0] }
        let titles = open.map { ($0.title ?? "").quoted }.joined(separator: ", ")
        throw TestFailure(
            "\(found.isEmpty ? "No window is" : "\(found.count) windows are") \(title.map { "titled \($0.quoted)" } ?? "open"). "
                + "The app has: \(open.isEmpty ? "ended" : titles).")
    }
}

private struct SceneApp: App {
    var scenes: () -> AnyView = { AnyView(EmptyView()) }

    var body: some Scene { _SceneParts(scenes()) }
}
