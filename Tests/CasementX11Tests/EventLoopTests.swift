import Foundation
import Testing

struct EventLoopTests {
    /// The sum over all of a process's threads.
    func contextSwitches(of process: Int32) throws -> Int {
        try FileManager.default.contentsOfDirectory(atPath: "/proc/\(process)/task")
            .flatMap {
                ((try? String(contentsOfFile: "/proc/\(process)/task/\($0)/status", encoding: .utf8)) ?? "").split(
                    separator: "\n")
            }
            .filter { $0.contains("ctxt_switches") }
            .reduce(0) { $0 + (Int($1.filter(\.isNumber)) ?? 0) }
    }

    func descendants(of process: Int32) -> [Int32] {
        let list = (try? String(contentsOfFile: "/proc/\(process)/task/\(process)/children", encoding: .utf8)) ?? ""
        return list.split(separator: " ").compactMap { Int32($0) }.flatMap { [$0] + descendants(of: $0) }
    }

    @Test func theLoopServesEverySourceThenSleepsAndItsServerDiesWithIt() async throws {
        let (program, output) = (Process(), Pipe())
        program.executableURL = Bundle.main.bundleURL.appending(path: "EventLoopProgram")
        program.standardOutput = output
        try program.run()
        defer { if program.isRunning { kill(program.processIdentifier, SIGKILL) } }
        var readable = pollfd(fd: output.fileHandleForReading.fileDescriptor, events: Int16(POLLIN), revents: 0)
        try #require(poll(&readable, 1, 60000) == 1)
        #expect(
            String(decoding: output.fileHandleForReading.availableData, as: UTF8.self)
                == "queue task timer alarm events\n")

        try await Task.sleep(for: .milliseconds(500))
        let switches = try contextSwitches(of: program.processIdentifier)
        try await Task.sleep(for: .milliseconds(1500))
        #expect(try contextSwitches(of: program.processIdentifier) == switches)

        let server = try #require(descendants(of: program.processIdentifier).last)
        kill(program.processIdentifier, SIGKILL)
        for _ in 0..<1000 where kill(server, 0) == 0 { try await Task.sleep(for: .milliseconds(10)) }
        #expect(kill(server, 0) != 0)
    }
}
