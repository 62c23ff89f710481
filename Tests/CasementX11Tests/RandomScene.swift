import CasementGraphics
import TestSupport

@testable import CasementX11

/// Display lists of every kind of item, each a small change from the one before: a viewport between two fixed parts.
@MainActor struct RandomScene {
    private var generator: SeededGenerator
    private let hasColorMatrices: Bool
    private let texts: [TextLayout]
    private let bitmap = Bitmap(37, 23) { UInt32(0xC000_0000 + $0 * 0x050000 + $1 * 0x0800 + ($0 + $1) % 2 * 0xC0) }
    private let viewport = rect(10, 20, 170, 160)
    /// Under, in and over the viewport.
    private var parts: [[DrawItem]] = []
    private var viewportRadius: Float?

    init(seed: UInt64, hasColorMatrices: Bool = true) throws {
        generator = SeededGenerator(Int(seed))
        self.hasColorMatrices = hasColorMatrices
        texts = try [Shared.text("Wavy fjord", size: 13), Shared.text("Hi 🙂\nagain", size: 21), Shared.text("1")]
        let backdrop = DrawItem.box(viewport, color(), radius: pick(0, 7))
        parts = [[backdrop], items(6, depth: 0), items(number(0...1), depth: 1)]
        viewportRadius = pick(nil, 12)
    }

    mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &generator) }

    mutating func next() -> DisplayList {
        var scrolls: [DisplayList.Scroll] = []
        if pick(true, false) {
            let shift = PixelPoint(x: pick(0, 0, 7, -13), y: number(-30...30))
            if pick(true, true, true, false) { parts[1] = parts[1].map { $0.moved(dx: shift.x, dy: shift.y) } }
            scrolls = [.init(viewport: viewport, shift: shift)]
            if pick(true, false, false) { scrolls.insert(.init(viewport: frame(), shift: shift), at: number(0...1)) }
        }
        for _ in 0..<number(0...2) {
            let part = pick(0, 1, 1, 1, 2)
            parts[part] = changing(parts[part], depth: 0)
        }
        let inside = viewportRadius.map { radius in
            let items = parts[1].map { $0.moved(dx: -viewport.minX, dy: -viewport.minY) }
            return [DrawItem.layer(.roundedClip(cornerRadius: radius), in: viewport, items)]
        }
        let items = parts[0] + (inside ?? parts[1].map { $0.clipped(to: viewport) }) + parts[2]
        return DisplayList(background: number(0...30) == 0 ? .green : .white, items: items, scrolls: scrolls)
    }

    private mutating func changing(_ items: [DrawItem], depth: Int) -> [DrawItem] {
        guard !items.isEmpty else { return [item(depth: depth)] }
        var items = items
        let index = number(0...items.count - 1)
        var frame = items[index].frame
        switch (number(0...8), items[index].content) {
        case (0, _): items.remove(at: index)
        case (1, _): items.insert(item(depth: depth), at: index)
        case (2, _): items.swapAt(index, number(0...items.count - 1))
        case (3, _): items[index] = items[index].clipped(to: self.frame())
        case (4, _): items[index] = items[index].moved(dx: number(-9...9), dy: number(-9...9))
        case (5, let content):
            (frame.maxX, frame.maxY) = (frame.maxX + pick(0, -1, 9), frame.maxY + pick(0, -1, 30))
            items[index] = DrawItem(content, in: frame)
        case (_, .layer(let layer)):
            items[index] = .layer(layer.effect, in: frame, changing(layer.items, depth: depth + 1))
        default:
            items[index] = DrawItem(item(depth: depth).content, in: frame)
        }
        return items
    }

    private mutating func items(_ count: Int, depth: Int) -> [DrawItem] { (0..<count).map { _ in item(depth: depth) } }

    private mutating func item(depth: Int) -> DrawItem {
        let frame = frame()
        switch number(0...(depth < 2 ? 7 : 4)) {
        case 0, 1:
            return .box(frame, color(), radius: pick(0, 0, 3, 9.5, 99), border: pick(0, 0, 1, 6))
        case 2:
            return .text(texts[number(0...2)], x: frame.minX, y: frame.minY, color())
        case 3:
            return .image(bitmap, frame, tint: pick(nil, .red), isSmooth: pick(true, false))
        case 4:
            let center = CGPoint(x: 20, y: 20)
            let paint: Paint = pick(
                .color(color()), .gradient(.linear(start: .zero, end: center)),
                .gradient(.angular(center: center, start: .degrees(0), end: .degrees(200))))
            let path = Path.lines((0, 0.3), (60.2, 11), (pick(9, 9000), 47.7))
            return .path(
                path, x: frame.minX, y: frame.minY, paint, stroke: pick(nil, StrokeStyle(lineWidth: 3, dash: [5])))
        default:
            let base = DrawItem.box(frame.relative(to: frame.origin), .blue, radius: pick(0, 6))
            let inner = items(number(0...2), depth: depth + 1).map { $0.moved(dx: -40, dy: -40) }
            return .layer(effect(), in: frame, pick([base], [], [base]) + inner)
        }
    }

    private mutating func effect() -> Layer.Effect {
        var perspective = ProjectionTransform()
        perspective.m13 = 0.002
        let invert: [Float] = [-1, 0, 0, 0, 1, 0, -1, 0, 0, 1, 0, 0, -1, 0, 1, 0, 0, 0, 1, 0]
        return pick(
            .opacity(0.6), .roundedClip(cornerRadius: 10), .mask(items(2, depth: 2)), .blur(sigma: pick(1, 6)),
            .transform(ProjectionTransform(CGAffineTransform(rotationAngle: 0.3).scaledBy(x: 1.2, y: 0.8))),
            .transform(perspective), .shadow(color(), sigma: pick(0, 2, 7), offset: PixelPoint(x: 3, y: 5)),
            hasColorMatrices ? .colorMatrix(invert) : .opacity(1), .blend(pick(.multiply, .destinationOut, .hue)))
    }

    private mutating func frame() -> PixelRect {
        rect(number(-2...14) * 10, number(-2...14) * 10, number(2...120), number(2...120))
    }

    private mutating func color() -> RGBA { RGBA(hex: UInt32(number(0...0xFFFFFF)), alpha: pick(1, 1, 0.5)) }

    private mutating func pick<Choice>(_ choices: Choice...) -> Choice { choices[number(0...choices.count - 1)] }
}
