import CasementGraphics
import Synchronization

/// Fetches and decodes pictures away from the main thread.
enum PictureLoader {
    /// Transfers block, so they stay off the threads that tasks share. Browsers allow as many at once.
    private static let queue: OperationQueue = {
        let queue = OperationQueue()
        queue.maxConcurrentOperationCount = 6
        return queue
    }()

    static func load(_ url: URL) async throws -> CGImage {
        let isCancelled = Atomic(false)
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                queue.addOperation {
                    continuation.resume(with: Result { try load(url) { isCancelled.load(ordering: .relaxed) } })
                }
            }
        } onCancel: {
            isCancelled.store(true, ordering: .relaxed)
        }
    }

    private static func load(_ url: URL, isCancelled: @escaping () -> Bool) throws -> CGImage {
        guard !isCancelled() else { throw CancellationError() }
        guard !url.isFileURL else { return try CGImage(contentsOf: url) }
        guard ["http", "https"].contains(url.scheme?.lowercased()) else {
            throw ImageError("it is not a file, http or https URL")
        }
        return try CGImage(data: Curl.shared.get().download(url, isCancelled: isCancelled))
    }
}
