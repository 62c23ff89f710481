/// The views of one window: their layout, their input and what they show. It knows nothing of X11.
@MainActor package final class Surface {
    /// What the desktop decides for the views in a window.
    package struct Traits {
        package var textEngine: any TextEngine
        package var imageSource: any ImageSource
        package var scale: CGFloat = 1
        package var colorScheme: ColorScheme = .light
        package var layoutDirection: LayoutDirection = .leftToRight
        package var multiClickInterval: Double = 0.4

        package init(textEngine: any TextEngine, imageSource: any ImageSource) {
            self.textEngine = textEngine
            self.imageSource = imageSource
        }
    }

    package let root: RootNode
    package unowned let graph: ViewGraph
    let stack: StackNode = StackNode(form: .implicit)
    private let pointer: PointerRouter
    /// Read by the view that sets up the window's environment.
    private let environmentDependency: Dependency = Dependency()
    private var background: RGBA = .white

    package var traits: Traits {
        didSet { applyTraits() }
    }

    /// In points.
    package var size: CGSize {
        get { root.windowSize }
        set {
            let old = sizeClasses
            root.windowSize = newValue
            if sizeClasses != old { environmentDependency.didChange() }
        }
    }

    /// What `preferredColorScheme` modifiers ask for, outermost last.
    var preferredSchemes: [(owner: ObjectIdentifier, scheme: ColorScheme)] = [] {
        didSet { environmentDependency.didChange() }
    }

    package init(graph: ViewGraph, traits: Traits) {
        self.graph = graph
        self.traits = traits
        root = RootNode(child: stack)
        pointer = PointerRouter(root: root, clock: graph.clock)
        applyTraits()
    }

    private func applyTraits() {
        (root.scale, pointer.multiClickInterval) = (traits.scale, traits.multiClickInterval)
        environmentDependency.didChange()
    }

    private var sizeClasses: (horizontal: UserInterfaceSizeClass, vertical: UserInterfaceSizeClass) {
        (size.width < 600 ? .compact : .regular, size.height < 480 ? .compact : .regular)
    }

    /// Puts what depends on the window into the environment of its views.
    func prepare(_ environment: inout EnvironmentValues) {
        (environment.common.textEngine, environment.common.imageSource) = (traits.textEngine, traits.imageSource)
        (environment.displayScale, environment.layoutDirection) = (traits.scale, traits.layoutDirection)
        environment.colorScheme = preferredSchemes.last?.scheme ?? traits.colorScheme
        (environment.horizontalSizeClass, environment.verticalSizeClass) = sizeClasses
        environment.surface = self
        background = Theme.window.rgba(in: environment)
        root.setNeedsDisplay()
    }

    func trackEnvironment() { environmentDependency.wasRead() }

    func layOut(run: AnimationRun?, mayAnimate: Bool) {
        guard root.needsLayout else { return }
        let before = mayAnimate || (root.isAnimating && root.hasLayoutChanges) ? FrameSnapshot(of: root) : nil
        root.layOut()
        before?.animate(with: run)
        root.layOut()
    }

    func didUpdate() { pointer.updateHover() }

    /// What the window shows now; nil if that has not changed since it was last asked.
    package func displayListIfChanged() -> DisplayList? {
        root.needsDisplay ? root.record(background: background) : nil
    }

    /// Takes an event. The views are brought up to date first, so that it meets what the user would see.
    package func handle(_ event: InputEvent) {
        func point(_ state: PointerState) -> CGPoint {
            CGPoint(x: state.position.x / traits.scale, y: state.position.y / traits.scale)
        }
        switch event {
        case .pointerMoved(let state): pointer.move(to: point(state))
        case .pointerExited: pointer.move(to: nil)
        case .scroll(let notches, let state): pointer.scroll(by: notches, at: point(state), modifiers: state.modifiers)
        case .pointerDown(.primary, let state):
            graph.update()
            pointer.press(at: point(state), modifiers: state.modifiers)
        case .pointerUp(.primary, let state): pointer.release(at: point(state))
        case .pointerDown, .pointerUp, .focusChanged: break
        }
    }
}

extension EnvironmentValues {
    private struct SurfaceKey: EnvironmentKey {
        static var defaultValue: SurfaceKey { SurfaceKey() }

        weak var surface: Surface?
    }

    /// That of the window that the view is in.
    package fileprivate(set) var surface: Surface? {
        get { self[SurfaceKey.self].surface }
        set { self[SurfaceKey.self] = SurfaceKey(surface: newValue) }
    }
}
