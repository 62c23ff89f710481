import CXft
import CasementGraphics
import TestSupport
import Testing

@testable import CasementText

@MainActor struct FontTests {
    @Test(arguments: [10, 20, 50], [400, 700])
    func boxesHaveRoundMetrics(size: Int, weight: Int) throws {
        let (engine, font) = (try XftTextEngine(.boxes), FontRequest.sized(CGFloat(size), weight: weight))
        let capHeight = CGFloat(size * 7 / 10)
        let expected = FontMetrics(ascent: size * 8 / 10, descent: size / 5, leading: 0, capHeight: capHeight)
        #expect(engine.metrics(of: font) == expected)
        #expect(engine.shape("AV fi~éÿ…", font).naturalExtent.width == 9 * size)
        #expect(engine.catalog.work.sorts == 0)
    }

    @Test func aBoxIsDrawnWhereItIsMeasured() throws {
        let layout = try XftTextEngine(.pinned).shape(" a", .sized(10, .named(BoxFont.family))).naturalLayout
        let box = PixelRect(x: 11, y: 1, width: 8, height: 7)
        #expect(layout.ink == box)
        let expected = (0..<200).map { box.contains(PixelRect(x: $0 % 20, y: $0 / 20, width: 1, height: 1)) }
        #expect(try layout.pixels(width: 20, height: 10) == expected.map { $0 ? 0 : 0xFFFFFF })
    }

    @Test(arguments: [
        (FontRequest.sized(13), "DejaVuSans"),
        (.sized(13, weight: 700), "DejaVuSans-Bold"),
        (.sized(13, .rounded), "DejaVuSans"),
        (.sized(13, .serif), "DejaVuSerif"),
        (.sized(13, .monospaced), "DejaVuSansMono"),
        (.sized(13, .named("noto serif"), italic: true), "NotoSerif-Italic"),
        (.sized(13, .named("Noto Serif Bold")), "NotoSerif-Bold"),
        (.sized(13, .named("NotoSerif-Bold"), italic: true), "NotoSerif-BoldItalic"),
        (.sized(13, .named("No Such Font")), "DejaVuSans"),
    ])
    func requestsFindTheirFonts(font: FontRequest, name: String) throws {
        #expect(try XftTextEngine(.pinned).face(font).name == name)
    }

    @Test(arguments: [(FontRequest.Family.system, "sans-serif"), (.serif, "serif"), (.monospaced, "monospace")])
    func theDefaultsAreFontconfigs(family: FontRequest.Family, generic: String) throws {
        // The answer depends on the language, so both must have the same.
        let language = ["LC_ALL": environmentValue("LC_ALL") ?? ""]
        let answer = try Program(["fc-match", "-f", "%{postscriptname}", generic], environment: language).finish()
        let expected = String(decoding: answer, as: UTF8.self)
        #expect(try XftTextEngine(FontSettings()).face(.sized(13, family)).name == expected)
    }

    @Test(arguments: ["he", "hi", "th", "ja"]) func theMonospacedFontIsMonospacedInAnyLanguage(language: String) throws
    {
        let catalog = try XftTextEngine(FontSettings()).catalog
        let query = catalog.query(for: FontStyle(family: .monospaced, weight: 400, isItalic: false))
        query.remove(FC_LANG)
        query.append(FC_LANG, language)
        let family = try #require(catalog.bestMonospacedFont(for: query)?.string(FC_FAMILY))
        let font = FontRequest.sized(20, .named(family))
        let engine = try XftTextEngine(.pinned)
        #expect(engine.shape("iii", font).naturalExtent.width == engine.shape("WWW", font).naturalExtent.width)
    }

    @Test func theDesktopsSettingsReachXft() throws {
        var settings = FontSettings()
        (settings.family, settings.isAntialiased) = ("DejaVu Serif", false)
        let layout = try XftTextEngine(settings).shape("Sog", .sized(20)).naturalLayout
        #expect(layout.faces.first?.name == "DejaVuSerif")
        #expect(Set(try layout.pixels(width: 50, height: 30)) == [0, 0xFFFFFF])
    }

    @Test func aMissingItalicIsSlanted() throws {
        let engine = try XftTextEngine(.boxes)
        let (upright, slanted) = (engine.shape("a", .sized(50)), engine.shape("a", .sized(50, italic: true)))
        #expect(slanted.naturalExtent == upright.naturalExtent)
        #expect(slanted.naturalLayout.ink.maxX == upright.naturalLayout.ink.maxX + 35 / 5)
    }

    @Test func aMissingBoldIsThickened() throws {
        let engine = try XftTextEngine(.pinned)
        let inks = [400, 700].map {
            engine.shape("ᚠ", .sized(96, .named("Noto Sans Runic"), weight: $0)).naturalLayout.ink
        }
        #expect(inks[1].width > inks[0].width)
    }

    @Test func metricsAreXftsAndTheFonts() throws {
        let engine = try XftTextEngine(.pinned)
        let (metrics, font) = (engine.metrics(of: .sized(100)), try engine.face(.sized(100)).font.pointee)
        #expect((metrics.ascent, metrics.descent) == (Int(font.ascent), Int(font.descent)))
        #expect(abs(metrics.capHeight - 100 * 1493 / 2048) < 0.05, "DejaVu Sans draws its H 1493 units tall")
    }

    @Test(arguments: [CGFloat.nan, -3, 1e12, .infinity, -.infinity])
    func absurdSizesAreClamped(size: CGFloat) throws {
        let text = try XftTextEngine(.boxes).shape("ab🙌", .sized(size))
        #expect(text.naturalLayout.glyphs.prefix(2).map(\.x) == [0, size > 0 ? 1024 : 1])
        #expect(try text.naturalLayout.pixels(width: 8, height: 8).count == 64)
        #expect(Diagnostics.messages(containing: "A font size must be from 0").count == 1)
    }

    @Test func aBrokenFontFileIsReported() throws {
        var settings = FontSettings.boxes
        settings.fontFiles.append(#filePath)
        #expect(try XftTextEngine(settings).shape("ab").naturalExtent.width == 20)
        #expect(Diagnostics.messages(containing: #filePath).count == 1)
    }

    @Test func enginesDoNotShareTheirExtraFonts() throws {
        let font = FontRequest.sized(10, .named(BoxFont.family))
        #expect(try XftTextEngine(.pinned).face(font).name == "CasementBoxes-Regular")
        #expect(try XftTextEngine(FontSettings()).face(font).name != "CasementBoxes-Regular")
    }
}
