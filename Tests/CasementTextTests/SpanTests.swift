import CasementGraphics
import CasementText
import Testing

@MainActor struct SpanTests {
    let engine: XftTextEngine

    init() throws { engine = try XftTextEngine(.boxes) }

    func span(_ string: String, size: CGFloat = 10, _ change: (inout TextSpan) -> Void = { _ in }) -> TextSpan {
        var span = TextSpan(string, font: .sized(size))
        change(&span)
        return span
    }

    func shape(_ spans: TextSpan...) -> any ShapedText { engine.shape(spans, isRightToLeft: false) }

    @Test func aLineIsAsTallAsItsTallestSpan() {
        let text = shape(span("aa "), span("B", size: 30), span(" cc"))
        #expect((text.naturalExtent.width, text.naturalExtent.height, text.naturalExtent.firstBaseline) == (90, 30, 24))
        #expect(text.metrics.ascent == 8)
        let wrapped = text.layout(within: .room(width: 30), alignment: .leading)
        #expect(wrapped.glyphs.map(\.y) == [8, 8, 34, 48, 48])
        #expect(wrapped.runs.map(\.span) == [0, 1, 2])
        #expect(text.extent(within: .room(width: 30, height: 39)).lineCount == 1)
    }

    @Test func aWordStaysWholeAcrossSpans() {
        #expect(shape(span("a bb"), span(""), span("cc")).lines(.room(width: 50)) == ["a", "bbcc"])
        #expect(shape(span("a\r"), span("\n"), span("b")).naturalExtent.lineCount == 2)
    }

    @Test func theEllipsisTakesTheStyleAtTheCut() {
        let text = shape(span("ab"), span("cdef", size: 20))
        #expect(text.extent(within: .room(width: 65, lines: 1)).width == 60)
        #expect(text.layout(within: .room(width: 65, lines: 1), alignment: .leading).runs.last?.span == 1)
        #expect(text.extent(within: .room(width: 59, lines: 1)).width == 30)
    }

    @Test(arguments: [(2, 48), (0.5, 42), (-1, 36), (-50, 0), (.nan, 40)] as [(CGFloat, Int)])
    func trackingFollowsEachGrapheme(tracking: CGFloat, width: Int) {
        #expect(shape(span("abce\u{301}") { $0.tracking = tracking }).naturalExtent.width == width)
    }

    @Test(arguments: [(4, [12, 8]), (-4, [8, 12])])
    func aBaselineOffsetGrowsTheLine(offset: Int, baselines: [Int]) {
        let text = shape(span("a"), span("b") { $0.baselineOffset = offset })
        #expect(text.naturalExtent.height == 14)
        #expect(text.naturalLayout.glyphs.map { Int($0.y) } == baselines)
    }

    @Test func rulesFollowTheFontAndTheLines() {
        let text = shape(span("a"), span("b cc") { ($0.isUnderlined, $0.isStruckThrough) = (true, true) })
        let rules = text.layout(within: .room(width: 30), alignment: .leading).rules
        let expected = [(10, 9, 10), (10, 4, 10), (0, 19, 20), (0, 14, 20)]
        #expect(rules.map(\.rect) == expected.map { PixelRect(x: $0, y: $1, width: $2, height: 1) })
        #expect(rules.map(\.span) == [1, 1, 1, 1] && rules.map(\.isStrikethrough) == [false, true, false, true])
    }

    @Test func anAttachmentTakesRoomAndWraps() {
        let picture = span("\u{FFFC}") { $0.attachment = TextSpan.Attachment(width: 25, ascent: 15, descent: 1) }
        let text = shape(span("ab"), picture, span("c"))
        #expect((text.naturalExtent.width, text.naturalExtent.height) == (55, 17))
        #expect(text.naturalLayout.glyphs.map(\.x) == [0, 10, 45])
        let wrapped = text.layout(within: .room(width: 40), alignment: .leading)
        #expect(wrapped.attachments == [TextLayout.Box(span: 1, rect: PixelRect(x: 0, y: 10, width: 25, height: 16))])
        #expect(text.layout(within: .room(width: 40, lines: 1), alignment: .leading).attachments.isEmpty)
    }
}
