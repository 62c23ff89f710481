import Synchronization

/// Carries news of changes from any thread to the main actor.
final class Inbox: Sendable {
    private struct Contents {
        var posts: [(Reader, Transaction)] = []
        /// Whether an update is running or has been asked for, and so will find a new post by itself.
        var isAttended: Bool = false
    }

    private let wake: @Sendable () -> Void
    private let contents: Mutex<Contents> = Mutex(Contents())

    init(wake: @escaping @Sendable () -> Void) { self.wake = wake }

    var isEmpty: Bool { contents.withLock { $0.posts.isEmpty } }

    var waitingReaders: [Reader] { contents.withLock { $0.posts.map(\.0) } }

    func post(_ reader: Reader, transaction: Transaction) {
        contents.withLock { $0.posts.append((reader, transaction)) }
        requestUpdate()
    }

    func requestUpdate() {
        if !contents.withLock({ exchange(&$0.isAttended, with: true) }) { wake() }
    }

    func beginUpdate() { contents.withLock { $0.isAttended = true } }

    /// Ends the update unless posts are waiting, or whether or not they are.
    @discardableResult func endUpdate(evenIfNotEmpty: Bool = false) -> Bool {
        contents.withLock {
            $0.isAttended = !$0.posts.isEmpty && !evenIfNotEmpty
            return !$0.isAttended
        }
    }

    /// The latest first, so that a view changed twice takes the later transaction.
    func removeAll() -> [(Reader, Transaction)] { contents.withLock { exchange(&$0.posts, with: []) }.reversed() }
}
