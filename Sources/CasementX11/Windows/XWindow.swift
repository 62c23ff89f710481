internal import CXft
import CasementGraphics

/// A top-level window that shows display lists. Sizes are in pixels.
///
/// One that is never shown still paints, at any size, which is all that a test needs.
@MainActor
package final class XWindow {
    package struct Configuration {
        package var width: Int
        package var height: Int
        package var title: String
        /// With `applicationClass`, how the desktop groups windows and finds their launcher.
        package var applicationName: String
        package var applicationClass: String
        /// Up to 240 pixels square, so that it fits in one request.
        package var icon: Bitmap?

        package init(
            width: Int, height: Int, title: String = "", applicationName: String = "casement",
            applicationClass: String = "Casement", icon: Bitmap? = nil
        ) {
            (self.width, self.height, self.title, self.icon) = (width, height, title, icon)
            (self.applicationName, self.applicationClass) = (applicationName, applicationClass)
        }
    }

    /// Widths and heights are kept within this range.
    package nonisolated static let sideLimits: ClosedRange<Int> = 1...16384

    package weak var delegate: (any XWindowDelegate)?
    package weak var dropReceiver: (any DropReceiver)?
    package internal(set) var width: Int
    package internal(set) var height: Int
    /// Whether the window is mapped and not wholly covered.
    package internal(set) var isVisible: Bool = false
    /// Zero unless the window covers its whole monitor without being full-screen.
    package internal(set) var workAreaInsets: WorkAreaInsets = .zero

    package let connection: XConnection
    let server: XServer
    let id: Window
    var properties: WindowProperties
    let presenter: FramePresenter
    let keyboard: WindowKeyboard
    var pointerShape: PointerShape = .arrow
    var incomingDrag: IncomingDrag?
    var outgoingDrag: OutgoingDrag?
    var selectedEvents: Int = XWindow.windowEvents | XWindow.corePointerEvents {
        didSet { if selectedEvents != oldValue { XSelectInput(server.display, id, selectedEvents) } }
    }
    var backlog: EventBacklog = EventBacklog()
    var needsWorkAreaCheck: Bool = false
    /// Where a popup has been put on the screen.
    var placedOrigin: PixelPoint = .zero
    var holdsGrab: Bool = false
    /// The serial number of the last request to resize: the server's reports from before it are out of date.
    private(set) var resizeSerial: UInt = 0
    var isClosed: Bool = false

    package init(connection: XConnection, configuration: Configuration) {
        self.connection = connection
        server = connection.server
        (width, height) = (Self.sideLimits.clamp(configuration.width), Self.sideLimits.clamp(configuration.height))
        // With no background and this gravity, the server neither clears nor discards pixels on a resize.
        var attributes = XSetWindowAttributes()
        attributes.bit_gravity = NorthWestGravity
        attributes.event_mask = selectedEvents
        id = XCreateWindow(
            server.display, server.root, 0, 0, UInt32(width), UInt32(height), 0, Int32(CopyFromParent),
            UInt32(InputOutput), nil, UInt(CWBitGravity | CWEventMask), &attributes)
        properties = WindowProperties(server: server, window: id, configuration: configuration)
        presenter = FramePresenter(painter: connection.painter, window: id)
        keyboard = WindowKeyboard(window: id, connection: connection)
        connection.setWindow(self, for: id)
    }

    isolated deinit { close() }

    package var title: String {
        get { properties.title }
        set { if isOpen { properties.title = newValue } }
    }

    package var statistics: PaintStatistics { presenter.statistics }

    var isOpen: Bool { !isClosed && server.isAlive }
    var bounds: PixelRect { PixelRect(width: width, height: height) }

    /// Lets the server get ready for a first frame of the present size.
    package func prepare() {
        if isOpen { presenter.prepare(for: bounds) }
    }

    /// Puts the window on the screen. Present a frame first, and it appears with its content.
    package func show() {
        guard isOpen else { return }
        presenter.attachToScreen()
        properties.explainOpening()
        XMapWindow(server.display, id)
        server.flush()
    }

    /// Asks the window manager to bring the window to the front and give it the focus. With none, it is only raised.
    package func activate() {
        guard isOpen else { return }
        // 1 says that a program asks and not a pager. Window managers refuse what no act of the user's explains.
        server.request(.activeWindow, for: id, [1, server.lastUserTime, server.focusedWindow])
        XRaiseWindow(server.display, id)
    }

    /// Destroys the window. Afterwards it ignores every call.
    package func close() {
        if isOpen {
            keyboard.close()
            presenter.release()
            XDestroyWindow(server.display, id)
            server.flush()
        }
        (isClosed, isVisible) = (true, false)
        if server.focusedWindow == id { server.focusedWindow = 0 }
        connection.setWindow(nil, for: id)
    }

    /// Takes the new size at once. If the window manager then insists on another, the delegate hears of it.
    package func resize(width: Int, height: Int) {
        let size = (Self.sideLimits.clamp(width), Self.sideLimits.clamp(height))
        guard isOpen, size != (self.width, self.height) else { return }
        (self.width, self.height) = size
        resizeSerial = XNextRequest(server.display)
        XResizeWindow(server.display, id, UInt32(self.width), UInt32(self.height))
    }

    /// Tells the window manager which sizes the user may choose. `Int.max` is no limit.
    package func setSizeLimits(min: (width: Int, height: Int), max: (width: Int, height: Int)) {
        if isOpen { properties.sizeLimits = WindowProperties.SizeLimits(min: min, max: max) }
    }

    /// Paints whatever differs from the previous list, at the present size.
    ///
    /// While the window is hidden, or the server is behind, only the latest list is kept, and painted later.
    package func present(_ list: DisplayList) {
        if isOpen { presenter.present(list, in: bounds) }
    }

    /// The picture that the last list makes; empty if there is none. Costs a round trip.
    package func snapshot() -> Bitmap {
        (isOpen ? presenter.snapshot() : nil) ?? Bitmap(width: 0, height: 0, pixels: [])
    }
}

extension ClosedRange {
    func clamp(_ value: Bound) -> Bound { Swift.min(Swift.max(lowerBound, value), upperBound) }
}
