import Foundation
import Testing

/// A test that needs a process of its own: to weigh its memory, or so that a trap or a hang fails it alone.
protocol Trial: Codable, Sendable {
    /// The processor time after which it counts as hanging.
    var seconds: Int { get }

    /// Runs with an empty temporary folder as the working folder.
    @MainActor func run() async throws
}

extension Trial {
    var seconds: Int { Cap.usualSeconds }

    /// Runs in another process, and returns what that wrote to its standard error.
    @discardableResult func isolated(endsWith status: ExitTest.Condition = .success) async throws -> String {
        let folder = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())")
        try FileManager.default.createDirectory(at: folder.appending(path: "work"), withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let order = Order(
            type: _mangledTypeName(Self.self) ?? "",
            trial: String(decoding: try JSONEncoder().encode(self), as: UTF8.self), folder: folder)
        await Turnstile.shared.enter()
        let isAsExpected = await order.give(expecting: status)
        await Turnstile.shared.leave()
        let errors = String(decoding: try Data(contentsOf: folder.appending(path: "errors")), as: UTF8.self)
        // After the last line come marks that the test library uses.
        let output = String(decoding: try Data(contentsOf: folder.appending(path: "output")), as: UTF8.self)
        for line in output.split(separator: "\n") where line.allSatisfy(\.isASCII) { print(line) }
        if !isAsExpected { print("\(self) wrote:\n\(errors.suffix(30_000))") }
        return errors
    }
}

/// Lets one trial run at a time. The test library blocks a thread of the shared pool for each, and with as many trials
/// as processors no other test could start or end.
private actor Turnstile {
    static let shared = Turnstile()

    private var isTaken = false
    private var waiting: [CheckedContinuation<Void, Never>] = []

    func enter() async {
        if isTaken { await withCheckedContinuation { waiting.append($0) } }
        isTaken = true
    }

    func leave() {
        if waiting.isEmpty { isTaken = false } else { waiting.removeFirst().resume() }
    }
}

private struct Order: Codable {
    let type: String
    let trial: String
    let folder: URL

    func give(expecting status: ExitTest.Condition) async -> Bool {
        let order = self
        return await #expect(processExitsWith: status) { [order = order as Order] in try await order.carryOut() } != nil
    }

    @MainActor func carryOut() async throws {
        // An exit test that fails returns nothing, and that is when its last words matter.
        for (name, descriptor) in ["output": STDOUT_FILENO, "errors": STDERR_FILENO] {
            dup2(creat(folder.appending(path: name).path, 0o600), descriptor)
        }
        let project = URL(filePath: #filePath).appending(path: "../../../..").standardized
        setenv("CASEMENT_ASSETS", project.appending(path: "assets").path, 1)
        try #require(FileManager.default.changeCurrentDirectoryPath(folder.appending(path: "work").path))
        guard let kind = _typeByName(type) as? any Trial.Type else { throw CocoaError(.coderInvalidValue) }
        let trial = try JSONDecoder().decode(kind, from: Data(self.trial.utf8))
        Cap.impose(seconds: trial.seconds, megabytes: 1000)
        try await trial.run()
    }
}
