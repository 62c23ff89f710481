/// A window that opens when the app starts. Closing it ends the app.
public struct WindowGroup<Content: View>: Scene {
    private let title: Text?
    private let content: Content

    public init(@ViewBuilder content: () -> Content) {
        title = nil
        self.content = content()
    }

    public init(_ title: Text, @ViewBuilder content: () -> Content) {
        self.title = title
        self.content = content()
    }

    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(Text(title), content: content)
    }

    public var body: Never { fatalError("WindowGroup has no body") }
    public var _view: AnyView { AnyView(DesktopWindow(title: title, content: content)) }
}

private struct DesktopWindow<Content: View>: View {
    let title: Text?
    let content: Content
    @Environment(\.self) private var environment: EnvironmentValues
    @Owned({ $0.environment.session.openWindow($0.environment.windowOptions) }) private var host: WindowHost

    var body: some View {
        host.configure(title: title?.plainString(in: environment), options: environment.windowOptions)
        return SurfaceView(host.surface, content: content)
    }
}
