@_exported import Casement
import CasementHeadless
import CasementText
import CasementX11

/// A real window on a private X server, which a test can measure, click and photograph.
///
/// Every call returns with the window laid out and painted. The server starts on first use and ends with the process.
@MainActor public final class TestWindow {
    /// The fonts that a test can pin. Neither depends on the user's settings.
    public enum Font: Hashable, Sendable {
        case dejaVuSans
        /// Every character is a box one em wide, with an ascent of 0.8 em and a descent of 0.2 em.
        case boxes
    }

    private static var connection: XConnection?
    private static var traitsByFont: [Font: DesktopTraits] = [:]

    /// What the window's views copy to and paste from. No other window or program shares them.
    public let pasteboard: Pasteboard = Pasteboard()
    public let primaryPasteboard: Pasteboard = Pasteboard()

    let session: Session
    let host: WindowHost
    /// The toolkit's clock, in seconds.
    let time: Box<Double>

    /// Opens a window of exactly this size in points.
    ///
    /// - Parameters:
    ///   - scale: Device pixels to the point.
    ///   - safeArea: The window's insets, with `leading` as the left.
    /// - Throws: If the size or the scale is out of range, or Xvfb cannot be started.
    public init<Content: View>(
        width: CGFloat, height: CGFloat, scale: CGFloat = 1, safeArea: EdgeInsets = EdgeInsets(),
        font: Font = .dejaVuSans,
        @ViewBuilder content: @escaping () -> Content
    ) throws {
        try Self.validate(CGSize(width: width, height: height), scale: scale)
        let connection = try Self.connection ?? XConnection(displayName: HeadlessServer.displayName())
        Self.connection = connection
        var traits = Self.traitsByFont[font] ?? DesktopTraits(font: font == .boxes ? .boxes : .pinned, on: connection)
        Self.traitsByFont[font] = traits
        traits.surface.scale = scale

        let time = Box(0.0)
        self.time = time
        session = Session(connection: connection, clock: FrameClock(startingAt: Date()) { time.value }, traits: traits)
        var options = WindowOptions()
        (options.defaultSize, options.safeArea, options.isOnDesktop) = (
            CGSize(width: width, height: height), safeArea, false
        )
        host = session.openWindow(options)
        session.mount(
            SurfaceView(host.surface, content: Root(content: content))
                .environment(\.settingsStore, SettingsStore(url: nil))
                .changingEnvironment(with: (pasteboard, primaryPasteboard)) {
                    ($0.pasteboard, $0.primaryPasteboard) = $1
                })
        refresh()
    }

    isolated deinit { session.unmount() }

    private static func validate(_ size: CGSize, scale: CGFloat) throws {
        let limit = CGFloat(XWindow.sideLimits.upperBound)
        guard scale > 0, [size.width, size.height].allSatisfy({ $0 > 0 && $0 * scale <= limit }) else {
            throw TestFailure(
                "A window of \(size.width) × \(size.height) at scale \(scale) is not between 1 and \(Int(limit)) pixels a side."
            )
        }
    }

    public func resize(width: CGFloat, height: CGFloat) throws {
        try Self.validate(CGSize(width: width, height: height), scale: host.surface.traits.scale)
        host.resize(to: CGSize(width: width, height: height))
        refresh()
    }

    /// The window's pixels, with any open popups over them.
    public func snapshot() throws -> Snapshot {
        refresh()
        return Snapshot(picture())
    }

    /// Applies whatever the test has changed from outside, and paints.
    func refresh() {
        session.connection.drainEvents()
        session.makeFrame()
        session.connection.flush()
    }
}

/// Runs the test's closure as a body, so that observable objects that it reads update the window.
private struct Root<Content: View>: View {
    let content: () -> Content

    var body: some View { content() }
}

/// Why a call on a `TestWindow` could not do what was asked.
public struct TestFailure: Error, CustomStringConvertible {
    public let description: String

    init(_ description: String) { self.description = description }
}
