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
    let folder = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())")
    var input: [InputEvent] = []
    var news: [String] = []
    private var programs: [Program] = []

    init(repeatsKeys: Bool = false) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        server = try HeadlessServer(width: 640, height: 480, repeatsKeys: repeatsKeys)
        connection = try XConnection(displayName: server.displayName)
        outsider = try #require(XServer(displayName: server.displayName))
        window = XWindow(
            connection: connection,
            configuration: .init(width: 200, height: 100, title: "Café ☕", applicationName: "a", applicationClass: "B"))
        window.delegate = self
        paint(.red)
    }

    isolated deinit {
        window.close()
        try? FileManager.default.removeItem(at: folder)
    }

    func window(_: XWindow, didReceive event: InputEvent) { input.append(event) }
    func windowDidResize(_: XWindow) { news.append("\(window.width)x\(window.height)") }
    func windowWasAskedToClose(_: XWindow) { news.append("close") }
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

    /// The next event of a type that reaches the outsider.
    func nextEvent(_ type: Int32, line: Int = #line) throws -> XEvent {
        var event = XEvent()
        settle()
        try wait(line: line) { XCheckTypedEvent(outsider.display, type, &event) != 0 }
        return event
    }

    /// What the screen shows at a point of the window.
    func screenPixel(_ x: Int32, _ y: Int32, of other: Window? = nil) throws -> UInt {
        let image = try #require(XGetImage(outsider.display, other ?? window.id, x, y, 1, 1, 0xFFFFFF, ZPixmap))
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

    @discardableResult func launch(_ command: [String], environment: [String: String] = [:]) throws -> Program {
        let own = ["DISPLAY": server.displayName, "HOME": folder.path]
        programs.append(try Program(command, environment: own.merging(environment) { $1 }))
        return programs[programs.count - 1]
    }

    func startWindowManager() throws {
        let manager = try launch(["openbox", "--config-file", "/dev/null"])
        try wait {
            !outsider.words(ofProperty: outsider.atoms[.workArea], of: outsider.root).isEmpty && manager.isAsleep
        }
    }

    /// Starts a settings daemon, in place of any other.
    @discardableResult func publishSettings(_ lines: String) throws -> Program {
        let file = folder.appending(path: UUID().uuidString)
        try Data((lines + "\n").utf8).write(to: file)
        var owner: Window { XGetSelectionOwner(outsider.display, outsider.atoms[.settingsSelection]) }
        let (old, daemon) = (owner, try launch(["xsettingsd", "--config", file.path]))
        try wait { ![0, old].contains(owner) && daemon.isAsleep }
        return daemon
    }

    /// Starts the desktop tests' program, and returns its window once that shows at the top left of the screen.
    @discardableResult func openProgram(environment: [String: String] = [:]) throws -> Window {
        let own = ["CASEMENT_SCALE": "1", "XDG_CONFIG_HOME": "", "XMODIFIERS": ""]
        let program = try launch([Program.built("DesktopProgram")], environment: own.merging(environment) { $1 })
        try wait { try screenPixel(299, 319, of: outsider.root) == 0xFF0000 && program.isAsleep }
        return try #require(Window(run("xdotool search --onlyvisible --name 'Desktop test'").filter(\.isNumber)))
    }

    /// Runs a command to its end, handles the events that it caused, and returns what it printed.
    @discardableResult func run(_ command: String) throws -> String {
        defer { settle() }
        return String(decoding: try launch(["sh", "-c", command]).finish(), as: UTF8.self)
    }
}
