import CXft
import CasementGraphics
import TestSupport
import Testing

@testable import CasementText

@MainActor struct ShapingTests {
    let engine: XftTextEngine

    init() throws { engine = try XftTextEngine(.pinned) }

    /// A glyph as `hb-shape` prints it.
    struct ReferenceGlyph: Decodable {
        var g: UInt32
        var ax: Double
        var dx: Double
        var dy: Double
    }

    @Test(arguments: [
        ("DejaVu Sans", "AVATAR office To."), ("DejaVu Sans", "Tiếng Việt x\u{323}\u{302}"),
        ("Noto Sans", "Waffle, AWAY"), ("Noto Sans Arabic", "السَّلام عليكم"), ("Noto Sans Hebrew", "שָׁלוֹם"),
        ("Noto Sans Devanagari", "हिन्दी क्षत्रिय"), ("Noto Sans Thai", "น้ำที่นี่"), ("Noto Sans CJK JP", "保存する"),
        ("DejaVu Sans Mono", "a\u{30A}x\u{301}→"),
    ])
    func glyphsAreHarfBuzzsToThePixel(family: String, string: String) throws {
        let layout = engine.shape(string, .sized(200, .named(family))).naturalLayout
        let pattern = try #require(layout.faces.first).pattern
        let json = try output(
            of: "hb-shape", "--font-size=12800", "--no-glyph-names", "--output-format=json",
            "--face-index=\(Int(pattern.number(FC_INDEX) ?? 0))", pattern.string(FC_FILE) ?? "", string)
        let reference = try JSONDecoder().decode([ReferenceGlyph].self, from: json)
        try #require(layout.glyphs.map(\.id) == reference.map(\.g))
        for index in reference.indices.dropFirst() {
            let (glyph, before) = (reference[index], reference[index - 1])
            let step = (x: (before.ax - before.dx + glyph.dx) / 64, y: (before.dy - glyph.dy) / 64)
            // Hinting rounds the advance, and we round the kerning and each offset.
            #expect(abs(Double(layout.glyphs[index].x - layout.glyphs[index - 1].x) - step.x) <= 1.5)
            #expect(abs(Double(layout.glyphs[index].y - layout.glyphs[index - 1].y) - step.y) <= 1)
        }
    }

    @Test(arguments: [9, 11, 13, 16.25, 26] as [CGFloat], [FontRequest.Family.system, .serif, .monospaced])
    func textWithoutKerningIsAsWideAsXftSays(size: CGFloat, family: FontRequest.Family) throws {
        let (string, font) = ("minimum 1234 humble dunes", FontRequest.sized(size, family))
        var extents = XGlyphInfo()
        XftTextExtentsUtf8(try Server.display(), try engine.face(font).font, string, Int32(string.count), &extents)
        #expect(engine.shape(string, font).naturalExtent.width == Int(extents.xOff))
    }

    @Test func monospacedDigitsShareOneWidth() {
        var font = FontRequest.sized(40, .named("Inter"))
        #expect(engine.shape("111", font).naturalExtent.width < engine.shape("000", font).naturalExtent.width)
        font.features = .monospacedDigits
        #expect(engine.shape("111", font).naturalExtent.width == engine.shape("000", font).naturalExtent.width)
    }

    @Test func trackingUndoesLigatures() {
        var span = TextSpan("fi", font: .sized(20))
        #expect(engine.shape([span], isRightToLeft: false).naturalLayout.glyphs.count == 1)
        span.tracking = 1
        #expect(engine.shape([span], isRightToLeft: false).naturalLayout.glyphs.count == 2)
    }

    @Test func arabicJoinsAcrossSpans() {
        let spans = ["مح", "مد"].map { TextSpan($0, font: .sized(20)) }
        let whole = engine.shape("محمد", .sized(20)).naturalLayout
        #expect(engine.shape(spans, isRightToLeft: false).naturalLayout.glyphs == whole.glyphs)
    }

    /// Capitals stand for Hebrew letters, as in the examples of Unicode's bidirectional algorithm.
    @Test(arguments: [
        ("abc ABCD 123", false, Int.max, ["abc 123 DCBA"]),
        ("ABC def GHI", false, .max, ["IHG def CBA"]),
        ("AB (CD)!", false, .max, ["!(DC) BA"]),
        ("12 34!", true, .max, ["!34 12"]),
        ("ab cd!", true, .max, ["ab cd!"]),
        ("AB!\nab!", false, .max, ["!BA", "ab!"]),
        ("ab ABC DEF gh", false, 39, ["ab CBA", "FED gh"]),
    ])
    func linesAreInVisualOrder(string: String, isRightToLeft: Bool, width: Int, lines: [String]) {
        func hebrew(_ string: String) -> String {
            let scalars = string.unicodeScalars.map { $0.properties.isUppercase ? $0.value - 0x41 + 0x5D0 : $0.value }
            return String(String.UnicodeScalarView(scalars.compactMap(Unicode.Scalar.init)))
        }
        let text = engine.shape(hebrew(string), isRightToLeft: isRightToLeft)
        let shown = text.lines(.room(width: width))
        #expect(shown.map { $0.filter { $0 != " " } } == lines.map { hebrew($0).filter { $0 != " " } })
    }

    @Test func aRightToLeftLineIsCutOnTheLeft() throws {
        let line = try #require(engine.shape("אבגדהוזחטי").lines(.room(width: 35, lines: 1)).first)
        #expect(line.first == "…" && line.last == "א")
    }

    @Test func fallbackSharesTheBaselineAndTheLineHeight() {
        let text = engine.shape("Save 保存 हम", .sized(13))
        #expect(text.naturalLayout.glyphs.allSatisfy { $0.id != 0 && $0.y == text.metrics.ascent })
        #expect(Set(text.naturalLayout.faces.map(\.name)).count == 3)
        #expect(text.naturalExtent.height == engine.shape("Save", .sized(13)).naturalExtent.height)
    }

    @Test(
        arguments: ["🙌", "😀", "👍🏽", "🇳🇿", "👩‍💻", "♥\u{FE0F}", "1\u{FE0F}\u{20E3}", "☝🏿"],
        [FontSettings.boxes, FontSettings()])
    func anEmojiIsOneColorGlyphAtLineHeight(emoji: String, settings: FontSettings) throws {
        let text = try XftTextEngine(settings).shape(emoji, .sized(30))
        let (layout, extent) = (text.naturalLayout, text.naturalExtent)
        #expect(layout.glyphs.count == 1)
        #expect((25...40).contains(extent.width))
        #expect(PixelRect(width: extent.width, height: extent.height).outset(by: 2).contains(layout.ink))
        #expect(try layout.pixels(width: 50, height: 50).contains { $0 >> 16 != $0 & 255 })
    }

    @Test(arguments: ["♥", "😀\u{FE0E}", "1", "©"])
    func aTextSymbolStaysText(symbol: String) {
        let text = engine.shape(symbol, .sized(26))
        #expect(text.naturalLayout.faces.map(\.name) == ["DejaVuSans"])
        #expect(!text.extent(within: .room(width: text.naturalExtent.width, height: 0, lines: 1)).isTruncated)
    }

    @Test func inkIsExactlyWhatIsDrawn() throws {
        let layout = engine.shape("jÅf ẫ 保 لَا\nQy", .sized(21, .serif, italic: true)).naturalLayout
        let drawn = try layout.pixels(width: 200, height: 100, margin: 20).enumerated().filter { $1 != 0xFFFFFF }
            .reduce(PixelRect.zero) { $0.union(PixelRect(x: $1.0 % 200 - 20, y: $1.0 / 200 - 20, width: 1, height: 1)) }
        #expect(layout.ink.contains(drawn) && drawn.outset(by: 1).contains(layout.ink))
    }

    @Test func clustersAccountForEveryByte() throws {
        var random = SeededGenerator()
        let scalars = "a f\ti\r\n\0\u{301}\u{200D}\u{202E}\u{2067}\u{FE0F}\u{FFFC}\u{10FFFF}لאक्ि🇳👍🏽保".unicodeScalars
        for _ in 0..<500 {
            let strings = (0..<2).map { _ in random.string(of: scalars.map(Character.init), length: 0...10) }
            let text = engine.shape(
                strings.map { TextSpan($0, font: .sized(12)) }, isRightToLeft: .random(using: &random))
            let glyphs = try #require(text as? BreakableText).string.glyphs
            #expect(glyphs.reduce(0) { $0 + Int($1.byteCount) } == strings.joined().utf8.count)
            for mode in [TextTruncationMode.head, .middle, .tail] {
                let layout = text.layout(within: .room(width: 25, lines: 2, cut: mode), alignment: .center)
                #expect(layout.glyphs.count <= glyphs.count + 1)
            }
        }
    }
}
