import CXft
import CasementGraphics
import CasementHeadless
import TestSupport
import Testing

@testable import CasementX11

/// A server of its own, 640 by 480, with one red window, and a second client to look at it from outside.
@MainActor final class Desktop: XWindowDelegate {
    let server: HeadlessServer
    let connection: XConnection
    let outsider: XServer
    let window: XWindow
    var input: [InputEvent] = []
    var news: [String] = []
    private var programs: [Program] = []

    init() throws {
        server = try HeadlessServer(width: 640, height: 480)
        connection = try XConnection(displayName: server.displayName)
        outsider = try #require(XServer(displayName: server.displayName))
        window = XWindow(
            connection: connection,
            configuration: .init(width: 200, height: 100, title: "Café ☕", applicationName: "a", applicationClass: "B"))
        window.delegate = self
        paint(.red)
    }

    isolated deinit { window.close() }

    func window(_: XWindow, didReceive event: InputEvent) { input.append(event) }
    func windowDidResize(_: XWindow) { news.append("\(window.width)x\(window.height)") }
    func windowWasAskedToClose(_: XWindow) { news.append("close") }
    func windowVisibilityDidChange(_: XWindow) { news.append(window.isVisible ? "shown" : "hidden") }
    func windowWorkAreaInsetsDidChange(_: XWindow) { news.append("insets") }

    func paint(_ color: RGBA) { window.present(DisplayList(background: color)) }

    func show() throws {
        window.show()
        try wait { window.isVisible }
        settle()
        news = []
    }

    /// Lets both clients' requests take effect, and handles the events that they caused.
    func settle() {
        XSync(outsider.display, False)
        connection.sync()
        connection.drainEvents()
        connection.sync()
    }

    /// It does not suspend, so no other test takes a turn and none of the connection's timers fires.
    func wait(line: Int = #line, until condition: () throws -> Bool) throws {
        for _ in 0..<12_000 {
            if try condition() { return }
            usleep(10000)
            settle()
        }
        try #require(Bool(false), "The condition on line \(line) never held.")
    }

    /// What the screen shows at a point of the window.
    func screenPixel(_ x: Int32, _ y: Int32) throws -> UInt {
        let image = try #require(XGetImage(outsider.display, window.id, x, y, 1, 1, 0xFFFFFF, ZPixmap))
        defer { _ = image.pointee.f.destroy_image(image) }
        return image.pointee.f.get_pixel(image, 0, 0)
    }

    /// Sends the window a message of the window manager's protocols.
    func send(_ name: Atoms.Name, value: Int = 0) {
        var event = XEvent()
        (event.type, event.xclient.window, event.xclient.format) = (ClientMessage, window.id, 32)
        event.xclient.message_type = outsider.atoms[.protocols]
        event.xclient.data.l = (Int(outsider.atoms[name]), 0, value, 0, 0)
        XSendEvent(outsider.display, window.id, False, 0, &event)
    }

    @discardableResult func launch(_ command: [String]) throws -> Program {
        programs.append(try Program(command, environment: ["DISPLAY": server.displayName]))
        return programs[programs.count - 1]
    }

    /// Runs a command to its end, handles the events that it caused, and returns what it printed.
    @discardableResult func run(_ command: String) throws -> String {
        defer { settle() }
        return String(decoding: try launch(["sh", "-c", command]).finish(), as: UTF8.self)
    }
}
