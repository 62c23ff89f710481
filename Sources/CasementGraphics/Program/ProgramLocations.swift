/// The places where this program's files may be. Every start asks, so this uses the C library and not Foundation.
package struct ProgramLocations {
    private let variable: (String) -> String?
    private let executable: String
    private let workingFolder: String

    package init() {
        self.init(
            variable: environmentValue, executable: Self.resolved("/proc/self/exe"), workingFolder: Self.resolved("."))
    }

    package init(variable: @escaping (String) -> String?, executable: String, workingFolder: String) {
        self.variable = variable
        self.executable = executable
        self.workingFolder = workingFolder
    }

    /// The XDG data directories, the user's first.
    package var dataFolders: [String] {
        let home = folders(in: "XDG_DATA_HOME") ?? folders(in: "HOME")?.map { $0 + "/.local/share" } ?? []
        return home + (folders(in: "XDG_DATA_DIRS") ?? ["/usr/local/share", "/usr/share"])
    }

    /// Where symbols are looked for: first among the files of a shipped program.
    package var symbolFolders: [String] { [home + "/share"] + dataFolders }

    private var home: String { String(executable[..<slash]) }
    private var slash: String.Index { executable.utf8.lastIndex(of: UInt8(ascii: "/")) ?? executable.startIndex }

    /// Where pictures, colours and translations are looked for, in order.
    package var assetFolders: [String] {
        let (home, program) = (home, String(executable[slash...]))
        let resources = Self.entries(of: home, endingIn: ".resources")
            .filter { !Self.isOfAnotherProgram($0, than: program, in: home) }.map { "\(home)/\($0)" }
        let installed = dataFolders.map { "\($0)\(program)/assets" }
        let chosen = folders(in: "CASEMENT_ASSETS") ?? []
        return chosen + ["\(home)/assets"] + resources + ["\(workingFolder)/assets"] + installed
    }

    /// SwiftPM builds a package's programs into one folder, and names each one's resources `Package_Program.resources`.
    private static func isOfAnotherProgram(_ resources: String, than program: String, in folder: String) -> Bool {
        let words = resources.dropLast(".resources".count).split { $0 == "_" }
        let targets = words.indices.dropFirst().map { "/" + words[$0...].joined(separator: "_") }
        return !targets.contains(program) && targets.contains { access(folder + $0, X_OK) == 0 }
    }

    /// The names in a folder that have this ending, in order; none if it cannot be read.
    package static func entries(of folder: String, endingIn suffix: String) -> [String] {
        guard let stream = opendir(folder) else { return [] }
        defer { closedir(stream) }
        var names: [String] = []
        while let entry = readdir(stream) {
            let start = UnsafeRawPointer(entry) + MemoryLayout<dirent>.offset(of: \.d_name)!
            let name = String(cString: start.assumingMemoryBound(to: CChar.self))
            if name.hasSuffix(suffix) { names.append(name) }
        }
        return names.sorted()
    }

    /// The colon-separated list in a variable; nil if it is unset or empty.
    private func folders(in name: String) -> [String]? {
        let folders = (variable(name) ?? "").split { $0 == ":" }.map(String.init)
        return folders.isEmpty ? nil : folders
    }

    private static func resolved(_ path: String) -> String {
        guard let real = realpath(path, nil) else { return path }
        defer { free(real) }
        return String(cString: real)
    }
}

/// A variable of the environment, without the cost of Foundation's dictionary of them all.
package func environmentValue(_ name: String) -> String? {
    getenv(name).map { String(cString: $0) }
}
