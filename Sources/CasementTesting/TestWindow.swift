@_exported import Casement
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

    let test: TestSession
    let host: WindowHost

    package var session: Session { test.session }
    var time: Box<Double> { test.time }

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
        test = try TestSession(scale: scale, font: font)
        var options = WindowOptions()
        (options.defaultSize, options.isOnDesktop) = (CGSize(width: width, height: height), false)
        host = test.session.openWindow(options)
        host.displayInsets = safeArea
        test.mount(SurfaceView(host.surface, content: Root(content: content)))
    }

    init(_ host: WindowHost, in test: TestSession) { (self.host, self.test) = (host, test) }

    static func validate(_ size: CGSize, scale: CGFloat) throws {
        let limit = CGFloat(XWindow.sideLimits.upperBound)
        guard scale > 0, [size.width, size.height].allSatisfy({ $0 > 0 && $0 * scale <= limit }) else {
            throw TestFailure(
                "A window of \(size.width) × \(size.height) at scale \(scale) is not between 1 and \(Int(limit)) pixels a side."
            )
        }
    }

    /// The window's pixels, with any open popups over them.
    public func snapshot() throws -> Snapshot {
        try requireOpen()
        return Snapshot(picture())
    }

    func refresh() { test.refresh() }

    /// Brings the window up to date, and throws if it has closed.
    func requireOpen() throws {
        refresh()
        guard !host.isClosed else { throw TestFailure("The window \(host.window.title.quoted) has closed.") }
    }
}

/// Runs the test's closure as a body, so that observable objects that it reads update the window.
private struct Root<Content: View>: View {
    let content: () -> Content

    var body: some View { content() }
}

/// Why a call on a `TestWindow` could not do what was asked.
public struct TestFailure: LocalizedError, CustomStringConvertible {
    public let description: String
    public var errorDescription: String? { description }

    init(_ description: String) { self.description = description }
}
