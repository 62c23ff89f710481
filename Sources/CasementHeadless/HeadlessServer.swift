import Glibc
import Synchronization

/// A private X server with no screen. It ends with this object, and with this process however that ends.
package final class HeadlessServer: Sendable {
    /// Why a server could not be started.
    package enum Failure: Error, Equatable, CustomStringConvertible {
        case notInstalled
        case didNotStart(command: String)
        case system(errno: Int32)

        package var description: String {
            switch self {
            case .notInstalled: "Xvfb is not installed. On Debian or Ubuntu: sudo apt install xvfb"
            case .didNotStart(let command): "Xvfb did not start. To see why, run: \(command)"
            case .system(let code): "Xvfb could not be launched: \(String(cString: strerror(code)))"
            }
        }
    }

    private static let shared: Mutex<HeadlessServer?> = Mutex(nil)

    /// The name of the server that the whole process shares, which starts on first use.
    package static func displayName() throws -> String {
        try shared.withLock { shared in
            let server = try shared ?? HeadlessServer()
            shared = server
            return server.displayName
        }
    }

    /// The value that `DISPLAY` would have for this server.
    package let displayName: String
    private let process: Mutex<TetheredProcess?>

    /// Starts a separate server and waits until it accepts connections.
    ///
    /// - Parameter repeatsKeys: Whether a held key repeats. On a busy machine, one that is only tapped may too.
    package init(width: Int = 1600, height: Int = 1000, depth: Int = 24, repeatsKeys: Bool = false) throws(Failure) {
        let command =
            "Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -maxclients 2048 -extension GLX"
            + " -dpi 96 -screen 0 \(width)x\(height)x\(depth)" + (repeatsKeys ? "" : " -ardelay 65000")
        let process = try TetheredProcess(command: command)
        guard let number = Int(process.firstLine) else {
            throw process.stop() == TetheredProcess.commandNotFound ? .notInstalled : .didNotStart(command: command)
        }
        displayName = ":\(number)"
        self.process = Mutex(process)
    }

    deinit { stop() }

    /// Ends the server and waits until it has gone.
    package func stop() {
        process.withLock { _ = $0.take()?.stop() }
    }
}
