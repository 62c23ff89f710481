import CasementX11

/// Joins one surface of views to one X window.
@MainActor package final class WindowHost: XWindowDelegate {
    package let surface: Surface
    package let window: XWindow
    package let popups: PopupHost
    package private(set) var isClosed: Bool = false
    package private(set) var hasFocus: Bool = false
    /// Set when the window opens or is brought to the front, for a test that stands in for the window manager.
    package var wantsFocus: Bool = true
    var inspector: Inspector?
    var onCloseRequest: () -> Void = {}
    var onFocusChange: () -> Void = {}
    /// What the screen adds to the window's own safe area, with `leading` as the left.
    package var displayInsets: EdgeInsets {
        didSet { applyGeometry() }
    }

    private var sceneTitle: String?
    private var options: WindowOptions
    private var isShown: Bool = false
    private var minimumPixels: (width: Int, height: Int) = (1, 1)
    private var maximumPixels: (width: Int, height: Int) = (.max, .max)

    init(connection: XConnection, surface: Surface, options: WindowOptions) {
        self.surface = surface
        self.options = options
        displayInsets = options.isOnDesktop ? .ofDisplay : EdgeInsets()
        let (width, height) = Self.pixels(of: options.defaultSize, scale: surface.traits.scale)
        let name = Self.programName
        window = XWindow(
            connection: connection,
            configuration: XWindow.Configuration(
                width: width, height: height, title: name, applicationName: name.lowercased(), applicationClass: name,
                icon: options.isOnDesktop ? (surface.traits.imageSource as? ImageLibrary)?.applicationIcon : nil))
        popups = PopupHost(parent: window, surface: surface, isOnDesktop: options.isOnDesktop)
        window.delegate = self
        window.dropReceiver = surface.drops
        if options.isOnDesktop { surface.drops.beginDrag = { [weak window] in window?.beginDrag(of: $0) } }
        applyGeometry()
    }

    package var title: String? { surface.title ?? sceneTitle }

    private static let programName: String =
        CommandLine.arguments.first?.split(separator: "/").last.map(String.init) ?? "Casement"

    private static func pixels(of size: CGSize, scale: CGFloat, roundingUp: Bool = false) -> (width: Int, height: Int) {
        let bias: CGFloat = roundingUp ? 0.499 : 0
        return (
            max(1, PixelRect.nearest(size.width * scale + bias)), max(1, PixelRect.nearest(size.height * scale + bias))
        )
    }

    package func configure(title: String?, options: WindowOptions? = nil) {
        sceneTitle = title
        self.options = options ?? self.options
        applyGeometry()
    }

    func activate() {
        wantsFocus = true
        if options.isOnDesktop { window.activate() }
    }

    /// The nearest size in points that the user could give the window.
    package func allowedSize(nearest size: CGSize) -> CGSize {
        guard !options.hasExactSize else { return size }
        let (width, height) = Self.pixels(of: size, scale: surface.traits.scale)
        return PixelRect(
            width: max(minimumPixels.width, min(width, maximumPixels.width)),
            height: max(minimumPixels.height, min(height, maximumPixels.height))
        ).points(scale: surface.traits.scale).size
    }

    /// In points.
    package func resize(to size: CGSize) {
        let (width, height) = Self.pixels(of: size, scale: surface.traits.scale)
        window.resize(width: width, height: height)
        applyGeometry()
        // At a fractional scale, a test's size need not be whole pixels.
        if options.hasExactSize { surface.size = size }
    }

    /// Keeps the window's size in points when the scale changes.
    func apply(_ traits: Surface.Traits) {
        let (size, oldScale) = (surface.size, surface.traits.scale)
        surface.traits = traits
        if traits.scale != oldScale { resize(to: size) }
    }

    private func applyGeometry() {
        guard !options.hasExactSize else {
            if surface.size == .zero { surface.size = options.defaultSize }
            surface.root.safeArea = options.safeArea.union(displayInsets)
            return
        }
        let scale = surface.traits.scale
        surface.size = PixelRect(width: window.width, height: window.height).points(scale: scale).size
        surface.root.safeArea = options.safeArea.union(displayInsets).union(
            EdgeInsets(window.workAreaInsets, scale: scale))
    }

    /// Lets the server get ready for the first frame while its views are built.
    func prepareToOpen() {
        if options.isOnDesktop, !options.opensAtIdealSize { window.prepare() }
    }

    /// Paints what has changed, and the first time puts the window on the screen.
    func present() {
        guard !isClosed else { return }
        window.title = title ?? Self.programName
        presentContent()
        popups.present()
        guard options.isOnDesktop else { return }
        window.setPointerShape(surface.pointerShape)
        // Connecting to an input method takes a while, and must not hold up the first frame.
        if window.isVisible { window.updateTextInput() }
    }

    private func presentContent() {
        let isOpening = !options.hasExactSize && !isShown
        if isOpening {
            if options.opensAtIdealSize {
                resize(to: surface.root.windowSize(fitting: .unspecified))
            }
            applySizeLimits()
            surface.graph.update()
        }
        guard var list = surface.displayListIfChanged() else { return }
        inspector?.mark(&list, of: self)
        window.present(list)
        if isOpening {
            isShown = true
            if options.isOnDesktop { window.show() }
        } else if isShown {
            applySizeLimits()
        }
    }

    /// Tells the window manager what the content can take, and follows when that leaves the present size out.
    private func applySizeLimits() {
        let scale = surface.traits.scale
        let least = Self.pixels(of: surface.root.minimumSize, scale: scale, roundingUp: true)
        let follows = options.resizability.followsMaximum
        let most =
            follows
            ? Self.pixels(of: surface.root.maximumSize, scale: scale, roundingUp: true) : (width: .max, height: .max)
        window.setSizeLimits(min: least, max: (max(most.width, least.width), max(most.height, least.height)))
        // Only when the limits change: a tiling window manager may insist on a size outside them.
        guard least != minimumPixels || most != maximumPixels else { return }
        (minimumPixels, maximumPixels) = (least, most)
        let size = (max(least.width, min(window.width, most.width)), max(least.height, min(window.height, most.height)))
        guard size != (window.width, window.height) else { return }
        window.resize(width: size.0, height: size.1)
        applyGeometry()
        surface.graph.afterLayout {}
    }

    package func close() {
        isClosed = true
        inspector?.windowDidClose(self)
        popups.close()
        window.close()
    }

    // MARK: What the X window reports

    package func window(_ window: XWindow, didReceive event: InputEvent) {
        if inspector?.take(event, in: self) == true { return }
        surface.handle(event)
        guard case .focusChanged(let isFocused) = event else { return }
        hasFocus = isFocused
        onFocusChange()
    }

    package func textInputContext(in window: XWindow) -> TextInputContext? {
        surface.graph.update()
        return surface.textInputContext
    }

    package func windowDidResize(_ window: XWindow) { applyGeometry() }
    package func windowWorkAreaInsetsDidChange(_ window: XWindow) { applyGeometry() }
    package func windowWasAskedToClose(_ window: XWindow) { onCloseRequest() }
    package func windowMayHaveMoved(_ window: XWindow) { popups.parentMayHaveMoved() }
    package func windowWasUnmapped(_ window: XWindow) { surface.popups.dismissAll() }
}
