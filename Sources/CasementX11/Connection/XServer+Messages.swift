internal import CXft

/// What it takes to talk to other programs.
extension XServer {
    /// Xlib remembers the answer, so only the first call for a name costs a round trip.
    func atom(named name: String) -> Atom { isAlive ? XInternAtom(display, name, False) : 0 }

    /// Leaves out those that are none. Costs one round trip.
    func names(of atoms: [Atom]) -> [String] {
        var atoms = atoms.filter { $0 != 0 }
        var names = [UnsafeMutablePointer<CChar>?](repeating: nil, count: atoms.count)
        if isAlive, !atoms.isEmpty { XGetAtomNames(display, &atoms, Int32(names.count), &names) }
        defer { for name in names { XFree(name) } }
        return names.compactMap { $0.map { String(cString: $0) } }
    }

    /// A window that is never shown, and hears when its properties change.
    func makeHiddenWindow() -> Window {
        var attributes = XSetWindowAttributes()
        attributes.event_mask = PropertyChangeMask
        return XCreateWindow(display, root, 0, 0, 1, 1, 0, 0, UInt32(InputOnly), nil, UInt(CWEventMask), &attributes)
    }

    /// Sends up to five words to the program that made `window`.
    func send(_ message: Atoms.Name, to window: Window, through proxy: Window? = nil, _ words: [UInt]) {
        send(message, about: window, to: proxy ?? window, mask: NoEventMask, words)
    }

    /// Sends up to five words to the window manager.
    func request(_ message: Atoms.Name, for window: Window, _ words: [UInt]) {
        send(message, about: window, to: root, mask: SubstructureRedirectMask | SubstructureNotifyMask, words)
    }

    private func send(_ message: Atoms.Name, about window: Window, to receiver: Window, mask: Int, _ words: [UInt]) {
        guard isAlive else { return }
        var event = XEvent()
        (event.type, event.xclient.window, event.xclient.format) = (ClientMessage, window, 32)
        event.xclient.message_type = atoms[message]
        withUnsafeMutableBytes(of: &event.xclient.data) { data in words.withUnsafeBytes { data.copyMemory(from: $0) } }
        XSendEvent(display, receiver, False, mask, &event)
    }
}
