/// One line of a log.
struct LogLine: Equatable, Sendable {
    /// From 1.
    let number: Int
    /// UTF-8 that may be invalid, without the line's ending.
    let bytes: ArraySlice<UInt8>

    var text: String { String(decoding: bytes, as: UTF8.self) }
}

/// Knows where in a file the lines are that pass a filter. Each such line is a row.
///
/// It keeps one small entry for each page of about 64 KiB and none for a line, so a row is found by reading its page.
struct LogIndex: Sendable {
    /// Whole lines that lie together in the file.
    struct Page: Equatable, Sendable {
        let bytes: Range<Int>
        let firstLine: Int
        let rows: Range<Int>
    }

    private static let pageSize: Int = 1 << 16
    /// A longer line is shown in pieces, so that memory stays bounded.
    private static let pageLimit: Int = 1 << 22
    private static let sampleSize: Int = 256

    let file: LogFile
    private let filter: LineFilter
    private var encoding: LogEncoding = LogEncoding()
    /// Those with any rows.
    private var pages: [Page] = []
    /// Where scanning goes on. The file's last page may yet grow, so it is scanned again whenever the file has.
    private var next: (byte: Int, line: Int, row: Int) = (0, 1, 0)
    /// The last bytes scanned, which tell a file that has grown from one that was emptied and filled again.
    private var sample: [UInt8] = []
    private(set) var scannedBytes: Int = 0
    private(set) var lineCount: Int = 0
    /// As it was at the latest scan.
    private(set) var fileSize: Int = 0

    init(file: LogFile, filter: String) { (self.file, self.filter) = (file, LineFilter(filter)) }

    var rowCount: Int { pages.last?.rows.upperBound ?? 0 }
    var isComplete: Bool { scannedBytes >= fileSize }
    /// An estimate until the scan is complete.
    var expectedLineCount: Int { lineCount * max(1, fileSize / max(scannedBytes, Self.pageSize)) }

    // MARK: Scanning

    /// Whether what has been scanned is no longer in the file.
    func wasTruncated() throws -> Bool { try file.bytes(in: scannedBytes - sample.count..<scannedBytes) != sample }

    /// Takes in more of the file: to its end, or until about `time` has passed.
    mutating func scan(for time: Duration) throws {
        let deadline = ContinuousClock.now + time
        fileSize = file.size
        guard scannedBytes < fileSize else { return }
        if next.line == 1, next.byte < Self.pageSize {
            encoding = LogEncoding(start: try file.bytes(in: 0..<3))
            next.byte = encoding.markLength
        }
        if pages.last?.bytes.lowerBound ?? -1 >= next.byte || next.row == 0 { pages.removeLast(min(1, pages.count)) }
        while try scanPage() {
            if ContinuousClock.now >= deadline { return }
        }
        fileSize = scannedBytes
    }

    /// Returns whether more may follow.
    private mutating func scanPage() throws -> Bool {
        let (bytes, isLast) = try readPage(at: next.byte)
        let text = encoding.utf8(from: bytes)
        let (lines, matches) = filter.apply(to: text)
        let page = Page(
            bytes: next.byte..<next.byte + bytes.count, firstLine: next.line, rows: next.row..<next.row + matches.count)
        if !matches.isEmpty { pages.append(page) }
        if !bytes.isEmpty { sample = Array(bytes[max(0, bytes.count - Self.sampleSize)...]) }
        (scannedBytes, lineCount) = (page.bytes.upperBound, next.line + lines - 1)
        let endsLine = text.last == .lineFeed || text.last == .carriageReturn
        if !isLast { next = (scannedBytes, lineCount + (endsLine ? 1 : 0), page.rows.upperBound) }
        return !isLast
    }

    private func readPage(at start: Int) throws -> (bytes: [UInt8], isLast: Bool) {
        var size = Self.pageSize
        while true {
            var bytes = try file.bytes(in: start..<start + size)
            if bytes.count < size { return (bytes, true) }
            if let end = encoding.endOfLastLine(in: bytes) ?? (size < Self.pageLimit ? nil : size) {
                bytes.removeLast(size - end)
                return (bytes, false)
            }
            size *= 4
        }
    }

    // MARK: Finding rows

    func page(ofRow row: Int) -> Page? { lastPage { $0.rows.lowerBound <= row }.flatMap { $0.rows ~= row ? $0 : nil } }

    /// The rows of a page. They are not as many as it says if the file has been rewritten since.
    func lines(in page: Page) throws -> [LogLine] {
        let text = encoding.utf8(from: try file.bytes(in: page.bytes))
        let ranges = text.lineRanges
        return filter.apply(to: text).matches.map { LogLine(number: page.firstLine + $0, bytes: text[ranges[$0]]) }
    }

    func row(ofLine number: Int) throws -> Int? {
        guard let page = lastPage(where: { $0.firstLine <= number }) else { return nil }
        return try lines(in: page).firstIndex { $0.number == number }.map { page.rows.lowerBound + $0 }
    }

    /// The rows' text with line feeds between. Throws if that is more than `limit` bytes.
    func text(ofRows rows: Range<Int>, limit: Int) throws -> String {
        var (text, row) = ([UInt8](), rows.lowerBound)
        while row < rows.upperBound, let page = page(ofRow: row) {
            for line in try lines(in: page).dropFirst(row - page.rows.lowerBound).prefix(rows.upperBound - row) {
                text += line.bytes
                text.append(.lineFeed)
            }
            guard text.count <= limit else {
                throw LogError("The selection is larger than \(limit >> 20) MiB. Select fewer lines to copy.")
            }
            row = page.rows.upperBound
        }
        return String(decoding: text.dropLast(), as: UTF8.self)
    }

    /// `isReached` must hold for the pages up to some point and for none after.
    private func lastPage(where isReached: (Page) -> Bool) -> Page? {
        var (low, high) = (0, pages.count)
        while low < high {
            let middle = (low + high) / 2
            if isReached(pages[middle]) { low = middle + 1 } else { high = middle }
        }
        return low > 0 ? pages[low - 1] : nil
    }
}
