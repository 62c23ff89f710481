/// A part of an app that the desktop shows: a window.
@MainActor @preconcurrency public protocol Scene {
    associatedtype Body: Scene

    @SceneBuilder var body: Body { get }

    /// The scene as a view, whose place in the app's tree gives it state and an environment.
    var _view: AnyView { get }
}

extension Scene {
    public var _view: AnyView { AnyView(SceneView(scene: Linked(self))) }
}

extension Never: Scene {}

private struct SceneView<S: Scene>: View {
    let scene: Linked<S>

    var body: some View { scene.value.body._view }
}

/// Makes a scene from the statements of a closure.
@resultBuilder public struct SceneBuilder {
    public static func buildBlock<Content: Scene>(_ content: Content) -> Content { content }
}

/// A scene that is given as a view.
private struct ViewScene: Scene {
    let _view: AnyView

    var body: Never { fatalError("a modified scene has no body") }
}

/// How the user may resize a window.
public struct WindowResizability: Equatable, Sendable {
    let followsMaximum: Bool

    public static let automatic: WindowResizability = contentMinSize
    /// No smaller than the content can be.
    public static let contentMinSize: WindowResizability = WindowResizability(followsMaximum: false)
    /// No smaller and no larger than the content can be.
    public static let contentSize: WindowResizability = WindowResizability(followsMaximum: true)
}

extension Scene {
    /// The size that the window opens with, unless its content needs more.
    public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene {
        let usual = WindowOptions().defaultSize
        let size = CGSize(
            width: width.finite(in: "defaultSize", else: usual.width),
            height: height.finite(in: "defaultSize", else: usual.height))
        return environment(\.windowOptions.defaultSize, size)
    }

    public func defaultSize(_ size: CGSize) -> some Scene { defaultSize(width: size.width, height: size.height) }

    public func windowResizability(_ resizability: WindowResizability) -> some Scene {
        environment(\.windowOptions.resizability, resizability)
    }

    /// Keeps content away from the window's edges, as a kiosk's bezel or a television's overscan needs.
    ///
    /// This is Casement's own. `leading` is the left in every language, since the insets belong to the screen.
    public func windowSafeArea(_ insets: EdgeInsets) -> some Scene {
        environment(\.windowOptions.safeArea, insets.finite(in: "windowSafeArea"))
    }

    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some Scene {
        ViewScene(_view: AnyView(_view.environment(keyPath, value)))
    }

    public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some Scene {
        ViewScene(_view: AnyView(_view.environment(object)))
    }
}
