import CXft
import CasementGraphics
import Testing

@testable import CasementX11

@MainActor struct DamageTests {
    /// 400 boxes of 100 pixels, each at a place of its own.
    let grid = (0..<400).map { DrawItem.box(rect($0 % 20 * 40, $0 / 20 * 40, 10, 10), RGBA(hex: UInt32($0))) }

    func cost(from old: [DrawItem], to new: [DrawItem]) throws -> (items: Int, pixels: Int) {
        let window = try Shared.window(800, 800)
        window.present(old)
        return window.present(new)
    }

    @Test func anEqualListPaintsNothing() throws {
        #expect(try cost(from: grid, to: grid) == (0, 0))
    }

    @Test func distantChangesAreNotJoined() throws {
        var changed = grid
        for index in [0, 399] { changed[index].content = .box(.red, cornerRadius: 0, border: 0) }
        #expect(try cost(from: grid, to: changed) == (2, 200))
    }

    @Test func insertingRemovingAndReorderingCostOnlyTheItemsConcerned() throws {
        let inner = Array(grid[1..<399])
        #expect(try cost(from: grid, to: inner) == (0, 200))
        #expect(try cost(from: inner, to: grid) == (2, 200))
        #expect(try cost(from: grid, to: [grid[399]] + grid[..<399]) == (1, 100))
        #expect(try cost(from: grid, to: grid[1...] + [grid[0]]) == (1, 100))
    }

    @Test(arguments: 0..<3) func aSmallChangeInALargeCardIsSmall(kind: Int) throws {
        let frame = rect(0, 0, 700, 700)
        let effects: [Layer.Effect] = [
            .roundedClip(cornerRadius: 9), .opacity(0.5), .shadow(.black, sigma: 4, offset: .zero),
        ]
        func card(_ color: RGBA) -> [DrawItem] {
            [.layer(effects[kind], in: frame, [.box(frame, .green), .box(rect(300, 300, 10, 10), color)])]
        }
        #expect(try cost(from: card(.red), to: card(.blue)).pixels == 100)
    }

    @Test func whatAnOpaqueBoxHidesIsSkipped() throws {
        #expect(try cost(from: [], to: grid + [.box(rect(0, 0, 800, 800))]).items == 1)
    }

    @Test func aResizeKeepsThePixelsThatAreStillRight() throws {
        let window = try Shared.window(300, 200)
        window.present([.box(rect(0, 0, 300, 200), radius: 10)])
        window.resize(width: 320, height: 200)
        #expect(window.present([.box(rect(0, 0, 320, 200), radius: 10)]).pixels == (20 + 10) * 200)
    }

    @Test func scrollingPaintsTheNewStripAndWhatDidNotMove() throws {
        let viewport = rect(0, 0, 800, 700)
        func page(offset: Int) -> [DrawItem] {
            [.box(viewport, .green)] + grid.map { $0.moved(dx: 0, dy: -offset).clipped(to: viewport) }
                + [.box(rect(790, 200, 8, 100), .blue)]
        }
        let window = try Shared.window(800, 800)
        window.present(page(offset: 0))
        let work = window.present(
            page(offset: 60), scrolls: [.init(viewport: viewport, shift: PixelPoint(x: 0, y: -60))])
        #expect(work.pixels <= 800 * 60 + 8 * 160)
        #expect(window.statistics.pixelsScrolled == 800 * 640)
    }

    @Test func aFrameMakesNoRoundTrip() throws {
        let window = try Shared.window(200, 200)
        var scene = try RandomScene(seed: 1, hasColorMatrices: false)
        window.connection.sync()
        let lastAnswered = XLastKnownRequestProcessed(window.server.display)
        for _ in 0..<10 { window.present(scene.next()) }
        #expect(XLastKnownRequestProcessed(window.server.display) == lastAnswered)
    }

    @Test(arguments: 0..<40 as Range<UInt64>) func everyFrameEqualsItsListPaintedFresh(seed: UInt64) throws {
        var scene = try RandomScene(seed: seed)
        let window = try Shared.window(200, 200)
        for step in 0..<25 {
            if scene.number(0...5) == 0 { window.resize(width: scene.number(90...300), height: scene.number(90...300)) }
            let list = scene.next()
            window.present(list)
            let fresh = try Shared.window(window.width, window.height)
            fresh.present(list)
            try #require(window.snapshot().firstDifference(from: fresh.snapshot()) == nil, "at step \(step)")
        }
    }
}
