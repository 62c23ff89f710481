internal import CXft
import CasementGraphics
import Synchronization

/// Ends Xlib's wait for an input method that has frozen or died, which would otherwise last for ever.
///
/// Xlib waits for any XIM message, and fails the call if it cannot read it. So another thread sends it such a message.
final class StallAlarm: Sendable {
    private let displayName: String
    private let window: Window
    private let message: Atom
    private let hasRung: Atomic<Bool> = Atomic(false)
    nonisolated(unsafe) private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource()

    /// The message goes to `window`, which must be the waiting connection's.
    init(server: XServer, window: Window) {
        (displayName, self.window, message) = (server.name, window, server.atoms[.inputMethodMessage])
        timer.setEventHandler { [weak self] in self?.ring() }
        timer.schedule(deadline: .distantFuture)
        timer.activate()
    }

    deinit { timer.cancel() }

    /// Makes a call that may wait for the input method, and says whether it had to be cut short.
    func watch<Result>(_ call: () -> Result) -> (result: Result, hasStalled: Bool) {
        // One call may wait more than once.
        timer.schedule(deadline: .now() + Patience.withInputMethod, repeating: .milliseconds(100))
        let result = call()
        timer.schedule(deadline: .distantFuture)
        return (result, hasRung.exchange(false, ordering: .sequentiallyConsistent))
    }

    private func ring() {
        hasRung.store(true, ordering: .sequentiallyConsistent)
        guard let display = XOpenDisplay(displayName) else { return }
        defer { XCloseDisplay(display) }
        var event = XEvent()
        (event.type, event.xclient.window, event.xclient.message_type) = (ClientMessage, window, message)
        // This format puts the text in a property, and no window has one named PRIMARY.
        (event.xclient.format, event.xclient.data.l.1) = (32, Int(Atom.primarySelection))
        XSendEvent(display, window, False, NoEventMask, &event)
    }
}
