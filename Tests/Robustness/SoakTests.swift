import CasementTesting
import TestSupport
import Testing

@testable import Gallery
@testable import LogView
@testable import Monitor
@testable import SevenGUIs

@Suite(.serialized) struct SoakTests {
    @Test func galleryPages() async throws {
        let ids = await MainActor.run { Chapter.pages.map(\.id) }
        for id in ids { try await GallerySoak(id: id, events: max(200, Effort.share(among: ids.count))).isolated() }
    }

    @Test func controlsWithChangingData() async throws {
        let events = max(500, Effort.share(among: Workshop.Room.allCases.count))
        for room in Workshop.Room.allCases { try await WorkshopSoak(room: room, events: events).isolated() }
    }

    @Test func monitor() async throws { try await MonitorSoak().isolated() }
    @Test func logView() async throws { try await LogViewSoak().isolated() }
    @Test func sevenGUIs() async throws { try await SevenGUIsSoak().isolated() }
    @Test func aLeakIsNoticed() async throws { try await LeakySoak().isolated() }
}

struct LeakySoak: Soak {
    var events: Int { 1000 }

    func run() async throws {
        var (hoard, census): ([[UInt8]], Census) = ([], Census())
        let growth = try await play(
            TextField("Field", text: .constant("字")), named: "Leaky",
            disturb: { hoard.append(Array(repeating: 1, count: 200_000)) }, census: &census)
        #expect(growth.excesses.contains("heap KiB"), "\(growth)")
    }
}

struct GallerySoak: Soak {
    let id: String
    let events: Int

    func run() async throws {
        try await soak(PageView(page: try #require(Chapter.pages.first { $0.id == id })), named: "Gallery \(id)")
    }
}

struct WorkshopSoak: Soak {
    let room: Workshop.Room
    let events: Int

    func run() async throws {
        let stock = Stock()
        try await soak(Workshop(room: room, stock: stock), named: "Workshop \(room)", disturb: stock.change)
    }
}

struct SevenGUIsSoak: Soak {
    var events: Int { Effort.count }

    func run() async throws { try await soak(TaskBrowser(), named: "SevenGUIs") }
}

struct LogViewSoak: Soak {
    var events: Int { Effort.count }

    func run() async throws {
        var random = SeededGenerator(Effort.seed)
        let url = URL(filePath: Monkey.fileName).absoluteURL
        try await soak(Host(url: url), named: "LogView") {
            let file = try FileHandle(forWritingTo: url)
            if random.isOne(in: 300) { try file.truncate(atOffset: 100) }
            try file.seekToEnd()
            try file.write(contentsOf: Data(random.string(of: Array("abc é\n"), length: 0...60).utf8))
        }
    }

    /// Keeps the log's state out of the scene's value, which outlives the window.
    private struct Host: View {
        let url: URL

        var body: some View { LogWindow(firstURL: url) }
    }
}

/// The processes are plain files with numbers that Linux never gives out, so no signal can reach a real one.
struct MonitorSoak: Soak {
    var events: Int { Effort.count }

    func run() async throws {
        var (random, ticks) = (SeededGenerator(Effort.seed), 0)
        let proc = URL(filePath: "proc", directoryHint: .isDirectory).absoluteURL
        func write(_ path: String, _ text: String) throws {
            let file = proc.appending(path: path)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data(text.utf8).write(to: file)
        }
        func startProcess() throws {
            let (pid, name) = (5_000_000 + random.below(60), random.string(of: Array("abc )é"), length: 1...8))
            try write(
                "\(pid)/stat",
                "\(pid) (\(name)) S 1 1 1 0 -1 0 0 0 0 0 \(ticks) 0 0 0 20 0 3 0 \(ticks) 9 \(pid % 99) 0\n")
            try write("\(pid)/cmdline", "/bin/\(name)\0")
            try write("\(pid)/status", "Uid:\t0\t0\t0\t0\n")
        }
        try write("meminfo", "MemTotal: 8000 kB\nMemAvailable: 6000 kB\n")
        for _ in 0..<40 { try startProcess() }
        let model = MonitorModel(folder: proc.path)
        try await soak(MonitorView(model: model), named: "Monitor") {
            guard ticks == 0 || random.isOne(in: 4) else { return }
            ticks += 1
            try write("stat", "cpu \(ticks) 0 0 \(ticks * 2) 0 0 0 0 0 0\ncpu0 0\n")
            try? FileManager.default.removeItem(at: proc.appending(path: "\(5_000_000 + random.below(60))"))
            try startProcess()
            await model.refresh()
            // Typing soon leaves a search that nothing matches.
            if random.isOne(in: 4) { model.search = "" }
        }
    }
}
