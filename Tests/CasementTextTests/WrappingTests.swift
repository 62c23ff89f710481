import CasementGraphics
import CasementText
import TestSupport
import Testing

/// In the box font at 10 pixels, a character is 10 wide and a line is 10 tall with its baseline at 8.
@MainActor struct WrappingTests {
    let engine: XftTextEngine

    init() throws { engine = try XftTextEngine(.boxes) }

    @Test(arguments: [
        ("aa bb cc", 80, ["aa bb cc"], 80),
        ("aa bb cc", 79, ["aa bb", "cc"], 60),
        ("aa bb cc", 50, ["aa bb", "cc"], 60),
        ("aa bb cc", 49, ["aa", "bb", "cc"], 30),
        ("a bbbbbbb c", 30, ["a", "bbb", "bbb", "b c"], 30),
        ("abc", 0, ["a", "b", "c"], 10),
        ("abc", -5, ["a", "b", "c"], 10),
        ("well-known", 70, ["well-", "known"], 50),
        ("aa   bb", 40, ["aa", "bb"], 50),
        ("a\nbb cc", 40, ["a", "bb", "cc"], 30),
    ])
    func linesBreakGreedily(string: String, width: Int, lines: [String], widest: Int) {
        let text = engine.shape(string)
        #expect(text.lines(.room(width: width)) == lines)
        let height = 10 * lines.count
        let expected = TextExtent(
            width: widest, height: height, firstBaseline: 8, lastBaseline: height - 2, lineCount: lines.count,
            isTruncated: false)
        #expect(text.extent(within: .room(width: width)) == expected)
    }

    @Test(arguments: ["\n", "\r", "\r\n", "\u{B}", "\u{C}", "\u{85}", "\u{2028}", "\u{2029}"])
    func everySeparatorEndsOneLine(separator: String) {
        let text = engine.shape("ab\(separator)c\(separator)")
        #expect(text.hasLineBreaks)
        #expect(text.lines() == ["ab", "c"])
        #expect((text.naturalExtent.width, text.naturalExtent.height) == (20, 30))
    }

    @Test(arguments: [
        (90, ["a bbccdd"], 80), (79, ["a bbcc-", "dd"], 70), (60, ["a bb-", "ccdd"], 50),
        (49, ["a", "bb-", "ccdd"], 40),
        (29, ["a", "bb", "cc", "dd"], 20),
    ])
    func aSoftHyphenShowsOnlyAtABreakWhereItFits(width: Int, lines: [String], widest: Int) {
        let text = engine.shape("a bb\u{AD}cc\u{AD}dd")
        // HarfBuzz shapes a hidden soft hyphen as a space of no width.
        func ink(_ lines: [String]) -> [String] { lines.map { $0.filter { $0 != " " } } }
        #expect(ink(text.lines(.room(width: width))) == ink(lines))
        #expect(text.extent(within: .room(width: width)).width == widest)
        #expect(ink(text.lines(.room(width: widest))) == ink(lines))
    }

    @Test func emptyTextIsOneLineTall() {
        let text = engine.shape("")
        let expected = TextExtent(
            width: 0, height: 10, firstBaseline: 8, lastBaseline: 8, lineCount: 1, isTruncated: false)
        #expect(text.extent(within: .room(width: -1, height: 0, lines: 0)) == expected)
        #expect(text.naturalLayout.glyphs.isEmpty && !text.hasLineBreaks)
    }

    @Test func controlCharactersTakeNoRoom() {
        let text = engine.shape("a\0b\u{1B}c\u{7F}\u{9F}d")
        #expect(text.lines() == ["abcd"])
        #expect(text.naturalExtent.width == 40)
    }

    @Test func tabsStopEveryEightSpaces() {
        #expect(engine.shape("a\tb\n12345678\t\tc").naturalLayout.glyphs.map(\.x).filter { $0 >= 80 } == [80, 240])
    }

    @Test(arguments: [(0, 1), (9, 1), (23, 1), (24, 2), (37, 2), (38, 3), (1000, 4)])
    func onlyWholeLinesFit(height: Int, count: Int) {
        let extent = engine.shape("aa bb cc dd").extent(within: .room(width: 30, height: height, spacing: 4))
        #expect(extent.lineCount == count)
        #expect(extent.height == 10 * count + 4 * (count - 1))
        #expect(extent.isTruncated == (count < 4))
    }

    @Test(arguments: [
        ("abc def ghi jkl", 65, 0, TextTruncationMode.tail, ["abc d…"]),
        ("abc def ghi jkl", 65, 1, .head, ["…i jkl"]),
        ("abc def ghi jkl", 65, 1, .middle, ["abc…kl"]),
        ("abc def ghi jkl", 65, 2, .tail, ["abc", "def g…"]),
        ("abc def ghi jkl", 65, 2, .middle, ["abc", "def…kl"]),
        ("abcdefghijkl", 40, 2, .tail, ["abcd", "efg…"]),
        ("abc", 5, 1, .tail, ["…"]),
        ("ab\ncd\nef", 500, 1, .tail, ["ab…"]),
        ("ab\ncd\nef", 500, 1, .head, ["…ef"]),
        ("ab\ncd\nef", 500, 1, .middle, ["ab…ef"]),
    ])
    func theLastLineIsCut(string: String, width: Int, limit: Int, mode: TextTruncationMode, lines: [String]) {
        let (text, room) = (engine.shape(string), TextConstraints.room(width: width, lines: limit, cut: mode))
        #expect(text.lines(room) == lines)
        #expect(text.extent(within: room).isTruncated)
        #expect(text.extent(within: room).width == 10 * (lines.map(\.count).max() ?? 0))
    }

    @Test(arguments: [(TextAlignment.leading, [0, 0]), (.center, [5, 20]), (.trailing, [10, 40])])
    func linesAlignWithoutTheirTrailingSpace(alignment: TextAlignment, starts: [Int]) {
        let layout = engine.shape("aaaa b").layout(within: .room(width: 55), alignment: alignment)
        #expect(layout.runs.map { Int(layout.glyphs[$0.range.lowerBound].x) } == starts)
    }

    @Test func aTrailingSpaceNeverPushesGlyphsPastTheWidth() {
        let layout = engine.shape("aaaa b").layout(within: .room(width: 40), alignment: .trailing)
        #expect(layout.glyphs.map(\.x) == [0, 10, 20, 30, 30])
    }

    @Test func theLayoutIsOneObjectUntilAGlyphMoves() {
        let text = engine.shape("aa bb cc")
        let wrapped = text.layout(within: .room(width: 60), alignment: .center)
        #expect(text.layout(within: .room(width: 79), alignment: .center) === wrapped)
        #expect(text.layout(within: .room(width: 79), alignment: .leading) !== wrapped)
        let whole = text.naturalLayout
        #expect(whole.runs.count == 1)
        #expect(text.layout(within: .room(width: 80, height: 0), alignment: .trailing) === whole)
    }

    @Test(arguments: [9, 13, 16.25, 19.5] as [CGFloat])
    func textOfferedItsOwnWidthKeepsItsLines(size: CGFloat) throws {
        let engine = try XftTextEngine(.pinned)
        var random = SeededGenerator()
        for _ in 0..<60 {
            let string = random.string(of: Array("AVTfi lm.-  \té\n保שׁل👍🏽"), length: 0...30)
            let spans = [TextSpan(string, font: .sized(size)), TextSpan("To be", font: .sized(size / 2, weight: 700))]
            let text = engine.shape(spans, isRightToLeft: false)
            let natural = text.naturalExtent
            #expect(text.extent(within: .room(width: natural.width, height: natural.height)) == natural)
            for mode in [TextTruncationMode.head, .middle, .tail] {
                var room = TextConstraints.room(width: .random(in: 0...150, using: &random), lines: 3, cut: mode)
                let (extent, layout) = (text.extent(within: room), text.layout(within: room, alignment: .trailing))
                room.width = min(room.width, extent.width)
                #expect(text.extent(within: room) == extent)
                #expect(text.layout(within: room, alignment: .trailing) === layout)
            }
        }
    }

    @Test(arguments: ["e\u{301}\u{323}", "👨‍👩‍👧", "🇳🇿", "\u{1112}\u{1161}\u{11AB}", "क्षि"])
    func noGraphemeIsSplit(grapheme: String) throws {
        let engine = try XftTextEngine(.pinned)
        let single = engine.shape(grapheme, .sized(20))
        let text = engine.shape(String(repeating: grapheme, count: 4), .sized(20))
        #expect(text.extent(within: .room(width: 0)).lineCount == 4)
        for width in 0..<text.naturalExtent.width {
            let cut = text.layout(within: .room(width: width, lines: 1, cut: .middle), alignment: .leading)
            #expect((cut.glyphs.count - 1).isMultiple(of: single.naturalLayout.glyphs.count))
        }
    }
}
