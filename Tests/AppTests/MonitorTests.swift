import CasementTesting
import TestSupport
import Testing

@testable import Monitor

/// The processes are files in a made-up `/proc`, apart from a `sleep` that a test starts itself.
@MainActor struct MonitorTests {
    let proc: Folder
    let model: MonitorModel

    init() throws {
        proc = try Folder()
        model = MonitorModel(folder: proc.url.path)
        try proc.write("meminfo", "MemTotal:  8388608 kB\nMemFree:  1 kB\nMemAvailable:  6291456 kB\n".utf8)
        try setTimes(busy: 0, idle: 0)
        try setProcess(10, "editor", pages: 512)
        try setProcess(20, "a) S (b", pages: 256)
        try setProcess(30, "Browser", pages: 4096)
        try setProcess(2, "kthreadd", flags: 0x20_0040)
    }

    func setTimes(busy: Int, idle: Int) throws {
        try proc.write("stat", "cpu  \(busy) 0 0 \(idle) 0 0 0 0 0 0\ncpu0 0\ncpu1 0\nintr 5\n".utf8)
    }

    func setProcess(_ pid: Int, _ name: String, ticks: Int = 0, pages: Int = 0, start: Int = 7, flags: Int = 0) throws {
        let fields = "S 1 1 1 0 -1 \(flags) 0 0 0 0 \(ticks) 0 0 0 20 0 3 0 \(start) 999 \(pages) 0\n"
        try proc.write("\(pid)/stat", "\(pid) (\(name.prefix(15))) \(fields)".utf8)
        try proc.write("\(pid)/cmdline", "/bin/\(name)\0--id=\(pid)\0".utf8)
        try proc.write("\(pid)/status", "Name:\tx\nUid:\t0\t0\t0\t0\n".utf8)
    }

    func open() async throws -> TestWindow {
        await model.refresh()
        return try TestWindow(width: 940, height: 640) { [model] in MonitorView(model: model) }
    }

    /// Starts a real process, and links the made-up `/proc` to it.
    func startSleeper() async throws -> Program {
        let sleeper = try Program(["sleep", "7200"])
        let pid = sleeper.id
        try FileManager.default.createSymbolicLink(
            atPath: "\(proc.url.path)/\(pid)", withDestinationPath: "/proc/\(pid)")
        try await eventually { try sleepsUndisturbed(sleeper) }
        return sleeper
    }

    /// A signal shows here as soon as it is sent, however long the process then takes to end.
    func sleepsUndisturbed(_ sleeper: Program) throws -> Bool {
        let status = try String(contentsOfFile: "/proc/\(sleeper.id)/status", encoding: .utf8)
        return ["Name:\tsleep\n", "State:\tS", "ShdPnd:\t0000000000000000"].allSatisfy(status.contains)
    }

    var pids: [Int32] { model.rows.map(\.id.pid) }

    /// A child that outlives a crashed test would otherwise keep `swift test` waiting for the end of the output.
    @Test func aChildHoldsNoPipeOfTheTests() async throws {
        let sleeper = try await startSleeper()
        let folder = "/proc/\(sleeper.id)/fd"
        let files = try FileManager.default.contentsOfDirectory(atPath: folder).sorted().map {
            try FileManager.default.destinationOfSymbolicLink(atPath: "\(folder)/\($0)")
        }
        #expect(files.map { URL(filePath: $0).lastPathComponent } == ["input", "output", "errors"])
        #expect(try sleepsUndisturbed(sleeper))
    }

    @Test func loadIsTheShareOfOneCoreSinceTheLastSample() async throws {
        let window = try await open()
        try setTimes(busy: 50, idle: 150)
        try setProcess(20, "a) S (b", ticks: 40)
        await model.refresh()
        #expect(model.rows.first?.name == "a) S (b" && window.contains("40.0%"))
        #expect(try window.text(of: "cpu graph") == "CPU 25.0% of 2 cores")
        #expect(try window.text(of: "memory graph") == "Memory 2.0 GiB of 8.0 GiB")
        #expect(window.contains("/bin/editor --id=10") && !window.contains("kthreadd"))
    }

    @Test func columnsSortAndAmountsStartWithTheLargest() async throws {
        let window = try await open()
        try window.clickSlowly("Name")
        #expect(pids == [20, 30, 10])
        try window.clickSlowly("Name")
        #expect(pids == [10, 30, 20])
        #expect(try window.frame(of: "editor").minY < window.frame(of: "Browser").minY)
        model.order = [ProcessOrder(.memory)]
        #expect(pids == [30, 10, 20])
    }

    @Test func searchingDropsHiddenRowsFromTheSelection() async throws {
        let window = try await open()
        try window.click("editor")
        #expect(try window.isEnabled("End Process…"))
        try window.press("f", modifiers: .command)
        try window.type("BROW")
        #expect(try pids == [30] && !window.isEnabled("End Process…"))
        try window.press(.return)
        try window.press(.downArrow)
        #expect(model.selection.map(\.pid) == [30])
    }

    @Test func theSelectionSurvivesARefreshButNotTheReuseOfItsNumber() async throws {
        let window = try await open()
        try window.click("editor")
        try proc.remove("20")
        try setProcess(5, "a-very-long-program-name")
        await model.refresh()
        #expect(model.selection.map(\.pid) == [10] && Set(pids) == [5, 10, 30])
        #expect(window.contains("a-very-long-program-name"))
        try setProcess(10, "editor", start: 8)
        await model.refresh()
        #expect(model.selection.isEmpty && pids.contains(10))
    }

    @Test func endingNeedsConfirming() async throws {
        let sleeper = try await startSleeper()
        let window = try await open()
        try window.click("sleep")
        try window.press(.deleteForward)
        #expect(window.contains("End “sleep” (\(sleeper.id))?"))
        try window.press(.return)
        try window.press(.escape)
        #expect(try sleepsUndisturbed(sleeper) && model.doomed == nil)
        try window.clickSlowly("End Process…")
        try window.click("Kill")
        try await window.wait { sleeper.status != nil }
        #expect(sleeper.status == -SIGKILL && model.failure == nil)
    }

    @Test func aLaterProcessWithTheSameNumberIsLeftAlone() async throws {
        let sleeper = try await startSleeper()
        await model.refresh()
        let id = try #require(model.rows.first { $0.name == "sleep" }).id
        model.end([ProcessRecord(id: ProcessRecord.ID(pid: id.pid, start: id.start - 1))], signal: SIGKILL)
        #expect(try sleepsUndisturbed(sleeper) && model.failure == nil)
    }

    @Test func aFailureToEndNamesTheProcess() async throws {
        let window = try await open()
        // The kernel refuses a folder that is not its own.
        model.end(model.rows.filter { $0.name == "editor" }, signal: 0)
        #expect(model.failure?.hasPrefix("“editor” (10) could not be ended: ") == true && window.contains("OK"))
    }
}
