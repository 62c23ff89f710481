internal import CXKeyboard
internal import CXft
import CasementGraphics
import CasementText

/// A connection to an X server, which lasts as long as the process. It hands each event to the window that it is for.
@MainActor
package final class XConnection {
    /// There is no X server to connect to.
    package struct Failure: Error, CustomStringConvertible {
        /// Empty if `DISPLAY` is not set.
        package let displayName: String

        package var description: String {
            let cause =
                displayName.isEmpty
                ? "DISPLAY is not set" : "the X server at DISPLAY=\(displayName) does not answer or refuses access"
            return "Cannot open a window: \(cause). Run the program in an X11 or XWayland session, "
                + "over ssh -X, or without a screen under xvfb-run."
        }
    }

    private struct WindowReference {
        weak var window: XWindow?
    }

    package private(set) var settings: DesktopSettings
    /// Called from `drainEvents()` after `settings` has changed.
    package var onSettingsChange: (() -> Void)?
    /// Called once, from inside whichever call finds the server gone. A program should exit there.
    package var onDisconnect: ((_ message: String) -> Void)?

    let server: XServer
    let monitors: Monitors
    private(set) lazy var painter: Painter = Painter(server: server)
    private(set) lazy var smoothPointer: SmoothPointer? = SmoothPointer(server: server)
    private(set) lazy var transfers: Transfers = Transfers(connection: self)
    private(set) lazy var inputMethod: InputMethod? = InputMethod(server: server)
    let composer: Composer = Composer()
    lazy var cursors: Cursors = Cursors(display: server.display, theme: settings.cursorTheme)
    /// Set up at the first key, which keeps its round trips off the start-up path.
    private(set) lazy var keymap: Keymap = {
        XkbSetDetectableAutoRepeat(server.display, True, nil)
        return Keymap(display: server.display)
    }()
    private var settingsSource: SettingsSource
    private var windows: [Window: WindowReference] = [:]

    /// Connects to the named display, or to the one in `DISPLAY`.
    package init(displayName: String? = nil) throws {
        guard let server = XServer(displayName: displayName) else {
            throw Failure(displayName: displayName ?? String(cString: XDisplayName(nil)))
        }
        self.server = server
        XSelectInput(server.display, server.root, StructureNotifyMask | PropertyChangeMask)
        monitors = Monitors(server: server)
        settingsSource = SettingsSource(server: server)
        settings = settingsSource.settings
        server.onDeath = { [weak self, name = server.name] in
            self?.onDisconnect?(
                "The X server at DISPLAY=\(name) has closed the connection. Start it again, then the program.")
        }
    }

    /// How many frames a second the fastest monitor shows; 60 if unknown. The first call costs round trips.
    package var refreshRate: Double { monitors.all.compactMap(\.refreshRate).max() ?? 60 }

    package func makeTextEngine(settings: FontSettings) -> XftTextEngine {
        XftTextEngine(display: server.display, screen: server.screen, settings: settings)
    }

    /// Handles every event that has arrived, without waiting for more.
    package func drainEvents() {
        var event = XEvent()
        while hasEvents {
            while server.isAlive, XQLength(server.display) > 0 {
                XNextEvent(server.display, &event)
                dispatch(&event)
                // A commit is put first in the queue, and must reach the views before the pre-edit that follows it.
                if !isCommitNext { deliverInputMethodNews() }
            }
            deliverInputMethodNews()
        }
        guard server.isAlive else { return }
        for reference in windows.values { reference.window?.finishEvents() }
    }

    /// Sends the requests made so far.
    package func flush() { server.flush() }

    /// Waits until the server has carried out the requests made so far.
    package func sync() {
        if server.isAlive { XSync(server.display, False) }
    }

    /// Whether events wait on the socket or, after a round trip, in Xlib's own queue.
    var hasEvents: Bool {
        guard server.isAlive else { return false }
        return XEventsQueued(server.display, QueuedAfterReading) > 0
            || inputMethod != nil && windows.values.contains { $0.window?.keyboard.hasNews == true }
    }

    /// Handles the text that an input method has committed during a round trip.
    func deliverCommits() {
        var event = XEvent()
        while isCommitNext {
            XNextEvent(server.display, &event)
            dispatch(&event)
        }
    }

    private var isCommitNext: Bool {
        guard inputMethod != nil, server.isAlive, XQLength(server.display) > 0 else { return false }
        var next = XEvent()
        XPeekEvent(server.display, &next)
        return next.type == KeyPress && next.xkey.keycode == 0
    }

    private func deliverInputMethodNews() {
        guard inputMethod != nil else { return }
        for reference in windows.values { reference.window?.deliverInputMethodNews() }
    }

    func setWindow(_ window: XWindow?, for id: Window) {
        windows[id] = window.map(WindowReference.init)
    }

    /// The program's own windows already report their end, and must keep their other events.
    func watchForEnd(ofDragSource source: Window) {
        guard windows[source] == nil, source != server.root else { return }
        XSelectInput(server.display, source, StructureNotifyMask | PropertyChangeMask)
    }

    private func dispatch(_ event: inout XEvent) {
        if event.type == DestroyNotify {
            for reference in windows.values { reference.window?.endDrag(from: event.xdestroywindow.window) }
        }
        if event.type == GenericEvent {
            guard let smoothPointer, let (id, input) = smoothPointer.decode(&event.xcookie) else { return }
            windows[id]?.window?.receive(input, pressTime: smoothPointer.lastPressTime)
        } else if event.type == KeyPress || event.type == KeyRelease {
            windows[event.xany.window]?.window?.handleKey(&event)
        } else if inputMethod?.filter(&event) == true {
            return
        } else if event.type == MappingNotify {
            XRefreshKeyboardMapping(&event.xmapping)
        } else if let window = windows[event.xany.window]?.window {
            window.handle(event)
        } else if transfers.handle(event) {
            return
        } else if monitors.handle(event) {
            for reference in windows.values { reference.window?.needsWorkAreaCheck = true }
        } else if settingsSource.handle(event), settingsSource.settings != settings {
            let old = exchange(&settings, with: settingsSource.settings)
            if settings.cursorTheme != old.cursorTheme { reloadCursors() }
            onSettingsChange?()
        }
    }

    private func reloadCursors() {
        cursors.change(to: settings.cursorTheme)
        for reference in windows.values { reference.window?.defineCursor() }
    }
}
