import CasementGraphics

/// Decodes each file once, for as long as it is unchanged. Failures are remembered too.
final class BitmapCache {
    typealias Outcome = Result<Bitmap, ImageError>

    /// In bytes.
    static let capacity: Int = 128 << 20
    static let fileSizeLimit: Int = 512 << 20

    private enum Key: Hashable {
        case path(String)
        case contents(Data)
    }

    private struct Entry {
        var outcome: Outcome
        var stamp: FileStamp?
        /// Kept while the stamp is too fresh to vouch for them, or when there is no file.
        var contents: Data?

        /// Even a failure costs something, so that their number is bounded.
        var cost: Int { 4096 + (contents?.count ?? 0) + 4 * ((try? outcome.get().pixels.count) ?? 0) }
    }

    private var entries: BoundedCache<Key, Entry>
    /// What tests count instead of timing.
    private(set) var decodeCount: Int = 0

    init(capacity: Int = BitmapCache.capacity) { entries = BoundedCache(capacity: capacity) }

    func bitmap(of data: Data) -> Outcome {
        entries.value(for: .contents(data))?.outcome
            ?? remember(Entry(outcome: decode(data), contents: data), for: .contents(data))
    }

    /// - Complexity: One `stat` for a file that is remembered.
    func bitmap(at path: String) -> Outcome {
        do {
            let stamp = try FileStamp(of: path)
            let known = entries.value(for: .path(path))
            if let known, known.stamp == stamp, known.contents == nil { return known.outcome }
            let isSettled = stamp.isSettled
            let data = try Self.contents(at: path, stamp: stamp)
            let outcome = if let known, known.contents == data { known.outcome } else { decode(data) }
            return remember(Entry(outcome: outcome, stamp: stamp, contents: isSettled ? nil : data), for: .path(path))
        } catch {
            return .failure(error)
        }
    }

    private func remember(_ entry: Entry, for key: Key) -> Outcome {
        entries.insert(entry, for: key, cost: entry.cost).outcome
    }

    private func decode(_ data: Data) -> Outcome {
        decodeCount += 1
        return Result { try Bitmap.decoding(data) }.mapError { ImageError("\($0)") }
    }

    static func contents(at path: String, stamp: FileStamp) throws(ImageError) -> Data {
        guard stamp.isRegularFile else { throw ImageError("it is not a regular file") }
        guard stamp.size <= fileSizeLimit else { throw ImageError("it is over \(fileSizeLimit >> 20) MiB") }
        guard let data = FileManager.default.contents(atPath: path) else { throw ImageError("it cannot be read") }
        return data
    }
}
