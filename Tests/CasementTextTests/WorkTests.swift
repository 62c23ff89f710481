import CasementGraphics
import Testing

@testable import CasementText

/// Guards speed and memory by counting what the engine does.
@MainActor struct WorkTests {
    let engine: XftTextEngine

    init() throws { engine = try XftTextEngine(.pinned) }

    @Test func asciiNeedsOneMatchAndNoICU() {
        for row in 0..<100 { _ = engine.shape("Row \(row):\t(well-known)\r\n", .sized(CGFloat(10 + row % 3))) }
        #expect(engine.catalog.work == FontCatalog.WorkCount(matches: 1, facesOpened: 3))
        #expect(engine.shaper.unicodeBreaker == nil)
    }

    @Test func fallbackIsSearchedOncePerGraphemeEvenInVain() {
        for row in 0..<2000 { _ = engine.shape("\(row) 🙌 保存 \u{10FFF0}", .sized(13)) }
        #expect(engine.catalog.work == FontCatalog.WorkCount(matches: 1, sorts: 1, fallbackSearches: 4, facesOpened: 3))
    }

    @Test func aWordIsShapedOnceAndWrappingShapesNothing() {
        let text = engine.shape(String(repeating: "être or not ", count: 50))
        for width in 0..<200 { _ = text.layout(within: .room(width: width, lines: 9), alignment: .center) }
        #expect(engine.shaper.buffer.bytesShaped == "être or not ".utf8.count)
    }

    @Test func thousandsOfDifferentWordsAreEachShapedOnce() {
        let words = (0..<5000).map { "w\($0) " }.joined()
        _ = engine.shape(words + words)
        #expect(engine.shaper.buffer.bytesShaped == words.utf8.count)
    }

    @Test func wordsKeepTheirGlyphsWhenThereAreTooManyToRemember() {
        let words = (0..<20_000).map { "w\($0 % 9000)" }
        #expect(engine.shape(words.joined(separator: " \n")).lines().map { $0.filter { $0 != " " } } == words)
    }

    @Test(arguments: ["x", "word ", "café שלום\n"])
    func aMegabyteIsShapedInOnePass(unit: String) {
        let count = 1_000_000 / unit.utf8.count
        let text = engine.shape(String(repeating: unit, count: count))
        #expect(engine.shaper.buffer.bytesShaped <= 1_000_000)
        let lines = text.extent(within: .room(width: engine.shape(unit).naturalExtent.width)).lineCount
        #expect(lines == count + (unit.hasSuffix("\n") ? 1 : 0))
    }

    @Test func aTowerOfAccentsShowsItsBase() {
        let text = engine.shape("a" + String(repeating: "\u{301}", count: 100_000) + "b")
        #expect(text.lines() == ["ab"])
        #expect(engine.shaper.buffer.bytesShaped == 2)
    }

    @Test func anAnimatedSizeKeepsFewFontsOpen() {
        for frame in 0..<1000 { _ = engine.shape("a", .sized(10 + CGFloat(frame) / 20)) }
        let work = engine.catalog.work
        #expect(work.matches == 1)
        #expect(work.facesOpened - work.facesClosed <= XftTextEngine.openFontLimit)
    }

    @Test func fontsCloseWithTheirLastUser() throws {
        var engine: XftTextEngine? = try XftTextEngine(.pinned)
        let catalog = try #require(engine?.catalog)
        var layout = engine?.shape("a保").naturalLayout
        engine = nil
        #expect(catalog.work.facesClosed == 0)
        #expect(try layout?.pixels(width: 20, height: 12).contains { $0 != 0xFFFFFF } == true)
        layout = nil
        #expect(catalog.work.facesClosed == 2)
    }
}
