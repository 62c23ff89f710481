import CasementX11

/// Gives the open popups of one top-level window their X windows, and holds the grab for as long as one needs it.
@MainActor package final class PopupHost: PopupScreen {
    /// A window that is not on the desktop is at the top left of a monitor of at least this many points.
    private static var imaginaryMonitor: CGSize { CGSize(width: 1600, height: 1000) }
    /// The window manager may still hold the click or the key that opened a menu. It gets a second to let go.
    private static var grabAttemptLimit: Int { 20 }
    private static var grabRetryInterval: Double { 0.05 }

    /// Back to front.
    package private(set) var shown: [(popup: Popup, window: XWindow)] = []
    private let parent: XWindow
    private let surface: Surface
    private let isOnDesktop: Bool
    /// Where the parent was on the screen when the first of the open popups appeared.
    private var knownOrigin: PixelPoint?
    private var failedGrabs: Int = 0
    private var grabRetry: FrameClock.Timer?

    init(parent: XWindow, surface: Surface, isOnDesktop: Bool) {
        (self.parent, self.surface, self.isOnDesktop) = (parent, surface, isOnDesktop)
        surface.popups.screen = self
    }

    private var origin: PixelPoint {
        let origin = knownOrigin ?? (isOnDesktop ? parent.readOrigin() : .zero)
        knownOrigin = origin
        return origin
    }

    package func room(around rect: PixelRect) -> PixelRect {
        guard isOnDesktop else {
            let monitor = PixelRect(rounding: .zero, Self.imaginaryMonitor, scale: surface.traits.scale)
            return monitor.union(PixelRect(width: parent.width, height: parent.height))
        }
        let room = parent.connection.freeArea(around: rect.offsetBy(dx: origin.x, dy: origin.y))
        return room.offsetBy(dx: -origin.x, dy: -origin.y)
    }

    /// Makes the X windows and the grab agree with the popups that are open, and paints.
    func present() {
        let open = surface.popups.open.filter { !$0.frame.isEmpty }
        guard !open.isEmpty || !shown.isEmpty else {
            knownOrigin = nil
            return
        }
        for (popup, window) in shown where !open.contains(where: { $0 === popup }) { window.close() }
        shown = open.map { popup in
            let known = shown.first { $0.popup === popup }?.window
            let window = known ?? XWindow(popupOf: parent, role: popup.kind.takesInput ? .menu : .tooltip)
            window.place(at: popup.frame.offsetBy(dx: origin.x, dy: origin.y))
            if let list = popup.surface.displayListIfChanged() { window.present(list) }
            if known == nil, isOnDesktop { window.show() }
            return (popup, window)
        }
        if isOnDesktop { updateGrab() }
    }

    func parentMayHaveMoved() {
        if isOnDesktop, let knownOrigin, parent.readOrigin() != knownOrigin { surface.popups.dismissAll() }
    }

    func close() {
        surface.popups.dismissAll()
        present()
    }

    private func updateGrab() {
        guard shown.contains(where: \.popup.kind.takesInput) else {
            (failedGrabs, grabRetry) = (0, nil)
            return parent.releaseInput()
        }
        guard grabRetry == nil, !parent.grabInput() else { return }
        failedGrabs += 1
        grabRetry = surface.graph.clock.timer(after: Self.grabRetryInterval) { [weak self] in
            guard let self else { return }
            grabRetry = nil
            // Without the grab, no click outside could close the menu.
            if failedGrabs >= Self.grabAttemptLimit { surface.popups.dismissAll() }
        }
    }
}
