internal import CXft
import CasementGraphics

/// What a window has heard in one burst of events, where only the outcome counts.
struct EventBacklog {
    var motion: InputEvent?
    var configuration: XConfigureEvent?
    var isVisible: Bool?
    var exposed: DamageRegion = DamageRegion()
    var hasPointerEntered: Bool = false
}

extension XWindow {
    static let windowEvents: Int =
        ExposureMask | StructureNotifyMask | VisibilityChangeMask | FocusChangeMask | KeyPressMask | KeyReleaseMask
    /// These serve until the pointer first enters, so that XInput's round trips stay off the start-up path.
    static let corePointerEvents: Int =
        ButtonPressMask | ButtonReleaseMask | PointerMotionMask | EnterWindowMask | LeaveWindowMask

    func handle(_ event: XEvent) {
        switch event.type {
        case Expose:
            let area = event.xexpose
            backlog.exposed.add(
                PixelRect(x: Int(area.x), y: Int(area.y), width: Int(area.width), height: Int(area.height)))
        case NoExpose:
            presenter.serverDidFinishFrame()
        case ConfigureNotify:
            backlog.configuration = event.xconfigure
            presenter.resizeSync?.windowWasConfigured()
        case MapNotify, UnmapNotify:
            backlog.isVisible = event.type == MapNotify
            if event.type == UnmapNotify { delegate?.windowWasUnmapped(self) }
        case DestroyNotify:
            keyboard.close()
            presenter.release()
            isClosed = true
            delegate?.windowWasAskedToClose(self)
        case VisibilityNotify:
            backlog.isVisible = event.xvisibility.state != VisibilityFullyObscured
        case PropertyNotify:
            if event.xproperty.atom == server.atoms[.state] { needsWorkAreaCheck = true }
        case ClientMessage:
            if event.xclient.message_type == server.atoms[.protocols] { return handleProtocolMessage(event) }
            if !handleDropMessage(event.xclient) { outgoingDrag?.handle(event.xclient) }
        default:
            if event.type == EnterNotify { backlog.hasPointerEntered = true }
            if let input = InputEvent(event) { receive(input, pressTime: event.xbutton.time) }
        }
    }

    /// Passes input on, in order. Of adjacent movements only the last counts.
    func receive(_ input: InputEvent, pressTime: Time) {
        if case .pointerMoved = input {
            backlog.motion = input
            return
        }
        if case .pointerDown = input {
            properties.recordUserActivity(at: pressTime)
            finishUnseenText()
        }
        if case .focusChanged(let isFocused) = input, isOpen {
            server.focusedWindow = isFocused ? id : 0
            keyboard.focusDidChange(to: isFocused)
        }
        deliverMotion()
        deliver(input)
    }

    /// Acts on the backlog once no more events wait. What the user can see comes before any round trip.
    func finishEvents() {
        deliverMotion()
        guard isOpen else { return }
        let news = backlog
        backlog = EventBacklog()
        let didResize = news.configuration.map(adoptSize) ?? false
        let didChangeVisibility = news.isVisible == !isVisible
        if let isVisible = news.isVisible {
            self.isVisible = isVisible
            presenter.isHidden = !isVisible
        }
        presenter.catchUp(in: bounds, exposed: news.exposed)

        if news.hasPointerEntered, let smoothPointer = connection.smoothPointer {
            smoothPointer.attach(to: id)
            selectedEvents &= ~Self.corePointerEvents
        }
        needsWorkAreaCheck = needsWorkAreaCheck || news.configuration != nil || didChangeVisibility
        updateWorkAreaInsets()
        if news.configuration != nil { delegate?.windowMayHaveMoved(self) }
        if didResize { delegate?.windowDidResize(self) }
    }

    private func deliverMotion() {
        if let motion = backlog.motion.take() { deliver(motion) }
    }

    private func deliver(_ input: InputEvent) {
        if isOpen, outgoingDrag?.handle(input) != true { delegate?.window(self, didReceive: input) }
    }

    /// Returns whether the size has changed.
    private func adoptSize(from report: XConfigureEvent) -> Bool {
        let size = (Self.sideLimits.clamp(Int(report.width)), Self.sideLimits.clamp(Int(report.height)))
        guard report.serial >= resizeSerial, size != (width, height) else { return false }
        (width, height) = size
        return true
    }

    private func updateWorkAreaInsets() {
        guard needsWorkAreaCheck, isVisible, isOpen else { return }
        needsWorkAreaCheck = false
        let insets = measureWorkAreaInsets()
        guard insets != workAreaInsets else { return }
        workAreaInsets = insets
        delegate?.windowWorkAreaInsetsDidChange(self)
    }

    private func handleProtocolMessage(_ event: XEvent) {
        let data = event.xclient.data.l
        switch Atom(truncatingIfNeeded: data.0) {
        case server.atoms[.deleteWindow]:
            delegate?.windowWasAskedToClose(self)
        case server.atoms[.ping]:
            var reply = event
            reply.xclient.window = server.root
            XSendEvent(server.display, server.root, False, SubstructureNotifyMask | SubstructureRedirectMask, &reply)
        case server.atoms[.syncRequest]:
            presenter.resizeSync?.expect(low: data.2, high: data.3)
        default:
            break
        }
    }
}
