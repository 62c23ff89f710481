import Foundation
import Testing

@testable import LogView

struct LogIndexTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    func index(_ bytes: some Sequence<UInt8>, filter: String = "") throws -> LogIndex {
        var index = LogIndex(file: try LogFile(folder.write("log", bytes)), filter: filter)
        repeat { try index.scan(for: .zero) } while !index.isComplete
        return index
    }

    func rows(of index: LogIndex) throws -> [String] {
        var rows: [String] = []
        while let page = index.page(ofRow: rows.count) {
            let lines = try index.lines(in: page)
            try #require(lines.count == page.rows.count)
            rows += lines.map { "\($0.number):\($0.text)" }
        }
        return rows
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian], ["\n", "\r\n", "\r"])
    func marksAndLineEndingsAreNoPartOfTheText(encoding: String.Encoding, ending: String) throws {
        let text = "\u{FEFF}" + ["één", "", "上 😀", "last"].joined(separator: ending)
        #expect(try rows(of: index(#require(text.data(using: encoding)))) == ["1:één", "2:", "3:上 😀", "4:last"])
    }

    @Test func eachStateOfAProgressBarIsALine() throws {
        #expect(try rows(of: index("10%\r99%\rdone\r\nnext\n\r".utf8)) == ["1:10%", "2:99%", "3:done", "4:next", "5:"])
    }

    /// The first page is 65,536 bytes.
    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian], ["\r", "\r\n"])
    func aLineEndingAtTheEdgeOfAPageCountsOnce(encoding: String.Encoding, ending: String) throws {
        for excess in -5...1 {
            let filler = String(
                repeating: "x", count: (encoding == .utf8 ? 65_536 : 32_768) - 1 - ending.utf8.count + excess)
            let text = "\u{FEFF}" + ["a", filler, "b", "c"].joined(separator: ending)
            #expect(try rows(of: index(#require(text.data(using: encoding)))).dropFirst(2) == ["3:b", "4:c"])
        }
    }

    @Test func invalidBytesSpoilOnlyThemselves() throws {
        #expect(try rows(of: index([0x61, 0xFF, 0x62, 0xC3, 0x0A, 0x63])) == ["1:a\u{FFFD}b\u{FFFD}", "2:c"])
    }

    @Test(arguments: ["", "7 étÉ", "LINE 19", "line 1 ", "absent"])
    func growingInAnyStepsGivesWhatANaiveReaderDoes(filter: String) throws {
        let lines = (1...20_000).map { "Line \($0) Été" }
        var rest = Array(lines.joined(separator: "\r\n").utf8)[...]
        var index = try index([], filter: filter)
        for step in [1, 5, 7, 1, 65_522, 1, 3, 70_000, 9, 65_536, 999_999] {
            try folder.write("log", rest.prefix(step), appending: true)
            rest = rest.dropFirst(step)
            #expect(try !index.wasTruncated())
            repeat { try index.scan(for: .zero) } while !index.isComplete
        }
        let expected = zip(1..., lines).filter { filter.isEmpty || $1.lowercased().contains(filter.lowercased()) }
        #expect(try rows(of: index) == expected.map { "\($0):\($1)" })
        #expect(index.lineCount == 20_000)
    }

    @Test func aLongLineIsOneRowThatIsCutOnlyForShow() throws {
        let long = String(repeating: "x", count: 1 << 20) + "needle"
        let index = try index("a\n\(long)\nb\n".utf8, filter: "NEEDLE")
        #expect(try index.text(ofRows: 0..<1, limit: 2 << 20) == long)
        #expect((index.rowCount, index.lineCount) == (1, 3))
        #expect(throws: LogError.self) { try index.text(ofRows: 0..<1, limit: 1 << 20) }
        let shown = LogLine(number: 1, bytes: ArraySlice(long.utf8)).shownText
        #expect(shown.count < 2100 && shown.hasSuffix("more bytes)"))
    }

    @Test func theFirstLinesAreKnownBeforeTheRestIsRead() throws {
        let url = try folder.write("log", String(repeating: "line\n", count: 100_000).utf8)
        var index = LogIndex(file: try LogFile(url), filter: "")
        try index.scan(for: .zero)
        #expect(index.rowCount > 100 && index.scannedBytes <= 1 << 16)
    }

    @Test(arguments: ["", "one\n", "uno\ndos\ntres\n"]) func rewritingIsNoticedWhateverTheNewSize(text: String) throws {
        let index = try index("one\ntwo\n".utf8)
        try folder.write("log", text.utf8)
        #expect(try index.wasTruncated())
    }

    @Test func controlCharactersAreSpelledAndColourCodesDropped() {
        #expect(
            LogLine(number: 1, bytes: ArraySlice("\u{1B}[1;31mred\u{1B}[0m\t\0\u{8}".utf8)).shownText == "red     ^@^H")
    }

    @Test func whatIsNotALogIsRefused() throws {
        mkfifo(folder.url.path + "/pipe", 0o600)
        try folder.write("old.gz", [0x1F, 0x8B, 8])
        for (name, cause) in [("pipe", "a pipe"), (".", "a folder"), ("old.gz", "compressed"), ("gone", "No such")] {
            let error = #expect(throws: LogError.self) { try LogFile(folder.url.appending(path: name)) }
            #expect(error?.localizedDescription.contains(cause) == true)
        }
    }
}
