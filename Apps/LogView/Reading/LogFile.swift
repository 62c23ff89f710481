import Foundation

/// Something that could not be done, and why.
struct LogError: LocalizedError {
    let errorDescription: String?

    init(_ message: String) { errorDescription = message }

    init(reading url: URL, code: Int32) {
        self.init("“\(url.lastPathComponent)” cannot be read: \(String(cString: strerror(code))).")
    }
}

/// An open file. It is read and never mapped, since touching a map of a file that has been cut short ends the program.
final class LogFile: Sendable {
    /// What the file's name leads to now.
    enum Standing {
        case same, missing, replaced
    }

    let url: URL
    private let descriptor: Int32

    init(_ url: URL) throws {
        guard url.isFileURL else { throw LogError("\(url.absoluteString) is not a file on this computer.") }
        // Without O_NONBLOCK, opening a pipe would wait for a writer.
        let descriptor = open(url.path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw LogError(reading: url, code: errno) }
        (self.url, self.descriptor) = (url, descriptor)
        guard status.st_mode & S_IFMT == S_IFREG else {
            throw LogError("“\(url.lastPathComponent)” is a folder, a pipe or a device, not a file.")
        }
        if try bytes(in: 0..<2) == [0x1F, 0x8B] {
            throw LogError("“\(url.lastPathComponent)” is compressed. Unpack it with gunzip first.")
        }
    }

    deinit { close(descriptor) }

    private var status: stat {
        var status = stat()
        fstat(descriptor, &status)
        return status
    }

    var size: Int { status.st_size }

    var standing: Standing {
        var named = stat()
        guard stat(url.path, &named) == 0 else { return .missing }
        let own = status
        return (named.st_dev, named.st_ino) == (own.st_dev, own.st_ino) ? .same : .replaced
    }

    /// Fewer than asked for if the file ends first.
    func bytes(in range: Range<Int>) throws -> [UInt8] {
        try Array(unsafeUninitializedCapacity: range.count) { buffer, count in
            while count < range.count, let start = buffer.baseAddress {
                let got = pread(descriptor, start + count, range.count - count, range.lowerBound + count)
                if got == 0 { return }
                guard got > 0 || errno == EINTR else { throw LogError(reading: url, code: errno) }
                count += max(got, 0)
            }
        }
    }
}
