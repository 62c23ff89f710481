import Testing

@testable import CasementTesting

let (red, green, blue, white, black): (UInt32, UInt32, UInt32, UInt32, UInt32) = (
    0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF, 0x000000
)

extension Color {
    init(_ hex: UInt32) { self.init(RGBA(hex: hex)) }
}

extension View {
    func named(_ identifier: String) -> some View { accessibilityIdentifier(identifier) }
    func square(_ side: CGFloat) -> some View { frame(width: side, height: side) }
}

/// Shows a view at the top left of a white window, in black boxes: each character is 10 × 10 with its baseline at 8.
@MainActor func show(
    width: CGFloat = 100, height: CGFloat = 100, scale: CGFloat = 1, font: TestWindow.Font = .boxes,
    @ViewBuilder _ content: @escaping () -> some View
) throws -> TestWindow {
    try TestWindow(width: width, height: height, scale: scale, font: font) {
        content().named("view").font(.system(size: 10)).foregroundStyle(.black)
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
    }
}

@MainActor func string(of view: @autoclosure @escaping () -> some View) throws -> String {
    try show { view().environment(\.locale, Locale(identifier: "en_US")) }.text(of: "view")
}

@MainActor func size(of view: @autoclosure @escaping () -> some View) throws -> [CGFloat] {
    let frame = try show(width: 300, view).frame(of: "view")
    return [frame.width, frame.height]
}

@MainActor func pixels(of view: @autoclosure @escaping () -> some View, font: TestWindow.Font = .boxes) throws
    -> Snapshot
{
    try show(font: font, view).snapshot()
}

extension Snapshot {
    /// Expects each pixel to have a colour, give or take `tolerance` in each channel.
    func expect(_ colors: [[Int]: UInt32], tolerance: Int = 2, sourceLocation: SourceLocation = #_sourceLocation) {
        for (point, expected) in colors {
            let actual = self[point[0], point[1]]
            let errors = [0, 8, 16].map { abs(Int(actual >> $0 & 255) - Int(expected >> $0 & 255)) }
            #expect(
                errors.allSatisfy { $0 <= tolerance },
                "\(point) is \(String(actual, radix: 16)), not \(String(expected, radix: 16))",
                sourceLocation: sourceLocation)
        }
    }

    func points(where isWanted: (UInt32) -> Bool) -> [(x: Int, y: Int)] {
        (0..<height).flatMap { y in (0..<width).filter { isWanted(self[$0, y]) }.map { ($0, y) } }
    }

    func count(of color: UInt32) -> Int { points { $0 == color }.count }
}

extension TestWindow {
    var isAtRest: Bool { session.graph.nextDeadline(frameInterval: 1) == nil }
    var date: Date { session.graph.clock.date }
}

@Observable final class Model<Value> {
    var value: Value

    init(_ value: Value) { self.value = value }
}

/// A folder of files that goes with the value.
final class Folder {
    let url = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())")

    var bundle: Bundle? { Bundle(url: url) }

    init(_ files: [String: Data]) throws {
        for (path, contents) in files {
            let file = url.appending(path: path)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try contents.write(to: file)
        }
    }

    convenience init(texts: [String: String]) throws { try self.init(texts.mapValues { Data($0.utf8) }) }

    deinit { try? FileManager.default.removeItem(at: url) }
}

let hostileNumbers: [CGFloat] = [.nan, .infinity, -.infinity, -1, 0, 1e-300, 1e12, 1e300]
