import CasementGraphics
import CasementX11
import Testing

@testable import CasementTesting

@MainActor struct DecorationTests {
    @Test func redactionKeepsTheLayoutAndHidesTheLetters() throws {
        let text = Text("a b c\nd")
        #expect(try size(of: text.redacted(reason: .placeholder)) == [50, 20])
        let shown = try pixels(of: text.redacted(reason: .placeholder))
        #expect(shown.count(of: black) == 0 && shown[15, 5] != white && shown[15, 5] == shown[25, 5])
        shown.expect([[25, 15]: white])
        #expect(try pixels(of: text.unredacted().redacted(reason: .placeholder)) == pixels(of: text))
        #expect(try pixels(of: text.redacted(reason: .privacy)) == pixels(of: text))
        #expect(try pixels(of: text.privacySensitive().redacted(reason: .privacy)) == shown)
    }

    @Test func redactedImagesAllLookAlike() throws {
        let symbol = try pixels(of: Image(systemName: "star").resizable().redacted(reason: .placeholder))
        #expect(try pixels(of: stripes().resizable().redacted(reason: .placeholder)) == symbol)
        #expect(symbol[50, 50] != white)
    }

    @Test func anImagePaintRepeatsItsPart() throws {
        let image = stripes()
        try pixels(of: Circle().fill(.image(image))).expect([
            [45, 50]: red, [55, 50]: blue, [65, 50]: red, [2, 2]: white,
        ])
        try pixels(of: Rectangle().fill(.image(image, scale: 2))).expect([
            [15, 5]: red, [25, 5]: blue, [45, 95]: red,
        ])
        let right = CGRect(x: 0.5, y: 0, width: 0.5, height: 1)
        #expect(try pixels(of: Rectangle().fill(.image(image, sourceRect: right))).count(of: blue) == 10_000)
        try pixels(of: Color.clear.border(.image(image), width: 10)).expect([[25, 5]: red, [50, 50]: white])
        try pixels(of: Text("ab").foregroundStyle(.image(image))).expect([
            [5, 5]: red, [15, 5]: blue, [25, 5]: white,
        ])
    }

    @Test(arguments: hostileNumbers) func anImagePaintSurvivesAnyNumber(n: CGFloat) throws {
        let image = stripes()
        let style = ImagePaint(image: image, sourceRect: CGRect(x: 0, y: 0, width: n, height: 1), scale: n)
        try pixels(of: Rectangle().fill(style).square(20)).expect([[50, 50]: white])
    }

    @Test func glassTintsItsShape() throws {
        try pixels(of: Color.clear.glassEffect(.regular.tint(Color(blue))))
            .expect([[50, 50]: 0x3030FD, [2, 2]: white], tolerance: 4)
        #expect(try pixels(of: Color.clear.glassEffect(.identity)).count(of: white) == 10_000)
    }

    @Test func aVisualEffectFollowsScrollingAndKeepsState() throws {
        let appearances = Model(0)
        let window = try show {
            ScrollView {
                Color(red).frame(height: 10).onAppear { appearances.value += 1 }
                    .visualEffect { content, proxy in
                        content.offset(y: -proxy.frame(in: .scrollView).minY).scaleEffect(x: 0.5, anchor: .leading)
                    }
                Color.clear.frame(height: 500)
            }
        }
        try window.snapshot().expect([[40, 5]: red, [60, 5]: white])
        try window.scroll("view", y: 30)
        try window.snapshot().expect([[40, 5]: red, [60, 5]: white])
        #expect(appearances.value == 1)
    }

    @Test func aRendererGivesTheViewsPixelsWithTheirAlpha() throws {
        _ = try show {}
        let view = HStack(spacing: 0) {
            Color(red).square(10)
            Color(blue).opacity(0.5).square(10)
            Color.clear.square(10)
        }
        let renderer = ImageRenderer(content: view)
        renderer.scale = 2
        let image = try #require(renderer.cgImage)
        #expect((image.width, image.height) == (60, 20))
        try pixels(of: Image(decorative: image, scale: 2).background(Color(green)))
            .expect([[5, 5]: red, [15, 5]: 0x008080, [25, 5]: green])
        #expect(ImageRenderer(content: EmptyView()).cgImage == nil)

        let stretched = ImageRenderer(content: Color.red)
        stretched.proposedSize = ProposedViewSize(width: 70, height: nil)
        #expect(stretched.cgImage.map { [$0.width, $0.height] } == [70, 10])
    }

    @Test func renderingAnImageHandlesNoEventsOfTheProgram() throws {
        let window = try TestWindow(width: 9, height: 9) { Text("a") }
        let connection = window.session.connection
        connection.clipboard.write([.utf8Text: { Data("copied".utf8) }])
        defer { connection.clipboard.write([:]) }
        let other = XWindow(
            connection: connection,
            configuration: .init(width: 9, height: 9, title: "", applicationName: "a", applicationClass: "A"))
        defer { other.close() }
        other.show()
        connection.sync()
        #expect(ImageRenderer(content: Color.red).cgImage != nil && !other.isVisible)
        connection.drainEvents()
        #expect(other.isVisible)
    }

    /// 20 × 10: red on the left and blue on the right.
    private func stripes() -> Image {
        let colors = (0..<200).map { 0xFF00_0000 | ($0 % 20 < 10 ? red : blue) }
        return Image(decorative: CGImage(Bitmap(width: 20, height: 10, pixels: colors)), scale: 1)
    }
}

@MainActor struct ColorAndFontVarietyTests {
    @Test func coloursComeFromLiteralsAndGiveTheirComponents() throws {
        // swift-format-ignore: NoPlaygroundLiterals
        let literal = Color(#colorLiteral(red: 1, green: 0.5, blue: 0, alpha: 1))
        #expect(literal == Color(red: 1, green: 0.5, blue: 0))
        #expect(literal.resolve(in: EnvironmentValues()) == Color.Resolved(red: 1, green: 0.5, blue: 0))
    }

    @Test func aMixFollowsTheSchemeOfItsParts() throws {
        let mix = Color(red).mix(with: Color(light: blue, dark: green), by: 0.25)
        try pixels(of: mix).expect([[5, 5]: 0xBF0040])
        try pixels(of: mix.opacity(0.5).colorScheme(.dark)).expect([[5, 5]: 0xDF9F80])
    }

    /// Noto Sans has small capitals, which are shorter than its "l" and stay above the baseline.
    @Test func smallCapitalsReplaceTheLetters() throws {
        func rows(_ string: String, _ change: (Font) -> Font) throws -> Int {
            let font = change(.custom("Noto Sans", size: 30))
            return try Set(pixels(of: Text(string).font(font), font: .dejaVuSans).points { $0 != white }.map(\.y)).count
        }
        let small = try rows("lp") { $0.smallCaps() }
        #expect(try small < rows("L") { $0 })
        #expect(try rows("L") { $0.lowercaseSmallCaps() } == rows("L") { $0 })
        #expect(try rows("LP") { $0.uppercaseSmallCaps() } == small)
    }
}
