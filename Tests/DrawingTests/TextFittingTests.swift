import CasementText
import Testing

@testable import CasementTesting

@MainActor struct TextFittingTests {
    @Test(arguments: [1, 1.25, 1.5, 1.75, 2, 3] as [CGFloat])
    func textOfferedItsIdealWidthIsDrawnWhole(scale: CGFloat) throws {
        let texts = [
            Text("Waffle office, AVA."), Text("abc שלום 123"), Text("Save 保存 🙌"),
            Text("jf *italic* **fj**").kerning(0.3),
            Text("a ") + Text("big").font(.title) + Text(" \(Image(systemName: "star")) end"),
        ]
        for text in texts {
            let setting = Model<(width: CGFloat?, origin: CGFloat)>((nil, 0))
            let window = try show(width: 200, height: 40, scale: scale, font: .dejaVuSans) {
                text.named("text").frame(width: setting.value.width, alignment: .leading).padding(
                    .leading, 8 + setting.value.origin)
            }
            let ideal = try window.frame(of: "text").size
            let ink = try window.snapshot().points { $0 != white }.count
            for origin: CGFloat in [0, 0.1, 1 / 3, 0.5, 0.9, 17.37] {
                setting.value = (ideal.width, origin)
                let size = try window.frame(of: "text").size
                #expect(abs(size.width - ideal.width) < 0.001 && size.height == ideal.height)
                #expect(try window.snapshot().points { $0 != white }.count == ink)
            }
        }
    }

    @Test func aParagraphWrapsInAScrollView() throws {
        let paragraph = String(repeating: "word ", count: 100) + "end"
        let window = try show(width: 200) { ScrollView { Text(paragraph).named("text") }.scrollIndicators(.hidden) }
        #expect(try window.frame(of: "text").height == 260)
    }

    @Test func aLoneSymbolIsNotAnEllipsis() throws {
        let heart = try pixels(of: Text("♥").font(.largeTitle), font: .dejaVuSans)
        #expect(heart.count(of: black) > 100)
        #expect(try heart == pixels(of: Text("♥").font(.largeTitle).fixedSize(), font: .dejaVuSans))
    }

    @Test func anEmojiIsInColourAtLineHeight() throws {
        let window = try show(font: .dejaVuSans) {
            VStack {
                Text("🙌").named("emoji")
                Text("a")
            }.font(.largeTitle)
        }
        #expect(try window.frame(of: "emoji").height == window.frame(of: "a").height)
        #expect(try window.snapshot().points { $0 >> 16 > 200 && $0 & 255 < 100 }.count > 50)
    }

    @Test func charactersFromOtherFontsAreDrawn() throws {
        let drawn = try ["保", "存", "\u{10FFF0}"].map { try pixels(of: Text($0).font(.title), font: .dejaVuSans) }
        #expect(drawn[0] != drawn[1] && drawn[0] != drawn[2])
        let window = try show(font: .dejaVuSans) {
            VStack {
                Text("Save 保存")
                Text("Save")
            }
        }
        #expect(try window.frame(of: "Save 保存").height == window.frame(of: "Save").height)
    }

    @Test func twoThousandRowsOfMissingCharactersAreAllOneLineTall() throws {
        let window = try show {
            ScrollView { VStack(spacing: 0) { ForEach(0..<2000) { Text("🙌 \u{10FFF0}\($0 % 10)") } }.named("rows") }
        }
        #expect(try window.frame(of: "rows").height == 20_000)
    }

    @Test func hebrewRunsRightToLeft() throws {
        let text = Text("abc ") + Text("של").foregroundColor(Color(red)) + Text("ום").foregroundColor(Color(blue))
        let image = try pixels(of: text.font(.system(size: 20)), font: .dejaVuSans)
        let columns = try [black, blue, red].map { color in try #require(image.points { $0 == color }.map(\.x).max()) }
        #expect(columns == columns.sorted())
    }

    /// Whatever the width, each line ends at the last place before it at which Pango allows a break.
    @Test(arguments: [
        "The quick (\"brown\") fox can't jump 32.3 feet, right? No-one knows/cares: $5.00 + 10% = £6!",
        "naïve café-crème, 10\u{A0}km «très» loin… a\u{200B}b a\u{2060}b", "保存します。「はい」、東京タワーへ行く。",
        "안녕하세요 세계, Привет мир",
        "שלום עולם, مرحبا بالعالم 123", "🇳🇿🇫🇷 👨‍👩‍👧👍🏽 ok",
    ])
    func linesBreakWherePangoAllows(string: String) throws {
        let pieces = try Pango.pieces(of: string)
        let engine = try show(font: .dejaVuSans) {}.host.surface.traits.textEngine
        func shape(_ pieces: some Sequence<String>) -> any ShapedText {
            engine.shape(
                pieces.map { piece in
                    var span = TextSpan(piece, font: FontRequest(pixelSize: 20))
                    span.isUnderlined = true
                    return span
                }, isRightToLeft: false)
        }
        // Each piece is its own span, so its underline tells which lines it is on.
        let text = shape(pieces)
        let widest = pieces.map { shape([$0]).naturalExtent.width }.max() ?? 0
        var starts: Set<Int> = []
        for width in widest...text.naturalExtent.width {
            var constraints = TextConstraints()
            constraints.width = width
            let rules = text.layout(within: constraints, alignment: .leading).rules
            let lines = Dictionary(grouping: rules, by: \.span).mapValues { Set($0.map(\.rect.minY)) }
            #expect(lines.values.allSatisfy { $0.count == 1 }, "a piece is split at width \(width)")
            starts.formUnion(pieces.indices.dropFirst().filter { lines[$0] != lines[$0 - 1] })
        }
        for index in pieces.indices.dropFirst() where !starts.contains(index) {
            // Narrow pieces need a narrow line to be parted.
            let pair = [pieces[index - 1], pieces[index]]
            var constraints = TextConstraints()
            constraints.width = shape(pair).naturalExtent.width - 1
            let rules = shape(pair).layout(within: constraints, alignment: .leading).rules
            let lines = [0, 1].map { span in Set(rules.filter { $0.span == span }.map(\.rect.minY)) }
            #expect(lines[0].isDisjoint(with: lines[1]) || pair[1].hasSuffix(" "), "no break between \(pair)")
        }
    }
}

/// An outside opinion on line breaks. It is opened here so that nothing links it.
private enum Pango {
    /// The text, cut wherever a line may break.
    static func pieces(of text: String) throws -> [String] {
        typealias Analyse =
            @convention(c) (UnsafePointer<CChar>, Int32, Int32, OpaquePointer?, UnsafeMutablePointer<UInt32>, Int32) ->
            Void
        let library = try #require(dlopen("libpango-1.0.so.0", RTLD_NOW), "the tests need libpango-1.0-0")
        let analyse = unsafeBitCast(try #require(dlsym(library, "pango_get_log_attrs")), to: Analyse.self)
        var attributes = [UInt32](repeating: 0, count: text.unicodeScalars.count + 1)
        analyse(text, -1, -1, nil, &attributes, Int32(attributes.count))
        var pieces = [""]
        for (scalar, attribute) in zip(text.unicodeScalars, attributes) {
            // The first bit of a PangoLogAttr is `is_line_break`.
            if attribute & 1 == 1, pieces != [""] { pieces.append("") }
            pieces[pieces.count - 1].unicodeScalars.append(scalar)
        }
        return pieces
    }
}
