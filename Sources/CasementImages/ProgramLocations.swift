import CasementGraphics

/// The places where this program's files may be.
struct ProgramLocations {
    var environment: [String: String] = ProcessInfo.processInfo.environment
    var executable: URL = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
    var workingFolder: String = FileManager.default.currentDirectoryPath

    /// The XDG data directories, the user's first.
    var dataFolders: [String] {
        let home = folders(in: "XDG_DATA_HOME") ?? folders(in: "HOME")?.map { $0 + "/.local/share" } ?? []
        return home + (folders(in: "XDG_DATA_DIRS") ?? ["/usr/local/share", "/usr/share"])
    }

    /// The colon-separated list in a variable; nil if it is unset or empty.
    func folders(in variable: String) -> [String]? {
        let folders = environment[variable, default: ""].split(separator: ":").map(String.init)
        return folders.isEmpty ? nil : folders
    }
}
