/// A part of an app that the desktop shows: a window.
@MainActor @preconcurrency public protocol Scene {
    associatedtype Body: Scene

    @SceneBuilder var body: Body { get }

    /// The scene as a view, whose place in the app's tree gives it state and an environment.
    var _view: AnyView { get }
}

extension Scene {
    public var _view: AnyView { AnyView(LinkedBody(self) { $0.body._view }) }
}

public typealias SceneBuilder = _PartsBuilder<any Scene>
public typealias _SceneParts = _Parts<any Scene>

extension _Parts: Scene where Kind == any Scene {}

extension _PartsBuilder where Kind == any Scene {
    @MainActor public static func buildExpression(_ scene: some Scene) -> Parts { Parts(scene._view) }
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
            width: width.checked("defaultSize", as: .size, else: usual.width),
            height: height.checked("defaultSize", as: .size, else: usual.height))
        return _SceneParts(
            _view.changingEnvironment(with: size) {
                $0.windowOptions.defaultSize = $1
                $0.windowOptions.hasOwnSize = true
            })
    }

    public func defaultSize(_ size: CGSize) -> some Scene { defaultSize(width: size.width, height: size.height) }

    /// Sets how far the user may resize the scene's windows.
    public func windowResizability(_ resizability: WindowResizability) -> some Scene {
        environment(\.windowOptions.resizability, resizability)
    }

    /// Keeps content away from the window's edges, as a kiosk's bezel or a television's overscan needs.
    ///
    /// This is Casement's own. `leading` is the left in every language, since the insets belong to the screen.
    public func windowSafeArea(_ insets: EdgeInsets) -> some Scene {
        environment(\.windowOptions.safeArea, insets.checked("windowSafeArea"))
    }

    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some Scene {
        _SceneParts(_view.environment(keyPath, value))
    }

    public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some Scene {
        _SceneParts(_view.environment(object))
    }

    /// Makes an object available to descendants by its type.
    public func environmentObject(_ object: some ObservableObject) -> some Scene {
        _SceneParts(_view.environmentObject(object))
    }

    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
    ) -> some Scene {
        _SceneParts(_view.onChange(of: value, initial: initial, action))
    }

    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene
    {
        _SceneParts(_view.onChange(of: value, initial: initial, action))
    }

    @_disfavoredOverload
    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some Scene {
        _SceneParts(_view.onChange(of: value, perform: action))
    }

    /// Gives the scene's windows a menu bar.
    public func commands(@CommandsBuilder content: () -> some Commands) -> some Scene {
        _SceneParts(_view.modifier(CommandsProvider(commands: content()._view)))
    }
}
