import Synchronization

/// The translations in the `.lproj` folders of some asset folders. A table is read when it is first needed.
final class StringTables: Sendable {
    /// Which table a key is in, when that is not the program's `Localizable.strings`.
    struct Address: Hashable, Sendable {
        var table: String?
        var bundlePath: String?
    }

    private struct Query: Hashable {
        let table: String
        let languages: [String]
    }

    private static let program: StringTables = StringTables(folders: ProgramLocations().assetFolders)
    private static let bundles: Mutex<[String: StringTables]> = Mutex([:])

    /// The folders for each language, by its normalised name.
    private let languages: [String: [String]]
    private let tables: Mutex<[Query: [String: String]]> = Mutex([:])

    init(folders: [String]) {
        var languages: [String: [String]] = [:]
        for folder in folders {
            for entry in ProgramLocations.entries(of: folder, endingIn: ".lproj") {
                languages[Self.normalized(entry.dropLast(6)), default: []].append("\(folder)/\(entry)")
            }
        }
        self.languages = languages
    }

    /// The key with its format translated. A bundle's tables come before the program's.
    static func translate(_ key: LocalizedStringKey, at address: Address?, in environment: EnvironmentValues)
        -> LocalizedStringKey
    {
        guard address != nil || !program.languages.isEmpty else { return key }
        let query = Query(
            table: address?.table ?? "Localizable",
            languages: environment.chosenLocale.map { [$0.identifier] } ?? UserLanguage.identifiers)
        let own = address?.bundlePath.flatMap { of(bundlePath: $0).table(for: query)[key.format] }
        var translated = key
        translated.format = own ?? program.table(for: query)[key.format] ?? key.format
        return translated
    }

    private static func of(bundlePath path: String) -> StringTables {
        bundles.withLock { known in
            let tables = known[path] ?? StringTables(folders: [path])
            known[path] = tables
            return tables
        }
    }

    /// The tables of every language that suits, merged so that the best has the last word.
    private func table(for query: Query) -> [String: String] {
        tables.withLock { known in
            if let table = known[query] { return table }
            let names = query.languages.flatMap(Self.folderNames) + ["base", "en"]
            let table = names.flatMap { languages[$0] ?? [] }.reduce(into: [String: String]()) { merged, folder in
                merged.merge(Self.read("\(folder)/\(query.table).strings")) { better, _ in better }
            }
            known[query] = table
            return table
        }
    }

    /// From the most exact: `zh_TW` gives `zh-tw`, `zh-hant` and `zh`.
    private static func folderNames(for identifier: String) -> [String] {
        let parts = normalized(identifier[...]).split(separator: "-")
        var names = parts.indices.reversed().map { parts[...$0].joined(separator: "-") }
        if parts.first == "zh" {
            let isTraditional = !parts.contains("hans") && parts.contains { ["hant", "tw", "hk", "mo"].contains($0) }
            names.insert(isTraditional ? "zh-hant" : "zh-hans", at: names.count - 1)
        }
        return names
    }

    private static func normalized(_ name: Substring) -> String { name.lowercased().replacing("_", with: "-") }

    static func read(_ path: String) -> [String: String] {
        guard let data = FileManager.default.contents(atPath: path), !data.isEmpty else { return [:] }
        do {
            return try PropertyListDecoder().decode([String: String].self, from: data)
        } catch {
            Diagnostics.report("The table \(path) is ignored, because it is not in the .strings format.")
            return [:]
        }
    }
}
