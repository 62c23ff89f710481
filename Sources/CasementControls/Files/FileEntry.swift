/// A file or a folder as the chooser lists it. Symbolic links count as what they lead to.
struct FileEntry: Identifiable, Sendable {
    let url: URL
    let isFolder: Bool
    let size: Int
    let modified: Date

    var id: String { url.lastPathComponent }
    /// Sorts numbers by their value and ignores case.
    var sortName: NaturalName { NaturalName(text: id) }

    /// Nil if there is nothing there.
    init?(_ url: URL) {
        var status = stat()
        guard stat(url.path, &status) == 0 else { return nil }
        self.url = url
        isFolder = status.st_mode & S_IFMT == S_IFDIR
        size = isFolder ? 0 : status.st_size
        modified = Date(timeIntervalSince1970: TimeInterval(status.st_mtim.tv_sec))
    }

    static func contents(of folder: URL) throws -> [FileEntry] {
        try FileManager.default.contentsOfDirectory(atPath: folder.path).compactMap {
            FileEntry(folder.appendingPathComponent($0, isDirectory: false))
        }
    }

    /// The home folder, those of its usual subfolders that exist, and the root.
    static var places: [(name: String, url: URL)] {
        let home = FileManager.default.homeDirectoryForCurrentUser
        let folders: [FileManager.SearchPathDirectory] = [
            .desktopDirectory, .documentDirectory, .downloadsDirectory, .picturesDirectory,
        ]
        let usual = folders.compactMap { FileManager.default.urls(for: $0, in: .userDomainMask).first }
            .filter { $0.path != home.path && FileEntry($0)?.isFolder == true }
        return [("Home", home)] + usual.map { ($0.lastPathComponent, $0) } + [("Computer", URL(fileURLWithPath: "/"))]
    }
}

struct NaturalName: Comparable, Sendable {
    let text: String

    static func < (left: NaturalName, right: NaturalName) -> Bool {
        left.text.compare(right.text, options: [.caseInsensitive, .numeric]) == .orderedAscending
    }
}
