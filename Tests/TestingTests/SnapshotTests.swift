import CasementTesting
import Testing

@MainActor struct SnapshotTests {
    let package: Scratch
    let width = Model<CGFloat>(10)

    init() throws {
        package = try Scratch()
        try Data().write(to: package.url.appending(path: "Package.swift"))
    }

    private func references(_ mode: RecordMode = .missing, _ variables: [String: String] = [:]) throws -> References {
        let file = package.url.appending(path: "Tests/AppTests/BarTests.swift").path
        return try References(fileID: "AppTests/BarTests.swift", filePath: file, mode: mode) { variables[$0] }
    }

    private func bar() throws -> TestWindow {
        try TestWindow(width: 40, height: 10) { Color.black.frame(width: width.value) }
    }

    @Test func recordsWhatIsMissingAndShowsWhatDiffers() throws {
        let window = try bar()
        try window.checkPixels("bar", in: references())
        #expect(package.has("Tests/Snapshots/AppTests/BarTests/bar.png"))
        try window.checkPixels("bar", in: references(.never))
        width.value = 20
        #expect(failure { try window.checkPixels("bar", in: references()) }.contains("100 of 400 pixels differ"))
        let path = ".build/snapshot-failures/AppTests/BarTests/bar.png-difference.png"
        let difference = try Snapshot(contentsOf: package.url.appending(path: path))
        #expect((0..<40).filter { difference[$0, 0] == 0xFF0000 } == Array(10..<15) + Array(25..<30))
        try window.checkPixels("bar", tolerance: 255, in: references())
        #expect(!package.has(path))
        try window.resize(width: 41, height: 10)
        #expect(failure { try window.checkPixels("bar", in: references()) }.contains("the reference is 40 × 10"))
    }

    @Test(arguments: RecordMode.allCases) func eachModeRecordsWhatItSays(mode: RecordMode) throws {
        let window = try bar()
        #expect(failure { try window.checkLayout("new", in: references(mode)) }.isEmpty == (mode != .never))
        try window.checkLayout("old", in: references())
        width.value = 20
        let replaces = mode == .failed || mode == .all
        #expect(failure { try window.checkLayout("old", in: references(mode)) }.isEmpty == replaces)
        #expect(failure { try window.checkLayout("old", in: references(.never)) }.isEmpty == replaces)
    }

    @Test func inCIOnlyTheVariableRecords() throws {
        let window = try bar()
        #expect(
            failure { try window.checkPixels("bar", in: references(.all, ["CI": "true"])) }.contains("no reference"))
        #expect(!package.has("Tests/Snapshots"))
        try window.checkPixels("bar", in: references(.never, ["CI": "true", "CASEMENT_RECORD": "missing"]))
        #expect(failure { try references(.all, ["CASEMENT_RECORD": "yes"]) }.contains("missing, failed, all or never"))
        #expect(failure { try window.checkPixels("../bar", in: references()) }.contains("a file's name"))
    }

    @Test func aDamagedReferenceFailsAndIsKept() throws {
        let (window, file) = (try bar(), package.url.appending(path: "Tests/Snapshots/AppTests/BarTests/bar.png"))
        try window.checkPixels("bar", in: references())
        try Data("junk".utf8).write(to: file)
        #expect(failure { try window.checkPixels("bar", in: references()) }.contains("cannot be read"))
        #expect(try Data(contentsOf: file) == Data("junk".utf8))
    }

    @Test func aLayoutFailureHasTheLinesThatChanged() throws {
        let window = try bar()
        try window.checkLayout("bar", in: references())
        width.value = 20
        let message = failure { try window.checkLayout("bar", in: references()) }
        #expect(message.contains("-   Color 10 × 10 at (15, 0)\n+   Color 20 × 10 at (10, 0)"))
    }
}
