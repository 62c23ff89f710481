internal import CXft
import CasementGraphics
import Synchronization

/// The fonts that fontconfig chose at a program's earlier starts, which spare this one reading the configuration.
///
/// The file is NUL-separated: a digest, a flag, the number of sources, the sources, and then keys and fonts in turn.
/// The digest covers the rest of the file, the circumstances and the state of each source, so any change voids it all.
final class MatchCache: Sendable {
    private struct Contents {
        var fonts: [String: String] = [:]
        var usesFallback: Bool = false
        var hasNews: Bool = false
    }

    /// An animated weight must not fill the disk.
    private static var capacity: Int { 64 }

    private let file: String
    private let circumstances: [String]
    /// A source that changed later may have changed after fontconfig read it.
    private let settledTime: Int
    private let contents: Mutex<Contents> = Mutex(Contents())

    /// That of this program; nil if there is nowhere to keep it, or fontconfig's paths are not real ones.
    static func ofProgram() -> MatchCache? {
        let folders = [environmentValue("XDG_CACHE_HOME") ?? "", environmentValue("HOME").map { $0 + "/.cache" } ?? ""]
        guard let folder = folders.first(where: { $0.hasPrefix("/") }), environmentValue("FONTCONFIG_SYSROOT") == nil,
            let program = CommandLine.arguments.first?.utf8.split(separator: UInt8(ascii: "/")).last
        else { return nil }
        return MatchCache(
            file: "\(folder)/casement/\(Substring(program)).fonts",
            circumstances: SystemFontConfiguration.circumstances, settledTime: time(nil) - 2)
    }

    init(file: String, circumstances: [String], settledTime: Int) {
        (self.file, self.circumstances, self.settledTime) = (file, circumstances, settledTime)
        let fields = Self.fields(in: file)
        guard fields.count > 3, let sourceCount = Int(fields[2]), (0...fields.count - 3).contains(sourceCount),
            fields[0] == digest(of: fields[1...], sources: fields[3...].prefix(sourceCount))
        else { return }
        contents.withLock { contents in
            contents.usesFallback = fields[1] == "1"
            for key in stride(from: 3 + sourceCount, to: fields.count - 1, by: 2) {
                contents.fonts[fields[key]] = fields[key + 1]
            }
        }
    }

    /// Whether the program is likely to need the configuration all the same.
    var needsConfiguration: Bool { contents.withLock { $0.fonts.isEmpty || $0.usesFallback } }

    func font(for key: String) -> String? { contents.withLock { $0.fonts[key] } }

    /// Takes the names of two patterns.
    func remember(_ font: String, for key: String) {
        contents.withLock { if $0.fonts.count < Self.capacity { ($0.fonts[key], $0.hasNews) = (font, true) } }
    }

    func rememberFallback() {
        contents.withLock { if !$0.usesFallback { ($0.usesFallback, $0.hasNews) = (true, true) } }
    }

    /// Does nothing if there is no news. A failure only makes the next start slower.
    func save(sources: @autoclosure () -> [String]) {
        guard contents.withLock({ exchange(&$0.hasNews, with: false) }) else { return }
        let contents = contents.withLock { $0 }
        let sources = Set(sources() + contents.fonts.values.compactMap { FontPattern(name: $0)?.string(FC_FILE) })
            .sorted()
        let fields =
            [contents.usesFallback ? "1" : "0", String(sources.count)] + sources + contents.fonts.flatMap { [$0, $1] }
        let text = ([digest(of: fields[...], sources: sources[...])] + fields).joined(separator: "\0")
        // After the digest, or a change between the two would be taken for the state that the fonts came from.
        guard areSettled(sources) else { return }
        let url = URL(filePath: file, directoryHint: .notDirectory)
        try? FileManager.default.createDirectory(
            at: url.deletingLastPathComponent(), withIntermediateDirectories: true,
            attributes: [.posixPermissions: 0o700])
        try? Data(text.utf8).write(to: url, options: .atomic)
    }

    /// Only the folder above shows that a file has gone, or that a link has been changed.
    private func areSettled(_ sources: [String]) -> Bool {
        let folders = sources.flatMap { path in path.indices.filter { path[$0] == "/" }.map { String(path[...$0]) } }
        return Set(sources + folders).allSatisfy { Self.status(of: $0).st_ctim.tv_sec < settledTime }
    }

    /// Every start reads them, so this uses the C library and not Foundation.
    private static func fields(in file: String) -> [String] {
        guard let stream = fopen(file, "re") else { return [] }
        var (fields, field, size) = ([String](), UnsafeMutablePointer<CChar>?.none, 0)
        while getdelim(&field, &size, 0, stream) > 0, let field { fields.append(String(cString: field)) }
        free(field)
        fclose(stream)
        return fields
    }

    /// FNV-1a, because `Hasher` differs from one run to the next.
    private func digest(of fields: ArraySlice<String>, sources: ArraySlice<String>) -> String {
        var hash: UInt64 = 0xCBF2_9CE4_8422_2325
        func add(_ number: Int) { hash = (hash ^ UInt64(truncatingIfNeeded: number)) &* 0x100_0000_01B3 }
        for field in circumstances + fields {
            for byte in field.utf8 { add(Int(byte)) }
            add(0)
        }
        for status in sources.map(Self.status) {
            add(Int(truncatingIfNeeded: status.st_ino))
            add(status.st_ctim.tv_sec)
            add(status.st_ctim.tv_nsec)
        }
        return String(hash)
    }

    /// All zeros for a path that is missing.
    private static func status(of path: String) -> stat {
        var status = stat()
        stat(path, &status)
        return status
    }
}
