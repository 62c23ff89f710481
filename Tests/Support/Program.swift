import Foundation
import Synchronization

/// Another program that a test runs. It is killed when the object goes.
package final class Program: Sendable {
    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    private final class Ending: Sendable {
        let status: Mutex<Int32?> = Mutex(nil)
    }

    package let id: Int32
    private let command: [String]
    private let ending: Ending = Ending()
    /// A file, unlike a pipe, never makes the program wait for its reader.
    private let folder: URL = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())")

    /// Starts a program on the search path, in a UTF-8 locale. An empty value takes a variable out of the environment.
    package init(_ command: [String], environment: [String: String] = [:], input: Data = Data()) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        for (name, contents) in ["input": input, "output": Data(), "errors": Data()] {
            try contents.write(to: folder.appending(path: name))
        }
        self.command = command
        let variables = ProcessInfo.processInfo.environment.merging(["LC_ALL": "C.UTF-8"]) { $1 }
            .merging(environment) { $1 }.filter { !$0.value.isEmpty }
        id = try Self.spawn(["/usr/bin/env"] + command, variables: variables.map { "\($0)=\($1)" }, streamsIn: folder)
        // The test library spins for as long as any child has ended and not been waited for.
        Thread.detachNewThread { [id, ending] in
            var word: Int32 = 0
            while waitpid(id, &word, 0) < 0, errno == EINTR {}
            ending.status.withLock { $0 = word & 127 == 0 ? word >> 8 : -(word & 127) }
        }
    }

    deinit {
        send(SIGKILL)
        try? FileManager.default.removeItem(at: folder)
    }

    /// Not `Process`, which reads past a buffer when more than about 1,300 files are open, as in a whole run of the tests.
    private static func spawn(_ command: [String], variables: [String], streamsIn folder: URL) throws -> pid_t {
        var (actions, attributes, noSignals) = (posix_spawn_file_actions_t(), posix_spawnattr_t(), sigset_t())
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        let (arguments, variables) = (command.map { strdup($0) }, variables.map { strdup($0) })
        defer {
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
            for string in arguments + variables { free(string) }
        }
        for (descriptor, name) in zip(Int32(0)..., ["input", "output", "errors"]) {
            let path = folder.appending(path: name).path
            posix_spawn_file_actions_addopen(&actions, descriptor, path, descriptor == 0 ? O_RDONLY : O_WRONLY, 0)
        }
        let open = try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd").compactMap { Int32($0) }
        for descriptor in open where descriptor > STDERR_FILENO {
            posix_spawn_file_actions_addclose(&actions, descriptor)
        }
        // Dispatch's threads block every signal.
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP))
        var id: pid_t = 0
        let code = posix_spawn(&id, command[0], &actions, &attributes, arguments + [nil], variables + [nil])
        guard code == 0 else {
            throw Failure(description: "\(command) did not start: \(String(cString: strerror(code)))")
        }
        return id
    }

    /// The path of one of the package's own programs.
    package static func built(_ name: String) -> String { Bundle.main.bundleURL.appending(path: name).path }

    /// What it has printed so far.
    package var output: Data { (try? Data(contentsOf: folder.appending(path: "output"))) ?? Data() }
    package var lines: [String] { String(decoding: output, as: UTF8.self).split(separator: "\n").map(String.init) }
    package var errors: String { (try? String(contentsOf: folder.appending(path: "errors"), encoding: .utf8)) ?? "" }

    /// Nil while it runs, and negative for the signal that ended it.
    package var status: Int32? { ending.status.withLock { $0 } }

    package func send(_ signal: Int32) {
        if status == nil { kill(id, signal) }
    }

    /// Waits for the program to end, and returns what it printed. Throws unless it succeeds in five minutes.
    @discardableResult package func finish() throws -> Data {
        let deadline = ContinuousClock.now + .seconds(300)
        while status == nil, .now < deadline { usleep(1000) }
        guard status == 0 else {
            throw Failure(description: "\(command.joined(separator: " ")) failed, hangs or is not installed: \(errors)")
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
