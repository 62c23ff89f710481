/// What a desktop knows about the window, and what it can change.
extension TestWindow {
    /// What the window is called: by `navigationTitle`, or else by its scene.
    public var title: String? {
        refresh()
        return host.title
    }

    /// In points.
    public var size: CGSize {
        refresh()
        return host.surface.size
    }

    /// Changes the size in points. A `TestApp`'s window stops at the limits of its content, as it does for a user.
    public func resize(width: CGFloat, height: CGFloat) throws {
        try requireOpen()
        try Self.validate(CGSize(width: width, height: height), scale: scale)
        host.resize(to: host.allowedSize(nearest: CGSize(width: width, height: height)))
        refresh()
    }

    /// Device pixels to the point.
    public var scale: CGFloat { host.surface.traits.scale }

    /// Changes the desktop's scale. Windows keep their sizes in points.
    public func setScale(_ scale: CGFloat) throws {
        try Self.validate(size, scale: scale)
        change { $0.scale = scale }
    }

    /// The desktop's scheme, which `preferredColorScheme` overrides. It is light at first.
    public var colorScheme: ColorScheme {
        get { host.surface.traits.colorScheme }
        set { change { $0.colorScheme = newValue } }
    }

    /// The direction of the user's language. It is left to right at first.
    public var layoutDirection: LayoutDirection {
        get { host.surface.traits.layoutDirection }
        set { change { $0.layoutDirection = newValue } }
    }

    /// The insets that the screen gives the window, with `leading` as the left.
    public var safeArea: EdgeInsets {
        get { host.displayInsets }
        set {
            host.displayInsets = newValue.checked("safeArea")
            refresh()
        }
    }

    /// The links that the views have asked the desktop to open, in order. No program is started for them.
    public var openedURLs: [URL] { test.openedURLs.value }

    /// What the views copy to and paste from. No other test or program shares it.
    public var pasteboard: Pasteboard { test.pasteboard }
    /// What the views put selected text on, and the middle button pastes from.
    public var primaryPasteboard: Pasteboard { test.primaryPasteboard }

    /// False once a `TestApp`'s window has closed.
    public var isOpen: Bool {
        refresh()
        return !host.isClosed
    }

    /// Whether this is the one window of a `TestApp` that the user is working in.
    public var isActive: Bool { isOpen && host.hasFocus }

    /// Says whether this is the window that the user is working in, which it is at first.
    public func setActive(_ isActive: Bool) {
        if isActive { test.focus(host) }
        send(.focusChanged(isFocused: isActive))
    }

    /// Presses the close button of a `TestApp`'s window.
    public func close() throws {
        try requireOpen()
        guard test.managesFocus else { throw TestFailure("Only a window of a TestApp can be closed.") }
        host.windowWasAskedToClose(host.window)
        refresh()
    }

    private func change(_ edit: (inout Surface.Traits) -> Void) {
        edit(&session.traits.surface)
        refresh()
    }
}
