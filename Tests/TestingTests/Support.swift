import CasementTesting

/// A value that a test shares with its views.
@MainActor @Observable final class Model<Value> {
    var value: Value

    init(_ value: Value) { self.value = value }
}

/// What a call fails with; empty if it succeeds.
@MainActor func failure(_ call: () throws -> Any) -> String {
    do {
        _ = try call()
        return ""
    } catch {
        return "\(error)"
    }
}

/// A folder that is removed when the object goes.
final class Scratch {
    let url = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())")

    init() throws { try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: url) }

    func has(_ path: String) -> Bool { FileManager.default.fileExists(atPath: url.appending(path: path).path) }
}

extension View {
    func named(_ identifier: String) -> some View { accessibilityIdentifier(identifier) }
}
