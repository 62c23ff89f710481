@_exported import Foundation
import Synchronization

/// Tells the programmer about a mistake that Casement worked round.
package enum Diagnostics {
    /// Bounds the memory and the noise of a program that makes a new mistake in every frame.
    private static let limit: Int = 1000
    private static let reported: Mutex<Set<String>> = Mutex([])

    /// Writes `message` to standard error, once in the life of the process.
    package static func report(_ message: String) {
        guard reported.withLock({ $0.count < limit && $0.insert(message).inserted }) else { return }
        let line = Array("Casement: \(message)\n".utf8)
        _ = write(STDERR_FILENO, line, line.count)
    }

    /// The messages so far that contain `text`.
    package static func messages(containing text: String) -> [String] {
        reported.withLock { $0.filter { $0.contains(text) } }
    }
}
