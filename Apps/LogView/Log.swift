import SwiftUI

/// The log that one window shows, kept in step with its file.
@MainActor @Observable final class Log {
    /// The rows from the one where selecting began to the one where it is now.
    struct Selection: Equatable {
        var anchor: Int
        var cursor: Int

        var rows: Range<Int> { min(anchor, cursor)..<max(anchor, cursor) + 1 }
    }

    private static let copyLimit: Int = 64 << 20
    private static let cachedPageLimit: Int = 256
    private static let cachedByteLimit: Int = 16 << 20

    private(set) var index: LogIndex?
    /// Changes whenever rows start to mean other lines.
    private(set) var generation: Int = 0
    /// What has happened to the file.
    private var notice: String?
    var filter: String = "" { didSet { if filter != oldValue { refilter() } } }
    var selection: Selection?
    var isFollowing: Bool = true { didSet { holdsStart = false } }
    /// Until the first scan is over, the first lines stay in view: lines that rush past could not be read.
    private(set) var holdsStart: Bool = false
    var isChoosingFile: Bool = false
    var failure: String?
    /// The line that was selected before the filter changed, until the scan reaches it.
    private var soughtLine: Int?
    /// Its row, once found.
    private(set) var foundRow: Int?
    private var isMissing: Bool = false
    @ObservationIgnored private var cache: [(page: LogIndex.Page, lines: [LogLine])] = []
    @ObservationIgnored private var latestCopy: Task<Void, Never>?

    var rowCount: Int { index?.rowCount ?? 0 }
    var showsTail: Bool { isFollowing && !holdsStart }
    var status: String? { isMissing ? "The file has been moved or deleted" : notice }

    /// Leaves the present log open if the new one cannot be read.
    func open(_ url: URL) {
        do {
            restart(with: try LogFile(url), notice: nil)
        } catch {
            failure = error.localizedDescription
        }
    }

    private func restart(with file: LogFile, notice: String?, seeking line: Int? = nil) {
        index = LogIndex(file: file, filter: filter)
        (self.notice, selection, soughtLine, foundRow, cache) = (notice, nil, line, nil, [])
        isFollowing = line == nil
        holdsStart = true
        generation += 1
    }

    private func refilter() {
        guard let file = index?.file else { return }
        let sought = selection.flatMap { line(at: $0.cursor) }?.number ?? soughtLine
        restart(with: file, notice: notice, seeking: sought)
    }

    // MARK: Watching

    /// Scans the file, and then looks for changes until it is cancelled. Polling also works on network file systems.
    func watch() async {
        // The first scan is short, so that the first lines show at once.
        var time = Duration.milliseconds(2)
        while index != nil, !Task.isCancelled {
            do {
                try await update(scanningFor: time)
            } catch {
                failure = error.localizedDescription
                return
            }
            time = .milliseconds(50)
            if index?.isComplete == true { try? await Task.sleep(for: .milliseconds(200)) }
        }
    }

    /// One step of watching.
    func update(scanningFor time: Duration) async throws {
        guard let old = index else { return }
        let generation = generation
        let change = try await Self.look(at: old, for: time)
        guard generation == self.generation else { return }
        if isMissing != change.isMissing { isMissing = change.isMissing }
        if let (file, event) = change.restart {
            let time = Date.now.formatted(date: .omitted, time: .standard)
            restart(with: file, notice: "The file was \(event) at \(time)")
        } else if let new = change.index {
            index = new
            if let selection, selection.rows.upperBound > new.rowCount { self.selection = nil }
            try seek(in: new)
        }
        if holdsStart, change.restart == nil, index?.isComplete == true { holdsStart = false }
    }

    private struct Change {
        var isMissing: Bool
        var restart: (file: LogFile, event: String)?
        var index: LogIndex?
    }

    @concurrent private nonisolated static func look(at index: LogIndex, for time: Duration) async throws -> Change {
        let standing = index.file.standing
        // A rotator may create the new file before it makes it readable.
        if standing == .replaced, let file = try? LogFile(index.file.url) {
            return Change(isMissing: false, restart: (file, "replaced"))
        }
        var change = Change(isMissing: standing != .same)
        if try index.wasTruncated() {
            change.restart = (index.file, "truncated")
        } else if index.file.size != index.scannedBytes || !index.isComplete {
            change.index = index
            try change.index?.scan(for: time)
        }
        return change
    }

    private func seek(in index: LogIndex) throws {
        guard let number = soughtLine, selection == nil, foundRow == nil, let row = try index.row(ofLine: number)
        else { return }
        (selection, foundRow, soughtLine) = (Selection(anchor: row, cursor: row), row, nil)
    }

    // MARK: Rows

    /// Nil if the file no longer has it.
    func line(at row: Int) -> LogLine? {
        guard let index, let page = index.page(ofRow: row) else { return nil }
        var lines = cache.last { $0.page == page }?.lines
        if lines == nil {
            if cache.count >= Self.cachedPageLimit
                || cache.reduce(0, { $0 + $1.page.bytes.count }) > Self.cachedByteLimit
            {
                cache.removeFirst(cache.count / 2)
            }
            lines = try? index.lines(in: page)
            cache.append((page, lines ?? []))
        }
        return lines?.dropFirst(row - page.rows.lowerBound).first
    }

    func select(_ row: Int, extending: Bool) {
        guard rowCount > 0 else { return }
        let row = min(max(row, 0), rowCount - 1)
        let new = Selection(anchor: extending ? selection?.anchor ?? row : row, cursor: row)
        if new != selection { selection = new }
        if holdsStart { isFollowing = false }
    }

    func selectAll() { if rowCount > 0 { selection = Selection(anchor: 0, cursor: rowCount - 1) } }

    /// - Parameter isQuiet: Whether to say nothing if it fails.
    func copySelection(to pasteboard: Pasteboard, isQuiet: Bool = false) {
        guard let index, let rows = selection?.rows else { return }
        let limit = Self.copyLimit
        latestCopy = Task { [previous = latestCopy] in
            // A long selection must not arrive after a later, short one.
            await previous?.value
            do {
                pasteboard.write(try await Task.detached { try index.text(ofRows: rows, limit: limit) }.value)
            } catch {
                if !isQuiet { failure = error.localizedDescription }
            }
        }
    }
}
