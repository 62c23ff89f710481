import CasementGraphics

extension Path {
    /// Reads SVG path data. As the standard asks, an error ends the path and keeps what came before.
    init(svgData: some StringProtocol) {
        var reader = PathDataReader(svgData)
        while reader.readSegment() {}
        self = reader.path
    }
}

/// Reads the grammar of SVG's `d` attribute.
struct PathDataReader {
    private(set) var path: Path = Path()
    private var input: ArraySlice<UInt8>
    private var command: Character = " "
    private var isRelative: Bool = false
    /// An arc is stored as curves, but a smooth curve must not take it for one.
    private var followsArc: Bool = false

    init(_ data: some StringProtocol) { input = ArraySlice(data.utf8) }

    /// Returns false at the end or at an error.
    mutating func readSegment() -> Bool {
        skipSeparators()
        guard let next = input.first.map({ Character(Unicode.Scalar($0)) }) else { return false }
        if next.isLetter {
            input.removeFirst()
            (command, isRelative) = (next.uppercased().first ?? " ", next.isLowercase)
        } else if command == "M" {
            command = "L"
        } else if command == "Z" {
            return false
        }
        return (try? readArguments()) != nil
    }

    /// Numbers need no separator where none is needed to tell them apart: "1.5.5-2" is three.
    mutating func number() throws -> CGFloat {
        skipSeparators()
        let start = input
        skip(oneOf: "+-")
        skipDigits()
        if skip(oneOf: ".") { skipDigits() }
        if skip(oneOf: "eE") {
            skip(oneOf: "+-")
            skipDigits()
        }
        guard let value = Double(String(decoding: start[..<input.startIndex], as: UTF8.self)), value.isFinite else {
            throw ImageError("a number is missing")
        }
        return value
    }

    private var current: CGPoint { path.currentPoint ?? .zero }
    private var origin: CGPoint { isRelative ? current : .zero }

    private mutating func readArguments() throws {
        switch command {
        case "M": path.move(to: try point())
        case "L": path.addLine(to: try point())
        case "H": path.addLine(to: CGPoint(x: try number() + origin.x, y: current.y))
        case "V": path.addLine(to: CGPoint(x: current.x, y: try number() + origin.y))
        case "C", "S":
            let (first, second) = (command == "C" ? try point() : mirroredControl, try point())
            path.addCurve(to: try point(), control1: first, control2: second)
        case "Q", "T":
            let control = command == "Q" ? try point() : mirroredControl
            path.addQuadCurve(to: try point(), control: control)
        case "A":
            let (radii, degrees) = (CGSize(width: try number(), height: try number()), try number())
            let (isLarge, isClockwise, end) = (try flag(), try flag(), try point())
            EllipticalArc(radii: radii, rotation: degrees * .pi / 180, isLarge: isLarge, isClockwise: isClockwise)
                .add(to: &path, end: end)
            followsArc = true
            return
        case "Z": path.closeSubpath()
        default: throw ImageError("a command is unknown")
        }
        followsArc = false
    }

    /// The first control point of a smooth curve: the mirror of the last one of the same kind.
    private var mirroredControl: CGPoint {
        switch (command, path.elements.last) {
        case ("S", .curve(_, _, let control)) where !followsArc, ("T", .quadCurve(_, let control)):
            CGPoint(x: 2 * current.x - control.x, y: 2 * current.y - control.y)
        default: current
        }
    }

    private mutating func point() throws -> CGPoint { CGPoint(x: try number() + origin.x, y: try number() + origin.y) }

    private mutating func flag() throws -> Bool {
        skipSeparators()
        if skip(oneOf: "1") { return true }
        if skip(oneOf: "0") { return false }
        throw ImageError("a flag is missing")
    }

    @discardableResult private mutating func skip(oneOf characters: String) -> Bool {
        guard let next = input.first, characters.utf8.contains(next) else { return false }
        input.removeFirst()
        return true
    }

    private mutating func skipDigits() { input = input.drop { 0x30 <= $0 && $0 <= 0x39 } }

    private mutating func skipSeparators() { input = input.drop { $0 <= 0x20 || $0 == UInt8(ascii: ",") } }
}
