import CasementGraphics

/// Hears what happens to a window. Every call comes from `XConnection.drainEvents()`.
@MainActor
package protocol XWindowDelegate: AnyObject {
    func window(_ window: XWindow, didReceive event: InputEvent)
    /// Something other than `resize(width:height:)` has changed the size. A burst of changes makes one call.
    func windowDidResize(_ window: XWindow)
    /// The user wants the window closed. It stays until `close()`.
    func windowWasAskedToClose(_ window: XWindow)
    /// The text that the next key would go to, if any.
    func textInputContext(in window: XWindow) -> TextInputContext?
    func windowMayHaveMoved(_ window: XWindow)
    func windowWasUnmapped(_ window: XWindow)
    func windowWorkAreaInsetsDidChange(_ window: XWindow)
}

extension XWindowDelegate {
    package func textInputContext(in window: XWindow) -> TextInputContext? { nil }
    package func windowMayHaveMoved(_ window: XWindow) {}
    package func windowWasUnmapped(_ window: XWindow) {}
}

/// The work that a window has done so far.
package struct PaintStatistics: Equatable, Sendable {
    /// Lists that reached the back buffer, whether or not they changed it.
    package var framesPresented: Int = 0
    /// An item counts once for each damaged rectangle that it was drawn in.
    package var itemsPainted: Int = 0
    package var pixelsPainted: Int = 0
    /// Pixels that were moved by scrolling instead of being painted.
    package var pixelsScrolled: Int = 0
    package var exposesServed: Int = 0
}
