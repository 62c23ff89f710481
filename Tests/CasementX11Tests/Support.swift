import CasementGraphics
import CasementHeadless
import CasementText
import Testing

@testable import CasementX11

/// One connection for the tests that need no desktop of their own.
@MainActor enum Shared {
    private static var opened: XConnection?

    static func connection() throws -> XConnection {
        let connection = try opened ?? XConnection(displayName: HeadlessServer.displayName())
        opened = connection
        return connection
    }

    static func window(_ width: Int = 100, _ height: Int = 100) throws -> XWindow {
        XWindow(connection: try connection(), configuration: .init(width: width, height: height))
    }

    /// The items on white, painted in a new window.
    static func picture(_ items: [DrawItem], _ width: Int = 100, _ height: Int = 100) throws -> Bitmap {
        let window = try window(width, height)
        window.present(items)
        return window.snapshot()
    }

    private static var engine: XftTextEngine?

    /// In the box font each character is a box 0.8 em wide and 0.7 em tall, 0.1 em from the top left of its cell.
    static func text(_ string: String, size: CGFloat = 10, isBoxes: Bool = false) throws -> TextLayout {
        let engine = try engine ?? connection().makeTextEngine(settings: .pinned)
        self.engine = engine
        var font = FontRequest(pixelSize: size)
        if isBoxes { font.family = .named(BoxFont.family) }
        return engine.shape([TextSpan(string, font: font)], isRightToLeft: false)
            .layout(within: TextConstraints(), alignment: .leading)
    }
}

func rect(_ x: Int, _ y: Int, _ width: Int, _ height: Int) -> PixelRect {
    PixelRect(x: x, y: y, width: width, height: height)
}

extension RGBA {
    static let red = RGBA(hex: 0xFF0000)
    static let green = RGBA(hex: 0x00FF00)
    static let blue = RGBA(hex: 0x0000FF)
}

extension DrawItem {
    init(_ content: Content, in frame: PixelRect) {
        self.init(frame: frame, bounds: frame, content: content)
        bounds = ink
    }

    static func box(_ frame: PixelRect, _ color: RGBA = .black, radius: Float = 0, border: Int32 = 0) -> DrawItem {
        DrawItem(.box(color, cornerRadius: radius, border: border), in: frame)
    }

    static func text(_ layout: TextLayout, x: Int = 0, y: Int = 0, _ color: RGBA = .black) -> DrawItem {
        DrawItem(.text(layout, colors: [color]), in: rect(x, y, 0, 0))
    }

    static func path(
        _ path: Path, x: Int = 0, y: Int = 0, _ paint: Paint = .color(.black), stroke: StrokeStyle? = nil
    ) -> DrawItem {
        let style = stroke.map(PathDrawing.Style.stroke) ?? .fill(FillStyle())
        return DrawItem(
            .path(PathDrawing(path, style: style, paint: paint, transform: .identity)), in: rect(x, y, 0, 0))
    }

    static func image(_ bitmap: Bitmap, _ frame: PixelRect, tint: RGBA? = nil, isSmooth: Bool = true) -> DrawItem {
        DrawItem(.image(bitmap, tint: tint, isSmooth: isSmooth), in: frame)
    }

    static func layer(_ effect: Layer.Effect, in frame: PixelRect = .zero, _ items: [DrawItem]) -> DrawItem {
        DrawItem(.layer(Layer(effect, items: items)), in: frame)
    }

    static func transformed(_ transform: CGAffineTransform, _ items: [DrawItem]) -> DrawItem {
        layer(.transform(ProjectionTransform(transform)), items)
    }

    func clipped(to clip: PixelRect) -> DrawItem {
        DrawItem(frame: frame, bounds: bounds.intersection(clip), content: content)
    }

    func moved(dx: Int, dy: Int) -> DrawItem {
        DrawItem(frame: frame.offsetBy(dx: dx, dy: dy), bounds: bounds.offsetBy(dx: dx, dy: dy), content: content)
    }
}

extension Path {
    static func lines(_ points: (CGFloat, CGFloat)...) -> Path {
        Path { $0.addLines(points.map { CGPoint(x: $0, y: $1) }) }
    }

    static func square(_ side: CGFloat) -> Path { lines((0, 0), (side, 0), (side, side), (0, side)) }
}

extension Paint {
    static func gradient(_ geometry: GradientPaint.Geometry, _ first: RGBA = .black, _ last: RGBA = .white) -> Paint {
        let stops = [GradientPaint.Stop(color: first, location: 0), GradientPaint.Stop(color: last, location: 1)]
        return .gradient(GradientPaint(stops: stops, geometry: geometry))
    }
}

extension Bitmap {
    convenience init(_ width: Int, _ height: Int, pixel: (_ x: Int, _ y: Int) -> UInt32) {
        self.init(width: width, height: height, pixels: (0..<width * height).map { pixel($0 % width, $0 / width) })
    }

    /// 0xRRGGBB.
    subscript(x: Int, y: Int) -> UInt32 { pixels[y * width + x] & 0xFFFFFF }

    /// Of black on white, from 0 to 1.
    func ink(_ x: Int, _ y: Int) -> Double { 1 - Double(self[x, y] & 255) / 255 }

    /// Of black on white, in pixels.
    var inkedArea: Double { pixels.reduce(0) { $0 + 1 - Double($1 & 255) / 255 } }

    /// The box round all that is not white.
    var inkedBounds: PixelRect {
        pixels.indices.filter { pixels[$0] != .max }.reduce(.zero) { $0.union(rect($1 % width, $1 / width, 1, 1)) }
    }

    /// Where the first differing pixel is, which says more than a million numbers.
    func firstDifference(from other: Bitmap) -> PixelPoint? {
        guard (width, height) == (other.width, other.height) else { return PixelPoint(x: width, y: height) }
        guard memcmp(pixels, other.pixels, 4 * pixels.count) != 0 else { return nil }
        return pixels.indices.first { pixels[$0] != other.pixels[$0] }.map { PixelPoint(x: $0 % width, y: $0 / width) }
    }
}

extension XWindow {
    /// Presents the items on white, and returns the work that this alone took.
    @discardableResult
    func present(_ items: [DrawItem], scrolls: [DisplayList.Scroll] = []) -> (items: Int, pixels: Int) {
        let before = statistics
        present(DisplayList(background: .white, items: items, scrolls: scrolls))
        return (statistics.itemsPainted - before.itemsPainted, statistics.pixelsPainted - before.pixelsPainted)
    }
}
