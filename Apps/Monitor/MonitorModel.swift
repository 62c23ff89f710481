import SwiftUI

/// The latest sample, its history, and what the user has chosen to see of it.
@MainActor @Observable final class MonitorModel {
    /// A minute, with both its ends.
    nonisolated static let historyLength: Int = 61

    var search: String = "" { didSet { arrange() } }
    var order: [ProcessOrder] = [ProcessOrder(.load)] { didSet { arrange() } }
    var showsKernelThreads: Bool = false { didSet { arrange() } }
    var isPaused: Bool = false
    var selection: Set<ProcessRecord.ID> = []
    /// The processes that the user is being asked about.
    var doomed: [ProcessRecord]?
    var failure: String?

    private(set) var sample: SystemSample = SystemSample()
    private(set) var rows: [ProcessRecord] = []
    private(set) var loadHistory: [Double] = []
    private(set) var memoryHistory: [Double] = []

    private let folder: String
    private let sampler: Sampler
    /// Whether each process matches `search`, which is too slow to work out every second.
    @ObservationIgnored private var matches: (search: String, found: [ProcessRecord.ID: (String, Bool)]) = ("", [:])

    init(folder: String = "/proc") {
        self.folder = folder
        sampler = Sampler(folder: folder)
    }

    /// Takes a sample every second until it is paused or cancelled.
    func run() async {
        while !isPaused, !Task.isCancelled {
            await refresh()
            try? await Task.sleep(for: .seconds(1))
        }
    }

    func refresh() async {
        do {
            sample = try await sampler.sample()
        } catch {
            (failure, isPaused) = (error.localizedDescription, true)
            return
        }
        if let load = sample.load { loadHistory = (loadHistory + [load]).suffix(Self.historyLength) }
        memoryHistory = (memoryHistory + [sample.memoryShare]).suffix(Self.historyLength)
        arrange()
    }

    private func arrange() {
        var shown = sample.processes.filter { showsKernelThreads || !$0.isKernelThread }
        if !search.isEmpty { shown = matching(shown) }
        // The sort is stable, so equal rows stay in the order of their numbers.
        if let order = order.first {
            shown = shown.indices.sorted { order.compare(shown[$0], shown[$1]) == .orderedAscending }.map { shown[$0] }
        }
        rows = shown
        // What cannot be seen must not be ended.
        guard !selection.isEmpty else { return }
        let visible = Set(shown.lazy.map(\.id).filter(selection.contains))
        if visible != selection { selection = visible }
    }

    private func matching(_ processes: [ProcessRecord]) -> [ProcessRecord] {
        let (search, known) = (search, matches.search == search ? matches.found : [:])
        var found: [ProcessRecord.ID: (String, Bool)] = Dictionary(minimumCapacity: processes.count)
        defer { matches = (search, found) }
        return processes.filter { process in
            let text = "\(process.id.pid)\n\(process.name)\n\(process.user)\n\(process.command)"
            let isMatch =
                known[process.id].flatMap { $0 == text ? $1 : nil } ?? text.lowercased().contains(search.lowercased())
            found[process.id] = (text, isMatch)
            return isMatch
        }
    }

    // MARK: Ending processes

    func askToEnd(_ ids: Set<ProcessRecord.ID>) {
        let chosen = rows.filter { ids.contains($0.id) }
        if !chosen.isEmpty { doomed = chosen }
    }

    func end(_ processes: [ProcessRecord], signal: Int32) {
        var reasons: [String] = []
        // The monitor goes last, or it would not get to the others.
        for process in processes.sorted(by: { $1.id.pid == getpid() && $0.id != $1.id }) {
            do { try process.send(signal, folder: folder) } catch { reasons.append(error.localizedDescription) }
        }
        if reasons.count > 4 { reasons = reasons.prefix(3) + ["Nor could \(reasons.count - 3) others."] }
        if !reasons.isEmpty { failure = reasons.joined(separator: "\n") }
    }
}
