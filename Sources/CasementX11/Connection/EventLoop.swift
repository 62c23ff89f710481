internal import CEpoll
internal import CXft
import CasementGraphics
internal import CoreFoundation

/// The one loop that serves X events, the main queue, main-actor tasks and Foundation's timers. At rest it sleeps.
@MainActor
package enum EventLoop {
    /// Stands for "never", in seconds: a timer that does not repeat cannot be set again once it has fired.
    private static let never: Double = 1e9
    private static let alarm: CFRunLoopTimer = {
        let timer: CFRunLoopTimer = CFRunLoopTimerCreateWithHandler(
            nil, CFAbsoluteTimeGetCurrent() + never, never, 0, 0, { _ in })
        CFRunLoopAddTimer(CFRunLoopGetMain(), timer, kCFRunLoopCommonModes)
        return timer
    }()
    private static var isAlarmSet: Bool = false
    private static var isTakingTurn: Bool = false
    private static var takeTurn: () -> Void = {}

    /// Runs for ever. Before each sleep it handles all events, calls `beforeSleep`, and sends what that drew.
    ///
    /// - Precondition: It is called on the process's main thread, from synchronous code.
    package static func run(connection: XConnection, beforeSleep: @escaping @MainActor () -> Void) -> Never {
        takeTurn = {
            // An action may run the loop itself, as `Process.waitUntilExit` does.
            guard !exchange(&isTakingTurn, with: true) else { return }
            defer { isTakingTurn = false }
            connection.drainEvents()
            beforeSleep()
            connection.flush()
        }
        // The first frame need not wait for the loop to be built.
        takeTurn()

        wakeWhenReadable(XConnectionNumber(connection.server.display))
        let observer = CFRunLoopObserverCreateWithHandler(nil, CFRunLoopActivity.beforeWaiting.rawValue, true, 0) {
            _, _ in
            MainActor.assumeIsolated {
                takeTurn()
                // Xlib reads while it writes or awaits a reply, which leaves events behind a silent socket.
                if connection.hasEvents { CFRunLoopWakeUp(CFRunLoopGetMain()) }
            }
        }
        CFRunLoopAddObserver(CFRunLoopGetMain(), observer, kCFRunLoopCommonModes)
        while true { CFRunLoopRun() }
    }

    /// Has the loop wait on a socket itself. A dispatch source would pass each event through a second thread.
    private static func wakeWhenReadable(_ socket: Int32) {
        // The loop reads from whatever wakes it, so it is given an epoll descriptor, from which nothing can be read.
        let watcher = epoll_create1(Int32(EPOLL_CLOEXEC))
        var interest = epoll_event(events: EPOLLIN.rawValue, data: epoll_data_t())
        guard epoll_ctl(watcher, EPOLL_CTL_ADD, socket, &interest) == 0 else {
            Diagnostics.report("Cannot wait for the X server: \(String(cString: strerror(errno))).")
            exit(EXIT_FAILURE)
        }
        var context = CFRunLoopSourceContext1()
        (context.version, context.info) = (1, UnsafeMutableRawPointer(bitPattern: Int(watcher)))
        context.getPort = { Int32(Int(bitPattern: $0)) }
        // Input is answered at once: the loop would first poll its other sources.
        context.perform = { _ in MainActor.assumeIsolated { EventLoop.takeTurn() } }
        let source = withUnsafeMutablePointer(to: &context) {
            $0.withMemoryRebound(to: CFRunLoopSourceContext.self, capacity: 1) { CFRunLoopSourceCreate(nil, 0, $0) }
        }
        CFRunLoopAddSource(CFRunLoopGetMain(), source, kCFRunLoopCommonModes)
    }

    /// Has the loop take one turn after a delay. It replaces the previous request; nil only withdraws that.
    package static func wake(after seconds: Double?) {
        guard seconds != nil || isAlarmSet else { return }
        isAlarmSet = seconds != nil
        let delay = Double.minimum(Double.maximum(seconds ?? never, 0), never)
        CFRunLoopTimerSetNextFireDate(alarm, CFAbsoluteTimeGetCurrent() + delay)
    }
}
