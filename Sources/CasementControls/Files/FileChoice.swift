/// The state of a file chooser, and what its commands do.
@MainActor @Observable final class FileChoice {
    enum Purpose {
        case open(allowsMultiple: Bool)
        case save(name: String)
    }

    private static var lastFolder: URL?

    let purpose: Purpose
    private(set) var folder: URL
    private(set) var rows: [FileEntry] = []
    /// Why the last command did nothing.
    private(set) var problem: String?
    /// A name in the folder, or a path.
    var typed: String = "" {
        didSet { if typed != oldValue { problem = nil } }
    }
    var selection: Set<String> = [] {
        didSet { takeNameFromSelection() }
    }
    var showsHidden: Bool = false {
        didSet { arrange() }
    }
    var order: [KeyPathComparator<FileEntry>] = [KeyPathComparator(\.sortName)] {
        didSet { arrange() }
    }
    /// The file that the user is being asked about replacing.
    var toReplace: URL?
    /// Gets nothing if the user cancels.
    @ObservationIgnored var finish: ([URL]) -> Void = { _ in }
    private let types: [UTType]
    private var entries: [FileEntry] = []

    init(purpose: Purpose, types: [UTType], folder start: URL?) {
        self.purpose = purpose
        self.types = types
        folder = URL(fileURLWithPath: "/")
        let working = URL(fileURLWithPath: FileManager.default.currentDirectoryPath)
        go(
            to: [start, Self.lastFolder, working].compactMap(\.self).first { FileEntry($0)?.isFolder == true } ?? folder
        )
        if case .save(let name) = purpose { typed = withExtension(name) }
    }

    var isSaving: Bool { if case .save = purpose { true } else { false } }
    private var choosesFolders: Bool { !isSaving && types.contains { $0.conforms(to: .directory) } }
    var canConfirm: Bool { !typed.isEmpty || !selection.isEmpty || choosesFolders }

    func go(to url: URL) {
        do {
            entries = try FileEntry.contents(of: url)
            folder = url.standardized
            selection = []
            problem = nil
            if !isSaving { typed = "" }
            arrange()
        } catch {
            problem = "“\(url.lastPathComponent)” cannot be opened: \(error.localizedDescription)"
        }
    }

    func goUp() {
        let name = folder.lastPathComponent
        go(to: folder.deletingLastPathComponent())
        if rows.contains(where: { $0.id == name }) { selection = [name] }
    }

    func makeFolder(named name: String) {
        let url = folder.appendingPathComponent(name, isDirectory: true)
        do {
            try FileManager.default.createDirectory(at: url, withIntermediateDirectories: false)
            go(to: url)
        } catch {
            problem = "“\(name)” cannot be made: \(error.localizedDescription)"
        }
    }

    /// For a double click, or Return in the list, which always go into a folder.
    func activate(_ names: Set<String>) {
        if names.count == 1, let entry = rows.first(where: { names.contains($0.id) }), entry.isFolder {
            go(to: entry.url)
        } else {
            confirm()
        }
    }

    func confirm() {
        if !typed.isEmpty { return confirm(url(for: typed)) }
        let chosen = rows.filter { selection.contains($0.id) }
        if chosen.count == 1, chosen[0].isFolder, !choosesFolders { return go(to: chosen[0].url) }
        let urls = chosen.filter { choosesFolders || !$0.isFolder }.map(\.url)
        if !urls.isEmpty || choosesFolders { complete(urls.isEmpty ? [folder] : urls) }
    }

    func complete(_ urls: [URL]) {
        Self.lastFolder = folder
        finish(urls)
    }

    private func confirm(_ url: URL) {
        if FileEntry(url)?.isFolder == true {
            typed = ""
            return go(to: url)
        }
        // The question must be about the file that will really be written.
        let target =
            isSaving
            ? url.deletingLastPathComponent().appendingPathComponent(withExtension(url.lastPathComponent)) : url
        switch (FileEntry(target), isSaving) {
        case (nil, false): problem = "There is no file named “\(typed)”."
        case (let entry?, false):
            if allows(entry) {
                complete([target])
            } else {
                problem = "“\(entry.id)” is not of a kind that can be opened here."
            }
        case (let entry?, true):
            if entry.isFolder { problem = "“\(entry.id)” is a folder." } else { toReplace = target }
        case (nil, true):
            let parent = target.deletingLastPathComponent()
            if FileEntry(parent)?.isFolder == true {
                complete([target])
            } else {
                problem = "There is no folder “\(parent.path)”."
            }
        }
    }

    private func url(for path: String) -> URL {
        let expanded =
            path == "~" || path.hasPrefix("~/")
            ? FileManager.default.homeDirectoryForCurrentUser.path + path.dropFirst() : path
        return (expanded.hasPrefix("/") ? URL(fileURLWithPath: expanded) : folder.appendingPathComponent(expanded))
            .standardized
    }

    private func withExtension(_ name: String) -> String {
        guard !name.contains("."), let suffix = types.first?.preferredFilenameExtension else { return name }
        return "\(name).\(suffix)"
    }

    private func allows(_ entry: FileEntry) -> Bool {
        entry.isFolder || types.isEmpty || types.contains(where: UTType(fileAt: entry.url).conforms)
    }

    private func arrange() {
        let shown = entries.filter { (showsHidden || !$0.id.hasPrefix(".")) && allows($0) }.sorted(using: order)
        rows = shown.filter(\.isFolder) + shown.filter { !$0.isFolder }
    }

    private func takeNameFromSelection() {
        guard !selection.isEmpty else { return }
        if !isSaving {
            typed = ""
        } else if let file = rows.first(where: { selection.contains($0.id) && !$0.isFolder }) {
            typed = file.id
        }
    }
}
