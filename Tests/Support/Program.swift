import Foundation

/// Another program that a test runs. It is killed when the object goes.
package final class Program: Sendable {
    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    private let process: Process = Process()
    private let ended: DispatchGroup = DispatchGroup()
    /// A file, unlike a pipe, never makes the program wait for its reader.
    private let folder: URL = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())")

    /// Starts a program on the search path, in a UTF-8 locale. An empty value takes a variable out of the environment.
    package init(_ command: [String], environment: [String: String] = [:], input: Data = Data()) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        for (name, contents) in ["input": input, "output": Data(), "errors": Data()] {
            try contents.write(to: folder.appending(path: name))
        }
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = command
        process.environment = ProcessInfo.processInfo.environment.merging(["LC_ALL": "C.UTF-8"]) { $1 }
            .merging(environment) { $1 }.filter { !$0.value.isEmpty }
        process.standardInput = try FileHandle(forReadingFrom: folder.appending(path: "input"))
        process.standardOutput = try FileHandle(forWritingTo: folder.appending(path: "output"))
        process.standardError = try FileHandle(forWritingTo: folder.appending(path: "errors"))
        ended.enter()
        process.terminationHandler = { [ended] _ in ended.leave() }
        try process.run()
    }

    deinit {
        send(SIGKILL)
        try? FileManager.default.removeItem(at: folder)
    }

    /// The path of one of the package's own programs.
    package static func built(_ name: String) -> String { Bundle.main.bundleURL.appending(path: name).path }

    package var id: Int32 { process.processIdentifier }
    /// What it has printed so far.
    package var output: Data { (try? Data(contentsOf: folder.appending(path: "output"))) ?? Data() }
    package var lines: [String] { String(decoding: output, as: UTF8.self).split(separator: "\n").map(String.init) }
    package var errors: String { (try? String(contentsOf: folder.appending(path: "errors"), encoding: .utf8)) ?? "" }

    /// Nil while it runs, and negative for the signal that ended it.
    package var status: Int32? {
        guard ended.wait(timeout: .now()) == .success else { return nil }
        return process.terminationReason == .exit ? process.terminationStatus : -process.terminationStatus
    }

    package func send(_ signal: Int32) {
        if process.isRunning { kill(id, signal) }
    }

    /// Waits for the program to end, and returns what it printed. Throws unless it succeeds in five minutes.
    @discardableResult package func finish() throws -> Data {
        guard ended.wait(timeout: .now() + 300) == .success, status == 0 else {
            let command = process.arguments?.joined(separator: " ") ?? ""
            throw Failure(description: "\(command) failed, hangs or is not installed: \(errors)")
        }
        return output
    }

    /// How often any of its threads has run. It stands still while the program sleeps.
    package var wakeUps: Int {
        let threads = (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(id)/task")) ?? []
        return threads.compactMap { try? String(contentsOfFile: "/proc/\(id)/task/\($0)/status", encoding: .utf8) }
            .flatMap { $0.split(separator: "\n") }
            .filter { $0.contains("ctxt_switches") }
            .reduce(0) { $0 + (Int($1.filter(\.isNumber)) ?? 0) }
    }
}

/// What a program on the search path prints.
package func output(of command: String...) throws -> Data { try Program(command).finish() }

/// Waits, in real time, until `condition` holds. Counting pauses forgives the time that other tests hold the machine.
package func eventually(
    _ expectation: @autoclosure () -> String = "", line: Int = #line, isolation: isolated (any Actor)? = #isolation,
    _ condition: () throws -> Bool
) async throws {
    for _ in 0..<4000 {
        if try condition() { return }
        try await Task.sleep(for: .milliseconds(30))
    }
    throw Program.Failure(description: "The condition on line \(line) never held. \(expectation())")
}
