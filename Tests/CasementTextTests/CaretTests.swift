import CasementGraphics
import Testing

@testable import CasementText

@MainActor @Suite struct CaretTests {
    let engine: XftTextEngine

    init() throws { engine = try XftTextEngine(.boxes) }

    private func carets(_ text: String, _ room: TextConstraints = .room(), _ alignment: TextAlignment = .leading)
        -> CaretMap
    {
        engine.shape(text).carets(within: room, alignment: alignment)
    }

    private func walk(_ map: CaretMap, from start: TextPosition, towards side: TextSide) -> [TextPosition] {
        Array(sequence(first: start) { map.position(from: $0, towards: side) })
    }

    @Test func linesKeepTheirSpacesButNotTheirBreaks() {
        let map = carets("ab cd\r\n\nef\n", .room(width: 40, spacing: 2))
        #expect(map.lines.map(\.range) == [0..<3, 3..<5, 7..<7, 8..<10, 11..<11])
        #expect(map.lines.map(\.top) == [0, 12, 24, 36, 48])
        #expect(carets("").caret(at: TextPosition(0)) == PixelRect(width: 0, height: 10))
    }

    @Test func affinityChoosesTheLineOnlyAtAWrap() {
        let map = carets("ab cd\nef", .room(width: 40))
        #expect(map.caret(at: TextPosition(3, .upstream)).origin == PixelPoint(x: 30, y: 0))
        #expect(map.caret(at: TextPosition(3, .downstream)).origin == PixelPoint(x: 0, y: 10))
        #expect(map.caret(at: TextPosition(6, .upstream)).origin == PixelPoint(x: 0, y: 20))
        #expect(walk(map, from: TextPosition(0), towards: .right).map(\.offset) == Array(0...8))
        #expect(walk(map, from: TextPosition(8), towards: .left).map(\.offset) == (0...8).reversed())
    }

    @Test func aPointFindsTheNearerEdge() {
        let map = carets("abcd\né", .room(), .trailing)
        #expect([-9, 14, 15, 99].map { map.position(nearest: PixelPoint(x: $0, y: -5)).offset } == [0, 1, 2, 4])
        #expect([0, 34, 35].map { map.position(nearest: PixelPoint(x: $0, y: 99)).offset } == [5, 5, 7])
        #expect(map.offset(under: PixelPoint(x: 19, y: 0)) == 1)
    }

    @Test func noStopIsInsideAGrapheme() {
        let text = "ae\u{301}👨‍👩‍👧🇩🇪कि한\t!"
        let stops = walk(carets(text), from: TextPosition(0), towards: .right)
        #expect(stops.map(\.offset) == (text.indices + [text.endIndex]).map(text.utf8Offset))
    }

    @Test func aLigatureIsSharedByItsLetters() throws {
        let shaped = try XftTextEngine(FontSettings()).shape("fi", .sized(40, .named("DejaVu Sans")))
        try #require(shaped.naturalLayout.glyphs.count == 1)
        let map = shaped.carets(within: .room(), alignment: .leading)
        #expect(map.caret(at: TextPosition(1)).minX == shaped.naturalExtent.width / 2)
    }

    /// By UAX #9, "ab אבג cd" shows as "ab גבא cd". A Hebrew letter is two bytes.
    @Test func theCaretCrossesBidiTextInScreenOrder() {
        let map = carets("ab אבג cd")
        let stops = walk(map, from: TextPosition(0), towards: .right)
        #expect(stops.map(\.offset) == [0, 1, 2, 3, 7, 5, 3, 10, 11, 12])
        let edges = stops.map { map.caret(at: $0).minX }
        #expect(edges == Set(edges).sorted())
        #expect(walk(map, from: TextPosition(12), towards: .left).map { map.caret(at: $0).minX } == edges.reversed())
        #expect(map.rectangles(for: 1..<5).map { [$0.minX, $0.maxX] } == [[10, 30], [edges[5], edges[6]]])
    }

    @Test func aRightToLeftParagraphWrapsLeftwards() {
        let width = engine.shape("אב ").naturalExtent.width
        let map = carets("אב אב", .room(width: width), .trailing)
        #expect(map.lines.map(\.range) == [0..<5, 5..<9])
        #expect(map.caret(at: TextPosition(0)).minX == width)
        #expect(map.caret(at: TextPosition(5, .upstream)).minX == 0)
        #expect(walk(map, from: TextPosition(0), towards: .left).map(\.offset) == [0, 2, 4, 5, 7, 9])
    }

    @Test func aSelectionHasARectangleOnEachLine() {
        #expect(
            carets("abc def ghi", .room(width: 40)).rectangles(for: 1..<9) == [
                PixelRect(x: 10, width: 30, height: 10), PixelRect(y: 10, width: 40, height: 10),
                PixelRect(y: 20, width: 10, height: 10),
            ])
        #expect(carets("abc").rectangles(for: 1..<1).isEmpty)
    }

    @Test func anEllipsisStandsForWhatItHides() {
        let map = carets("abcdefgh", .room(width: 50, lines: 1, cut: .middle))
        #expect(walk(map, from: TextPosition(0), towards: .right).map(\.offset) == [0, 1, 2, 6, 7, 8])
    }
}
