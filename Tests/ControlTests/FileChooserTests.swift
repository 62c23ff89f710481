import CasementTesting
import Testing

private struct Note: FileDocument {
    static let readableContentTypes = [UTType.plainText]

    var text = "new"

    init() {}
    init(configuration: ReadConfiguration) {
        text = String(decoding: configuration.file.regularFileContents ?? Data(), as: UTF8.self)
    }

    func fileWrapper(configuration: WriteConfiguration) -> FileWrapper {
        FileWrapper(regularFileWithContents: Data(text.utf8))
    }
}

@MainActor final class FileChooserTests {
    let folder = URL(fileURLWithPath: NSTemporaryDirectory()).appendingPathComponent(UUID().uuidString)
    let isShown = Model(true)
    let chosen = Model<[String]>([])

    init() throws {
        try FileManager.default.createDirectory(
            at: folder.appendingPathComponent("inner"), withIntermediateDirectories: true)
        for name in ["note 10.txt", "Note 9.txt", "*bold* #1.txt", "photo.png", ".secret.txt", "inner/deep.txt"] {
            try Data("old".utf8).write(to: folder.appendingPathComponent(name))
        }
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    private func record(_ urls: [URL]?) {
        chosen.value = (urls ?? []).map { String($0.path.dropFirst(folder.path.count + 1)) }
    }
    private func contents(_ name: String) throws -> String {
        try String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)
    }

    private func importer(_ types: [UTType] = [.plainText]) throws -> TestWindow {
        try TestWindow(width: 800, height: 520) { [self] in
            Color.clear
                .fileImporter(isPresented: isShown.binding, allowedContentTypes: types, allowsMultipleSelection: true) {
                    self.record(try? $0.get())
                }
                .fileDialogDefaultDirectory(folder)
        }
    }

    private func exporter(name: String) throws -> TestWindow {
        try TestWindow(width: 800, height: 520) { [self] in
            Color.clear
                .fileExporter(
                    isPresented: isShown.binding, document: Note(), contentType: .plainText, defaultFilename: name
                ) { self.record(try? [$0.get()]) }
                .fileDialogDefaultDirectory(folder)
        }
    }

    @Test func listsFoldersFirstThenAllowedFilesInNaturalOrder() throws {
        let window = try importer()
        let tops = try ["inner", "*bold* #1.txt", "Note 9.txt", "note 10.txt"].map { try window.frame(of: $0).minY }
        #expect(tops == tops.sorted() && !window.contains("photo.png") && !window.contains(".secret.txt"))
        try window.press("h", modifiers: .command)
        #expect(window.contains(".secret.txt"))
    }

    @Test func choosesSeveralByPointer() throws {
        let window = try importer()
        try window.clickSlowly("*bold* #1.txt")
        try window.clickSlowly("Note 9.txt", modifiers: .shift)
        try window.click("Open")
        #expect(chosen.value == ["*bold* #1.txt", "Note 9.txt"] && !isShown.value)
    }

    @Test func goesIntoAFolderAndKeepsTheKeyboardInTheList() throws {
        let window = try importer()
        for _ in 0..<2 { try window.click("inner") }
        try window.press(.downArrow, .return)
        #expect(chosen.value == ["inner/deep.txt"])
    }

    @Test func takesATypedPathAndSaysWhatIsWrongWithOne() throws {
        let window = try importer()
        try window.type("inner/deep\n")
        #expect(window.contains("There is no file named “inner/deep”.") && isShown.value)
        try window.type(".txt\n")
        #expect(chosen.value == ["inner/deep.txt"])
    }

    @Test func choosesAFolder() throws {
        let window = try importer([.folder])
        for name in ["inner", "Open"] { try window.click(name) }
        #expect(chosen.value == ["inner"])
    }

    @Test func escapeChoosesNothing() throws {
        try importer().press(.escape)
        #expect(!isShown.value && chosen.value.isEmpty)
    }

    @Test func savesWithTheTypesExtension() throws {
        try exporter(name: "fresh").press(.return)
        #expect(try chosen.value == ["fresh.txt"] && contents("fresh.txt") == "new")
    }

    @Test func asksBeforeReplacingEvenIfTheExtensionWasLeftOut() throws {
        let window = try exporter(name: "x")
        try window.press("a", modifiers: .command)
        try window.type("Note 9\n\n")
        try window.press(.escape)
        #expect(try contents("Note 9.txt") == "old" && isShown.value)
        for name in ["Save", "Replace"] { try window.click(name) }
        #expect(try contents("Note 9.txt") == "new" && !isShown.value)
    }
}
