import CasementGraphics
import Testing

@testable import CasementText

@MainActor struct ShapingThreadTests {
    let engine: XftTextEngine

    init() throws { engine = try XftTextEngine(.pinned) }

    /// Several scripts, and more sizes than stay open, so that the thread opens and closes fonts.
    func spans(_ index: Int) -> [TextSpan] {
        let strings = ["office \(index)", "שלום \(index)", "保存 🙌", "a\tb\n\(index)"]
        return [TextSpan(strings[index % strings.count], font: .sized(CGFloat(8 + index % 100)))]
    }

    func expect(_ count: Int) -> [any ExpectedText] {
        ShapingThread.stop()
        return (0..<count).map { engine.expect(spans($0), isRightToLeft: false) }
    }

    @Test func expectedTextsLeaveNothingToShapeWhenTheyAreAskedFor() {
        let expected = expect(2 * ShapingThread.batchSize)
        ShapingThread.queue?.waitUntilIdle()
        ShapingThread.stop()
        let shaped = engine.shaper.buffer.bytesShaped
        for text in expected { _ = text.text }
        #expect(shaped > 0 && engine.shaper.buffer.bytesShaped == shaped)
    }

    @Test func aFewTextsAreNotShapedUntilTheyAreAskedFor() {
        _ = expect(ShapingThread.batchSize - 1)
        ShapingThread.queue?.waitUntilIdle()
        ShapingThread.stop()
        #expect(engine.shaper.buffer.bytesShaped == 0)
    }

    @Test func textsAndMetricsCanBeAskedForInAnyOrder() throws {
        let alone = try XftTextEngine(.pinned)
        let wanted = (0..<500).map { alone.shape(spans($0), isRightToLeft: false) }
        let expected = expect(500)
        for index in (0..<500).map({ $0 * 337 % 500 }) {
            #expect(engine.metrics(of: spans(index)[0].font) == wanted[index].metrics)
            #expect(expected[index].text.naturalExtent == wanted[index].naturalExtent)
        }
    }

    @Test(arguments: [0, 100, 1000, 10_000] as [UInt32])
    func theGlyphsAreTheSameWhereverTheThreadIsStopped(microseconds: UInt32) throws {
        let expected = expect(300)
        usleep(microseconds)
        let alone = try XftTextEngine(.pinned)
        for (index, text) in expected.enumerated() {
            let wanted = alone.shape(spans(index), isRightToLeft: false).naturalLayout
            #expect(text.text.naturalLayout.glyphs == wanted.glyphs)
        }
    }
}
