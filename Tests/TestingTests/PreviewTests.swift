import CasementHeadless
import CasementTesting
import TestSupport
import Testing

struct PreviewTests {
    private func start(_ value: String, display: String = "") throws -> Program {
        try Program(
            [Program.built("PreviewProgram")],
            environment: ["CASEMENT_PREVIEWS": value, "DISPLAY": display, "CASEMENT_SCALE": "1"])
    }

    @Test func savesEachAtItsOwnSizeWithNoDisplay() async throws {
        let folder = try Scratch()
        let program = try start(folder.url.appending(path: "new").path)
        try await eventually { program.status != nil }
        let found = try program.lines.map { path in
            let picture = try Snapshot(contentsOf: URL(filePath: path))
            return "\(URL(filePath: path).lastPathComponent) \(picture.width)×\(picture.height) \(picture[0, 0] & 255)"
        }
        #expect(program.status == 0 && program.errors == "")
        #expect(
            found == [
                "PreviewProgram.png 900×450 1", "Fixed-small.png 30×20 2", "State.png 40×10 3", "Swatch.png 50×60 4",
                "Swatch 2.png 50×60 5", "Named.png 70×80 6",
            ])
    }

    @Test func opensAWindowForEachInsteadOfTheApps() async throws {
        let server = try HeadlessServer()
        let program = try start("show", display: server.displayName)
        var tree = ""
        try await eventually(program.errors + tree) {
            tree = String(
                decoding: try output(of: "xwininfo", "-display", server.displayName, "-root", "-tree"), as: UTF8.self)
            return ["PreviewProgram", "Fixed/small", "State", "Swatch", "Swatch 2", "Named"].allSatisfy {
                tree.contains("\"\($0)\":")
            } && tree.contains("70x80+")
        }
        #expect(!tree.contains("The app itself"))
    }

    @Test func aFolderThatCannotBeMadeIsAnError() async throws {
        let program = try start("/dev/null/previews")
        try await eventually { program.status != nil }
        #expect(program.status == 1 && program.errors.contains("cannot make the folder /dev/null/previews"))
    }
}
