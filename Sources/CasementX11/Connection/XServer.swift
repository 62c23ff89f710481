internal import CXft
import CasementGraphics

/// An open Xlib display. It is never closed, because fonts and pictures anywhere in the program may still refer to it.
final class XServer {
    let display: OpaquePointer
    let screen: Int32
    let root: Window
    let atoms: Atoms
    /// Called from inside Xlib when the connection breaks, on the thread that finds it so.
    var onDeath: () -> Void = {}
    /// When the user last pressed a key or a button in one of the windows.
    var lastUserTime: Time = Time(CurrentTime)
    /// The program's window that has the keyboard focus, or 0.
    var focusedWindow: Window = 0
    /// Once this is false, Xlib crashes on the request that fills its buffer.
    private(set) var isAlive: Bool = true

    init?(displayName: String?) {
        // Xft sends glyphs from the thread that shapes.
        XInitThreads()
        guard let display = XOpenDisplay(displayName) else { return nil }
        self.display = display
        screen = XDefaultScreen(display)
        root = XDefaultRootWindow(display)
        atoms = Atoms(display: display, screen: screen)
        surviveErrors()
        // libXrender sets itself up at its first use, which two threads must not do at once.
        XRenderQueryFormats(display)
    }

    var name: String { String(cString: XDisplayString(display)) }

    func flush() {
        if isAlive { XFlush(display) }
    }

    /// By default Xlib ends the process on any error, even that another program's window has just gone.
    private func surviveErrors() {
        XSetErrorHandler { display, error in
            guard let error = error?.pointee, error.error_code != BadWindow else { return 0 }
            let meaning = String(unsafeUninitializedCapacity: 128) { text in
                XGetErrorText(display, Int32(error.error_code), text.baseAddress, Int32(text.count))
                return text.firstIndex(of: 0) ?? 0
            }
            Diagnostics.report("The X server refused request \(error.request_code).\(error.minor_code): \(meaning).")
            return 0
        }
        XSetIOErrorHandler { _ in 0 }
        XSetIOErrorExitHandler(
            display,
            { _, context in
                guard let context else { return }
                Unmanaged<XServer>.fromOpaque(context).takeUnretainedValue().die()
            }, Unmanaged.passRetained(self).toOpaque())
        // A handler rather than SIG_IGN, which child processes would inherit.
        signal(SIGPIPE) { _ in }
    }

    private func die() {
        // Xlib has locked the display for good, expecting the process to exit.
        XUnlockDisplay(display)
        guard isAlive else { return }
        isAlive = false
        onDeath()
    }
}
