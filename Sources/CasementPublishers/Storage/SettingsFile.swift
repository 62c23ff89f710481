/// The JSON file behind a `SettingsStore`, which several copies of a program may share.
///
/// The file is only ever replaced whole, so reading needs no lock. Whoever replaces or moves it locks its folder.
struct SettingsFile: Sendable {
    /// The keys to write, and with nil, those to remove.
    typealias Changes = [String: Setting?]

    private struct Header: Decodable {
        let version: Int
    }

    private struct Contents: Codable {
        let version: Int
        let values: [String: Setting]
    }

    private struct UnusableContents: Error {
        let reason: String
    }

    private static let version: Int = 1

    let url: URL
    let report: @Sendable (String) -> Void

    /// The stored settings; none if the file is missing or of no use.
    func read() -> [String: Setting] {
        do {
            if let values = try? decode(target) { return values }
            return try whileLocked { try decodeOrSetAside($0) ?? [:] }
        } catch {
            report("The settings in \(url.path) cannot be read: \(error.localizedDescription)")
            return [:]
        }
    }

    /// Changes what the file holds now, or `known` if the file has become unusable. Returns whether that worked.
    func write(_ changes: Changes, known: [String: Setting]) -> Bool {
        do {
            try whileLocked { file in
                var values = try decodeOrSetAside(file) ?? known
                for (key, change) in changes { values[key] = change }
                try encode(values).write(to: file, options: .atomic)
            }
            return true
        } catch {
            report("The settings cannot be saved in \(url.path): \(error.localizedDescription)")
            return false
        }
    }

    /// People link their settings into a repository, and replacing the link would cut them off from it.
    private var target: URL { url.resolvingSymlinksInPath() }

    private func whileLocked<Result>(_ body: (_ file: URL) throws -> Result) throws -> Result {
        let file = target
        let path = file.deletingLastPathComponent().path
        try FileManager.default.createDirectory(
            atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        let folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard folder >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
        defer { close(folder) }
        while flock(folder, LOCK_EX) != 0, errno == EINTR {}
        // A rename survives a power cut only once its folder is on the disk.
        defer { fsync(folder) }
        return try body(file)
    }

    /// Nil if the file had to be moved out of the way.
    private func decodeOrSetAside(_ file: URL) throws -> [String: Setting]? {
        do {
            return try decode(file)
        } catch let problem as UnusableContents {
            var number = 1
            while FileManager.default.fileExists(atPath: "\(file.path).kept-\(number)") { number += 1 }
            let kept = "\(file.path).kept-\(number)"
            try FileManager.default.moveItem(atPath: file.path, toPath: kept)
            report("The settings file \(file.path) \(problem.reason). It is kept as \(kept).")
            return nil
        }
    }

    private func decode(_ file: URL) throws -> [String: Setting] {
        let decoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        do {
            let data = try Data(contentsOf: file)
            guard try decoder.decode(Header.self, from: data).version <= Self.version else {
                throw UnusableContents(reason: "comes from a newer version of this program")
            }
            return try decoder.decode(Contents.self, from: data).values
        } catch CocoaError.fileReadNoSuchFile {
            return [:]
        } catch let error as DecodingError {
            throw UnusableContents(reason: "is damaged (\(error))")
        }
    }

    private func encode(_ values: [String: Setting]) throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        return try encoder.encode(Contents(version: Self.version, values: values)) + "\n".utf8
    }
}
