import CasementGraphics
import Testing

@testable import CasementImages

struct PathDataTests {
    /// The SVG standard says that each pair is the same path.
    @Test(arguments: [
        ("m1 2 3 4h1v-2z", "M1 2L4 6L5 6L5 4Z"),
        ("M1.5.5-2e1,+3", "M1.5 0.5 L-20 3"),
        ("M1 1h2zl1 1", "M1 1L3 1ZM1 1L2 2"),
        ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0"),
        ("M0 0q1 1 2 0t2 0", "M0 0Q1 1 2 0Q3 -1 4 0"),
        ("M0 0a1 1 0 012 0s1 1 2 0", "M0 0A1 1 0 0 1 2 0C2 0 3 1 4 0"),
        ("M0 0A0 1 0 0 0 2 2A1 1 0 0 0 2 2", "M0 0L2 2"),
        ("M0 0L1 1L2 x3 3", "M0 0L1 1"),
        ("M0 0L1 1Z2 2", "M0 0L1 1Z"),
    ])
    func shorthandsExpand(short: String, long: String) {
        #expect(!Path(svgData: long).isEmpty)
        #expect(Path(svgData: short) == Path(svgData: long))
    }

    @Test(arguments: [
        ("0 1", CGPoint(x: 0, y: 5), 1), ("0 0", CGPoint(x: 5, y: 0), 1),
        ("1 1", CGPoint(x: 5, y: 0), 3), ("1 0", CGPoint(x: 0, y: 5), 3),
    ])
    func flagsChooseTheArc(flags: String, center: CGPoint, quarters: Int) {
        let path = Path(svgData: "M0 0A5 5 0 \(flags) 5 5")
        #expect(path.elements.count == 1 + quarters)
        #expect(Contour.all(in: path)[0].points.allSatisfy { abs(hypot($0.x - center.x, $0.y - center.y) - 5) < 1e-6 })
    }

    @Test func smallRadiiGrowAndTurn() {
        let points = Contour.all(in: Path(svgData: "M0 -4A2 1 90 0 1 0 4"))[0].points
        #expect(points.allSatisfy { abs(hypot($0.x / 2, $0.y / 4) - 1) < 1e-6 && $0.x > -1e-6 })
        #expect(points.count == 5)
    }

    @Test func circlesRectanglesAndFillRulesAreRead() {
        let parts = SVGElement.parts(
            in: """
                <svg width="16"><circle cx="8" cy="7" r="2"/><path fill-rule="evenodd" d="M0 0h1v1z"/>
                <rect width="4" height="12" rx="1" transform="matrix(1 0 0 -1 6 15)"/></svg>
                """)
        let boxes = parts.map {
            PixelRect(rounding: $0.path.controlBounds.origin, $0.path.controlBounds.size, scale: 1)
        }
        #expect(
            boxes.map { [$0.minX, $0.minY, $0.maxX, $0.maxY] } == [[6, 5, 10, 9], [0, 0, 1, 1], [6, 3, 10, 15]])
        #expect(parts.map { $0.style == .fill(FillStyle(eoFill: true)) } == [false, true, false])
    }
}
