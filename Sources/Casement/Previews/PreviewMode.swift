import CasementHeadless

/// What `CASEMENT_PREVIEWS` asks a program to do instead of opening its own windows.
@MainActor enum PreviewMode: Equatable {
    case show
    case save(folder: String)

    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    static var requested: PreviewMode? {
        guard let value = environmentValue("CASEMENT_PREVIEWS"), !value.isEmpty else { return nil }
        return value == "show" ? .show : .save(folder: value)
    }

    /// A private server, if pictures are wanted on a machine with no display.
    func displayName() throws -> String? {
        self != .show && environmentValue("DISPLAY")?.isEmpty != false ? try HeadlessServer.displayName() : nil
    }

    /// Opens the previews in `session`, or saves them, prints their paths and leaves it with no windows.
    func run(in session: Session) throws {
        let previews = ProgramPreview.all(beside: session)
        guard !previews.isEmpty else {
            throw Failure(
                description: "CASEMENT_PREVIEWS is set, but the program has no #Preview or PreviewProvider. "
                    + "A release build leaves them out.")
        }
        guard case .save(let path) = self else { return session.mount(PreviewApp(previews: previews)) }
        let folder = URL(fileURLWithPath: path)
        do {
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        } catch {
            throw Failure(
                description: "CASEMENT_PREVIEWS: cannot make the folder \(path). \(error.localizedDescription)")
        }
        for preview in previews {
            let file = folder.appending(path: preview.fileName)
            try preview.picture(beside: session).writePNG(to: file)
            print(file.path)
        }
    }
}

private struct PreviewApp: App {
    var previews: [ProgramPreview] = []

    var body: some Scene {
        _SceneParts(
            VStack {
                ForEach(previews, id: \.name) { preview in
                    let entry = WindowDirectory.Entry(kind: .group, title: Text(preview.name), opensAtLaunch: true)
                    SceneWindows(entry: entry) { _ in preview.content }
                        .environment(\.windowOptions.defaultSize, preview.size)
                }
            })
    }
}
