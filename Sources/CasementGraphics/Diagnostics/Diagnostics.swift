@_exported import Foundation
import Synchronization

/// Tells the programmer about a mistake that Casement worked round.
package enum Diagnostics {
    /// Names the program's own views round an element, a node or, given nil, the body that is running; innermost first.
    package typealias ViewFinder = @Sendable (AnyObject?) -> [String]

    /// Bounds the memory and the noise of a program that makes a new mistake in every frame.
    private static let limit: Int = 1000
    /// Each message, by what would make another a repeat of it.
    private static let reported: Mutex<[String: String]> = Mutex([:])
    private static let viewFinder: Mutex<ViewFinder?> = Mutex(nil)

    /// Writes `message` to standard error, once in the life of the process.
    package static func report(_ message: String) { write(message, oncePer: message) }

    /// Reports a mistake in the program's views, with the name of the view that has it, once for each such view.
    ///
    /// - Parameters:
    ///   - kind: Stands for the message in telling repeats, if that has a value in it which may keep changing.
    ///   - place: An element or a layout node. By default, the view whose body is running.
    package static func reportMistake(_ message: String, kind: String? = nil, at place: AnyObject? = nil) {
        let views = viewFinder.withLock { $0 }?(place) ?? []
        guard let view = views.first else { return write(message, oncePer: kind ?? message) }
        let outer = views.count > 1 ? " (inside \(views.dropFirst().joined(separator: ", ")))" : ""
        write("in \(view)\(outer): \(message)", oncePer: "\(view): \(kind ?? message)")
    }

    package static func findViews(with finder: @escaping ViewFinder) { viewFinder.withLock { $0 = finder } }

    /// The messages so far that contain `text`.
    package static func messages(containing text: String) -> [String] {
        reported.withLock { $0.values.filter { $0.contains(text) } }
    }

    /// Returns the messages so far, and lets each be reported again.
    package static func takeMessages() -> [String] { reported.withLock { exchange(&$0, with: [:]) }.values.sorted() }

    private static func write(_ message: String, oncePer key: String) {
        let isNew = reported.withLock {
            guard $0.count < limit, $0[key] == nil else { return false }
            $0[key] = message
            return true
        }
        guard isNew else { return }
        let line = Array("Casement: \(message)\n".utf8)
        _ = Glibc.write(STDERR_FILENO, line, line.count)
    }
}
