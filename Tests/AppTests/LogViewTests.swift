import CasementTesting
import Testing

@testable import LogView

@MainActor struct LogViewTests {
    let folder: Folder
    let log = Log()
    let window: TestWindow

    init() async throws {
        folder = try Folder()
        window = try TestWindow(width: 700, height: 400) { [log] in
            LogWindow(log: log).accessibilityIdentifier("window")
        }
        try window.drop([append(1...300)], on: "window")
        try await window.wait { window.contains("entry 300") }
    }

    @discardableResult func append(_ numbers: ClosedRange<Int>) throws -> URL {
        try folder.write("app.log", numbers.map { "entry \($0)\r\n" }.joined().utf8, appending: true)
    }

    @Test func theTailIsFollowedUntilTheUserScrollsUp() async throws {
        #expect(window.title == "app.log")
        try append(301...400)
        try await window.wait { window.contains("entry 400") }
        try window.scroll("lines", y: -120)
        let resting = try window.frame(of: "entry 385")
        try append(401...500)
        try await window.wait { try window.text(of: "summary") == "500 lines" }
        #expect(try window.frame(of: "entry 385") == resting && !log.isFollowing)
        try window.press(.end)
        #expect(log.isFollowing)
        try append(501...600)
        try await window.wait { window.contains("entry 600") }
    }

    /// The lines alone do not watch their log, so the test takes the first steps of the scan itself, a page at a time.
    @Test func aLargeLogShowsItsStartUntilItHasBeenScanned() async throws {
        let text = "start\n" + String(repeating: "more\n", count: 200_000) + "finish"
        let log = Log()
        log.open(try folder.write("large.log", text.utf8))
        let window = try TestWindow(width: 700, height: 400) { LinesView(log: log) }
        for _ in 0..<3 {
            let known = log.rowCount
            try await log.update(scanningFor: .zero)
            #expect(log.rowCount > known && window.contains("start") && log.isFollowing)
        }
        let watching = Task { await log.watch() }
        defer { watching.cancel() }
        try await window.wait { window.contains("finish") }
        #expect(!window.contains("start") && log.isFollowing)
    }

    @Test func theFollowButtonStopsAndResumes() async throws {
        try window.clickSlowly("Follow")
        try append(301...400)
        try await window.wait { log.rowCount == 400 }
        #expect(window.contains("entry 300") && !window.contains("entry 400"))
        try window.clickSlowly("Follow")
        try append(401...500)
        try await window.wait { window.contains("entry 500") }
    }

    @Test func clearingTheFilterShowsTheSelectedLineAmongItsNeighbours() async throws {
        try window.press("f", modifiers: .command)
        try window.type("Y 10")
        try await window.wait { try window.text(of: "summary") == "11 of 300 lines" }
        try window.click("entry 10")
        try window.clickSlowly("Clear Search")
        try await window.wait { window.contains("entry 9") && window.contains("entry 11") }
        #expect(log.selection?.rows == 9..<10 && !log.isFollowing)
    }

    @Test func linesAreSelectedByPointerAndKeysAndCopied() async throws {
        try window.clickSlowly("entry 295")
        try window.clickSlowly("entry 296", modifiers: .shift)
        try await window.wait { window.primaryText == "entry 295\nentry 296" }
        try window.press(.downArrow, modifiers: .shift)
        try window.secondaryClick("entry 296")
        try window.click("Copy")
        try await window.wait { window.pasteboardText == "entry 295\nentry 296\nentry 297" }
        try window.press(.return)
        #expect(window.contains("Line 297"))
        try window.press(.escape)
        try window.secondaryClick("entry 290")
        try window.click("Copy")
        try await window.wait { window.pasteboardText == "entry 290" }
    }

    @Test func truncationAndRotationStartAgain() async throws {
        try folder.write("app.log", "fresh\n".utf8)
        try await window.wait { try window.contains("fresh") && window.text(of: "notice").contains("truncated") }
        try folder.remove("app.log")
        try await window.wait { try window.contains("fresh") && window.text(of: "notice").contains("moved") }
        try append(1...2)
        try await window.wait { try window.contains("entry 2") && window.text(of: "notice").contains("replaced") }
    }

    @Test func aFileThatCannotBeReadLeavesTheLogOpen() throws {
        try window.drop([folder.url.appending(path: "absent.log")], on: "window")
        #expect(window.contains("“absent.log” cannot be read: No such file or directory."))
        try window.click("OK")
        #expect(window.contains("entry 300"))
    }

    @Test func theChooserOpensAnotherLog() async throws {
        let other = try folder.write("other.txt", "elsewhere\n".utf8)
        try window.click("Open…")
        try window.press("l", modifiers: .command)
        try window.type(other.path + "\n")
        try await window.wait { window.contains("elsewhere") }
    }
}
