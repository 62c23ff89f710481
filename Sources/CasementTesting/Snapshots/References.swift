/// When a check writes its reference file. `CASEMENT_RECORD` takes the same four words, and overrides the code.
public enum RecordMode: String, CaseIterable, Sendable {
    /// Writes a reference that does not exist yet. This is the default.
    case missing
    /// Also replaces a reference that differs.
    case failed
    /// Writes every reference, even one that is within tolerance.
    case all
    /// A missing reference is a failure. Where `CI` is set, only `CASEMENT_RECORD` can choose another mode.
    case never
}

/// The reference files of one test file.
package struct References {
    /// How a reference differs from what the window shows.
    struct Difference {
        let summary: String
        var picture: Snapshot?
    }

    private let folder: URL
    /// Where the evidence of a failure goes.
    private let failures: URL
    private let mode: RecordMode

    /// They are in `Tests/Snapshots/<module>/<file>` of the file's package, where SwiftPM takes them for no target's.
    package init(fileID: String, filePath: String, mode: RecordMode, variable: (String) -> String? = environmentValue)
        throws
    {
        let file = URL(fileURLWithPath: filePath)
        let ancestors = (1..<file.pathComponents.count).reversed().map {
            URL(fileURLWithPath: file.pathComponents[..<$0].joined(separator: "/"))
        }
        let package = ancestors.first {
            FileManager.default.fileExists(atPath: $0.appending(path: "Package.swift").path)
        }
        let root = (package ?? file.deletingLastPathComponent()).standardized
        let place = "\(fileID.prefix { $0 != "/" })/\(file.deletingPathExtension().lastPathComponent)"
        folder = root.appending(path: "Tests/Snapshots/\(place)")
        failures = root.appending(path: ".build/snapshot-failures/\(place)")

        guard let word = variable("CASEMENT_RECORD"), !word.isEmpty else {
            self.mode = ["", "0", "false"].contains(variable("CI") ?? "") ? mode : .never
            return
        }
        guard let chosen = RecordMode(rawValue: word) else {
            throw TestFailure("CASEMENT_RECORD is \(word.quoted), but must be missing, failed, all or never.")
        }
        self.mode = chosen
    }

    /// - Parameter compare: Reads a reference, and gives nil if it matches.
    func check(_ name: String, suffix: String, write: (URL) throws -> Void, compare: (URL) throws -> Difference?) throws
    {
        guard !name.isEmpty, !name.contains("/") else {
            throw TestFailure("A snapshot's name is a file's name, which \(name.quoted) cannot be.")
        }
        let reference = folder.appending(path: "\(name).\(suffix)")
        let (actual, picture) = (
            failures.appending(path: "\(name).\(suffix)"), failures.appending(path: "\(name).\(suffix)-difference.png")
        )
        func save(to url: URL, with write: (URL) throws -> Void) throws {
            try FileManager.default.createDirectory(
                at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            try write(url)
        }
        for stale in [actual, picture] { try? FileManager.default.removeItem(at: stale) }

        let exists = FileManager.default.fileExists(atPath: reference.path)
        var difference: Difference?
        do {
            if exists { difference = try compare(reference) }
        } catch {
            difference = Difference(summary: "the reference cannot be read: \(error)")
        }
        if mode == .all || (exists ? mode == .failed && difference != nil : mode != .never) {
            try save(to: reference, with: write)
            return Diagnostics.report("recorded \(reference.path)")
        }
        guard !exists || difference != nil else { return }
        try save(to: actual, with: write)
        var lines = [
            difference.map { "\(name.quoted) does not match its reference: \($0.summary)" }
                ?? "\(name.quoted) has no reference.",
            "Reference: \(reference.path)", "Actual: \(actual.path)",
        ]
        if let image = difference?.picture {
            try save(to: picture, with: image.write)
            lines.append("Difference: \(picture.path)")
        }
        throw TestFailure((lines + ["To accept it, run the test with CASEMENT_RECORD=failed."]).joined(separator: "\n"))
    }
}
