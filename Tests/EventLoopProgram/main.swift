import CasementGraphics
import CasementHeadless
import CasementX11

// An event loop needs a process's main thread, which tests do not have. This one prints what it has served.

func say(_ line: String) {
    print(line)
    fflush(nil)
}

let connection: XConnection = try XConnection(displayName: HeadlessServer.displayName())
let window: XWindow = XWindow(connection: connection, configuration: XWindow.Configuration(width: 50, height: 50))
var steps: [String] = []
var alarmTime: ContinuousClock.Instant?

// Each step starts the next, with no X event to help it along.
DispatchQueue.main.async {
    steps.append("queue")
    Task { runTask() }
}

@MainActor func runTask() {
    steps.append("task")
    _ = Timer.scheduledTimer(withTimeInterval: 0.01, repeats: false) { _ in MainActor.assumeIsolated(runTimer) }
}

@MainActor func runTimer() {
    steps.append("timer")
    alarmTime = .now + .milliseconds(19)
    EventLoop.wake(after: 1000)
    EventLoop.wake(after: 0.02)
}

EventLoop.run(connection: connection) {
    if let time = alarmTime, time <= .now {
        alarmTime = nil
        steps.append("alarm")
        window.show()
        // The round trip moves the window's events off the socket and into Xlib's queue.
        connection.sync()
    } else if window.isVisible && !steps.isEmpty {
        say((steps + ["events"]).joined(separator: " "))
        steps = []
    }
}
