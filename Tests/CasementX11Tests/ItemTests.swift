import CasementGraphics
import CasementHeadless
import Testing

@testable import CasementX11

@MainActor struct BoxTests {
    @Test func aBoxFillsExactlyItsFrameWithinItsBounds() throws {
        let picture = try Shared.picture([.box(rect(10, 20, 30, 40)).clipped(to: rect(0, 0, 35, 100))])
        #expect(picture.inkedBounds == rect(10, 20, 25, 40))
        #expect(picture.inkedArea == 25 * 40)
    }

    @Test(arguments: [(15, 15), (30, 20), (80, 33), (91, 90)], [(0, 0), (0, 3), (4, 0), (7.5, 1), (2, 5), (99, 2)])
    func aRoundedBoxHasTheAreaThatGeometryGives(size: (Int, Int), style: (radius: Float, border: Int32)) throws {
        func area(inset: Double) -> Double {
            let radius = max(min(Double(style.radius), Double(min(size.0, size.1)) / 2) - inset, 0)
            return (Double(size.0) - 2 * inset) * (Double(size.1) - 2 * inset) - (4 - .pi) * radius * radius
        }
        // Translucent, so that a pixel that is painted twice shows.
        let box = DrawItem.box(
            rect(3, 4, size.0, size.1), .black.opacity(0.6), radius: style.radius, border: style.border)
        let picture = try Shared.picture([box])
        let expected = area(inset: 0) - (style.border > 0 ? area(inset: Double(style.border)) : 0)
        #expect(abs(picture.inkedArea / 0.6 - expected) < 1.5)
        #expect(picture.pixels.allSatisfy { $0 & 255 >= 102 })
    }

    @Test func aBoxMillionsOfPixelsTallIsRightAtItsFarEnd() throws {
        let tall = try Shared.picture([.box(rect(10, 60 - 5_000_000, 70, 5_000_000), radius: 12, border: 2)])
        let short = try Shared.picture([.box(rect(10, -40, 70, 100), radius: 12, border: 2)])
        #expect(tall.firstDifference(from: short) == nil)
        #expect(try Shared.picture([.box(rect(0, 65536 + 10, 20, 20))]).inkedArea == 0)
    }

    @Test func theTopOfAHugeCircleIsFlat() throws {
        let picture = try Shared.picture([.box(rect(50 - 1_000_000, 40, 2_000_000, 2_000_000), radius: 1e6)])
        #expect(picture.inkedBounds == rect(0, 40, 100, 60))
    }

    @Test(arguments: [16, 30]) func otherDepthsShowTheSameColours(depth: Int) throws {
        let server = try HeadlessServer(width: 200, height: 200, depth: depth)
        let window = XWindow(
            connection: try XConnection(displayName: server.displayName), configuration: .init(width: 90, height: 40))
        window.present([
            .box(rect(0, 0, 30, 40), .red, radius: 8), .path(.square(30), x: 30, .color(.green)),
            .layer(.roundedClip(cornerRadius: 9), in: rect(60, 0, 30, 40), [.box(rect(0, 0, 30, 40), .blue)]),
        ])
        let picture = window.snapshot()
        #expect([picture[15, 20], picture[45, 20], picture[75, 20]] == [0xFF0000, 0x00FF00, 0x0000FF])
        #expect([picture[0, 0], picture[89, 39]] == [0xFFFFFF, 0xFFFFFF])
        window.close()
        server.stop()
    }
}

@MainActor struct TextPaintingTests {
    @Test func glyphsLandWhereTheLayoutPutsThem() throws {
        let picture = try Shared.picture([.text(try Shared.text("ab", size: 20, isBoxes: true), x: 30, y: 40)])
        #expect(picture.inkedBounds == rect(32, 42, 36, 14))
        #expect(picture.inkedArea == 2 * 16 * 14)
    }

    @Test func textIsClippedAndTheClipDoesNotLinger() throws {
        let text = DrawItem.text(try Shared.text("ab", size: 20, isBoxes: true))
        let picture = try Shared.picture([text.clipped(to: rect(0, 0, 10, 10)), text.moved(dx: 50, dy: 50)])
        #expect(picture.inkedArea == 8 * 8 + 2 * 16 * 14)
    }

    @Test func aLongLineIsRightAtItsFarEnd() throws {
        let line = try Shared.text(String(repeating: "a", count: 20000), isBoxes: true)
        let picture = try Shared.picture([.text(line, x: 30 - 200_000)])
        #expect(picture.inkedBounds == rect(1, 1, 28, 7))
        #expect(picture.inkedArea == 3 * 8 * 7)
    }

    @Test func anEmojiHasItsOwnColoursAndTheOpacityOfTheText() throws {
        let emoji = try Shared.text("🟦", size: 40)
        let (x, y) = ((emoji.ink.minX + emoji.ink.maxX) / 2, (emoji.ink.minY + emoji.ink.maxY) / 2)
        let solid = try Shared.picture([.text(emoji)])[x, y]
        let faded = try Shared.picture([.text(emoji, .black.opacity(0.5))])[x, y]
        #expect(solid & 255 > solid >> 16 + 100)
        #expect(abs(Int(faded >> 16) - (Int(solid >> 16) + 255) / 2) <= 1)
    }
}

@MainActor struct ImagePaintingTests {
    let checks = Bitmap(400, 400) { ($0 + $1).isMultiple(of: 2) ? 0xFF00_0000 : 0xFFFF_FFFF }

    @Test func anImageAtItsOwnSizeIsExact() throws {
        #expect(
            try Shared.picture([.image(checks, rect(0, 0, 400, 400))], 400, 400).firstDifference(from: checks) == nil)
    }

    @Test(arguments: [7, 37, 100]) func fineDetailAveragesWhenReduced(side: Int) throws {
        let picture = try Shared.picture([.image(checks, rect(0, 0, side, side))], side, side)
        #expect(picture.pixels.allSatisfy { (122...133).contains($0 & 255) })
    }

    @Test func anUnsmoothedImageKeepsHardEdgesAndATintKeepsOnlyAlpha() throws {
        let pair = Bitmap(width: 2, height: 1, pixels: [0xFF00_FF00, 0])
        let picture = try Shared.picture([.image(pair, rect(10, 10, 80, 20), tint: .red, isSmooth: false)])
        #expect(picture.inkedBounds == rect(10, 10, 40, 20))
        #expect([picture[10, 10], picture[49, 29]] == [0xFF0000, 0xFF0000])
    }

    @Test func anImageIsUploadedOnceAndFreedWithItsBitmap() throws {
        let window = try Shared.window()
        let images = window.connection.painter.images
        window.present([])
        let (misses, count) = (images.misses, images.count)
        do {
            let bitmap = Bitmap(8, 8) { _, _ in 0xFF00_0000 }
            for step in 0..<5 { window.present([.image(bitmap, rect(step, 0, 8 + step, 8))]) }
        }
        #expect(images.misses == misses + 1)
        window.present([])
        window.present([])
        #expect(images.count <= count)
    }
}

@MainActor struct PathPaintingTests {
    @Test func aTriangleAndAStrokeHaveTheirAreas() throws {
        #expect(abs(try Shared.picture([.path(.lines((10, 10), (90, 10), (10, 70)))]).inkedArea - 2400) < 3)
        let line = DrawItem.path(.lines((10, 50), (90, 50)), stroke: StrokeStyle(lineWidth: 4, lineCap: .square))
        #expect(try Shared.picture([line]).inkedBounds == rect(8, 48, 84, 4))
    }

    @Test func aHugePathIsClippedWithoutChangingItsSlope() throws {
        let picture = try Shared.picture([.path(.lines((-1e9, -1e9), (1e9, 1e9), (-1e9, 1e9)))])
        #expect(abs(picture.inkedArea - 5000) < 10)
        #expect([picture.ink(10, 90), picture.ink(90, 10)] == [1, 0])
    }

    @Test func dashesKeepTheirPhaseFarAlongALine() throws {
        let dashed = StrokeStyle(lineWidth: 2, dash: [10, 15])
        let picture = try Shared.picture([.path(.lines((-100_000_005, 50), (1e8, 50)), stroke: dashed)])
        #expect((0..<100).allSatisfy { picture.ink($0, 50) == (($0 + 5) % 25 < 10 ? 1 : 0) })
    }

    @Test func gradientsFollowTheirGeometry() throws {
        func ink(_ geometry: GradientPaint.Geometry, _ x: Int, _ y: Int) throws -> Double {
            try Shared.picture([.path(.square(100), .gradient(geometry, .white, .black))]).ink(x, y)
        }
        let center = CGPoint(x: 50.5, y: 50.5)
        let turn = GradientPaint.Geometry.angular(center: center, start: .degrees(0), end: .degrees(360))
        let quarter = GradientPaint.Geometry.angular(center: center, start: .degrees(0), end: .degrees(90))
        #expect(abs(try ink(.linear(start: .zero, end: CGPoint(x: 0, y: 50)), 3, 12) - 0.25) < 0.01)
        #expect(abs(try ink(.radial(center: center, startRadius: 10, endRadius: 50), 50, 90) - 0.75) < 0.01)
        #expect(abs(try ink(turn, 50, 90) - 0.25) < 0.01)
        #expect(try [ink(quarter, 10, 50), ink(quarter, 50, 10)] == [1, 0])
    }

    @Test func aColourFadesToClearWithoutTurningGrey() throws {
        let fade = Paint.gradient(.linear(start: .zero, end: CGPoint(x: 100, y: 0)), .red, .clear)
        #expect(try Shared.picture([.path(.square(100), fade)])[50, 50] >> 16 == 255)
    }

    @Test(arguments: [(0, 4096), (1 << 16, 2)]) func aCacheOfTinySurfacesStaysSmall(keyBytes: Int, limit: Int) throws {
        let surface = Surface(try Shared.connection().server, width: 1, height: 1, format: .alpha)
        let cache = SurfaceCache<Int>(megabytes: keyBytes == 0 ? 64 : 1)
        for key in 0..<20_000 { _ = cache.surface(for: key, keyBytes: keyBytes) { surface } }
        #expect(cache.count <= limit)
    }

    @Test func aPathThatMovesOrChangesColourIsRasterisedOnce() throws {
        let window = try Shared.window()
        let misses = window.connection.painter.paths.misses
        for step in 0..<5 {
            window.present([.path(.square(17.25), x: step, .color(RGBA(hex: UInt32(step))))])
        }
        #expect(window.connection.painter.paths.misses == misses + 1)
    }
}
