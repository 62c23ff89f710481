internal import CXft
import CasementGraphics

extension XWindow {
    /// What a popup is for, which compositors use to choose its shadow and animation.
    package enum PopupRole {
        case menu, tooltip
    }

    /// A window that the window manager leaves alone. It hears no input: that goes to `parent`, which grabs it.
    package convenience init(popupOf parent: XWindow, role: PopupRole) {
        self.init(connection: parent.connection, configuration: Configuration(width: 1, height: 1))
        guard isOpen else { return }
        var attributes = XSetWindowAttributes()
        (attributes.override_redirect, attributes.save_under) = (True, True)
        attributes.event_mask = ExposureMask | StructureNotifyMask
        XChangeWindowAttributes(server.display, id, UInt(CWOverrideRedirect | CWSaveUnder | CWEventMask), &attributes)
        XSetTransientForHint(server.display, id, parent.id)
        let type = server.atoms[role == .menu ? .menuWindowType : .tooltipWindowType]
        server.setProperty(server.atoms[.windowType], of: id, type: .atomType, words: [type])
    }

    /// Puts a popup at `frame` on the screen.
    package func place(at frame: PixelRect) {
        resize(width: frame.width, height: frame.height)
        guard isOpen, frame.origin != placedOrigin else { return }
        placedOrigin = frame.origin
        XMoveWindow(server.display, id, Int32(clamping: frame.minX), Int32(clamping: frame.minY))
    }

    /// The window's top left on the screen. Costs a round trip.
    package func readOrigin() -> PixelPoint {
        var (x, y, child): (Int32, Int32, Window) = (0, 0, 0)
        if isOpen { XTranslateCoordinates(server.display, id, server.root, 0, 0, &x, &y, &child) }
        return PixelPoint(x: Int(x), y: Int(y))
    }

    /// Has all input of the pointer and the keyboard come to this window. If it cannot have both, it takes neither.
    package func grabInput() -> Bool {
        guard isOpen, !holdsGrab else { return holdsGrab }
        // A button that is down holds a grab of XInput's, which a core grab cannot replace.
        XUngrabPointer(server.display, Time(CurrentTime))
        let events = UInt32(ButtonPressMask | ButtonReleaseMask | PointerMotionMask)
        let (mode, now) = (GrabModeAsync, Time(CurrentTime))
        holdsGrab = true
        if XGrabPointer(server.display, id, False, events, mode, mode, 0, 0, now) != GrabSuccess
            || XGrabKeyboard(server.display, id, False, mode, mode, now) != GrabSuccess
        {
            releaseInput()
        }
        return holdsGrab
    }

    package func releaseInput() {
        guard isOpen, holdsGrab else { return }
        holdsGrab = false
        XUngrabPointer(server.display, Time(CurrentTime))
        XUngrabKeyboard(server.display, Time(CurrentTime))
    }
}

extension XConnection {
    /// The part that panels leave free of the monitor nearest to the middle of `rect`.
    package func freeArea(around rect: PixelRect) -> PixelRect {
        let (x, y) = ((rect.minX + rect.maxX) / 2, (rect.minY + rect.maxY) / 2)
        func distance(to frame: PixelRect) -> Int {
            max(0, frame.minX - x, x - frame.maxX + 1) + max(0, frame.minY - y, y - frame.maxY + 1)
        }
        let screen = PixelRect(
            width: Int(XDisplayWidth(server.display, server.screen)),
            height: Int(XDisplayHeight(server.display, server.screen)))
        let monitor = monitors.all.map(\.frame).min { distance(to: $0) < distance(to: $1) } ?? screen
        let free = monitor.intersection(monitors.workArea)
        return free.isEmpty ? monitor : free
    }
}
