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
        /// Nil for a caret that stays on.
        package var caretBlinkTime: Double? = 1.2

        package init(textEngine: any TextEngine, imageSource: any ImageSource) {
            self.textEngine = textEngine
            self.imageSource = imageSource
        }
    }

    package let root: RootNode
    package unowned let graph: ViewGraph
    let stack: StackNode = StackNode(form: .implicit)
    let pointer: PointerRouter
    let focus: FocusManager
    package let drops: DropRouter
    /// Those of the top-level window, which its popups share.
    package let popups: PopupStack
    /// The popup that this is the surface of.
    weak var popup: Popup?
    /// How many clicks and keys there have been. A tooltip that is about to show gives way to one.
    var interruptions: Int = 0
    /// Each is made when something is first lent to it, so that a window with no bar or dialog pays nothing.
    var layers: [Layer: (outlet: Outlet, view: AnyView)] = [:]
    var attachments: [ObjectIdentifier: AnyObject] = [:]
    weak var element: _Element?
    /// What the views would like the window to be called.
    package var title: String?
    /// Read by the view that sets up the window's environment.
    private let environmentDependency: Dependency = Dependency()
    /// That of the graph when the pointer last looked at what is under it.
    private var hoveredVersion: Int = -1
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

    package convenience init(graph: ViewGraph, traits: Traits) {
        self.init(graph: graph, traits: traits, popups: PopupStack())
        popups.base = self
    }

    init(graph: ViewGraph, traits: Traits, popups: PopupStack) {
        self.popups = popups
        self.graph = graph
        self.traits = traits
        root = RootNode(child: stack)
        pointer = PointerRouter(root: root, clock: graph.clock)
        focus = FocusManager(root: root)
        drops = DropRouter(root: root)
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
        background = (popup == nil ? Theme.window : Theme.popup).rgba(in: environment)
        root.setNeedsDisplay()
    }

    func trackEnvironment() { environmentDependency.wasRead() }

    func layOut(run: AnimationRun?, mayAnimate: Bool) {
        popup?.fit()
        guard root.needsLayout else { return }
        graph.version += 1
        let before = mayAnimate || (root.isAnimating && root.hasLayoutChanges) ? FrameSnapshot(of: root) : nil
        root.layOut()
        before?.animate(with: run)
        root.layOut()
    }

    func didUpdate() {
        popup?.fit()
        if let popup, popup.anchorNode?.isShown != true { popups.dismiss { $0 === popup } }
        focus.didUpdate(isSettled: graph.inbox.isEmpty)
        // With no window manager, every window counts as active.
        if graph.surfaces.last(where: { $0.popup == nil && $0.focus.isWindowActive }) === self {
            graph.focusedValues.update(from: self)
        }
        if exchange(&hoveredVersion, with: graph.version) != graph.version { pointer.updateHover() }
    }

    /// What the window shows now; nil if that has not changed since it was last asked.
    package func displayListIfChanged() -> DisplayList? {
        root.needsDisplay ? root.record(background: background) : nil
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
