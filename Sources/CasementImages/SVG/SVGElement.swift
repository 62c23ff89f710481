import CasementGraphics

/// One tag of an SVG file, as far as icons use them: filled paths, circles and rectangles.
struct SVGElement {
    private let name: Substring
    private var attributes: [Substring: Substring] = [:]

    /// The shapes in a file, in order.
    static func parts(in svg: String) -> [Symbol.Part] { svg.split(separator: "<").compactMap { SVGElement($0).part } }

    /// Quotes cut a tag into pieces that are alternately `… key=` and a value.
    private init(_ tag: Substring) {
        name = tag.prefix { $0.isLetter }
        let pieces = tag.split(separator: "\"", omittingEmptySubsequences: false)
        for index in stride(from: 1, to: pieces.count, by: 2) {
            let key = pieces[index - 1].split { $0.isWhitespace || $0 == "=" }.last
            attributes[key ?? ""] = pieces[index]
        }
    }

    private var part: Symbol.Part? {
        let style = FillStyle(eoFill: attributes["fill-rule"] == "evenodd")
        return outline.map { Symbol.Part(path: $0.applying(transform), style: .fill(style)) }
    }

    private var outline: Path? {
        switch name {
        case "path": Path(svgData: attributes["d"] ?? "")
        case "circle": Path(circleAt: CGPoint(x: self["cx"], y: self["cy"]), radius: self["r"])
        case "rect":
            Path(
                roundedRect: CGRect(x: self["x"], y: self["y"], width: self["width"], height: self["height"]),
                cornerRadius: self["rx"])
        default: nil
        }
    }

    private var transform: CGAffineTransform {
        guard let text = attributes["transform"], text.hasPrefix("matrix(") else { return .identity }
        var reader = PathDataReader(text.dropFirst("matrix(".count))
        guard let m = try? (0..<6).map({ _ in try reader.number() }) else { return .identity }
        return CGAffineTransform(a: m[0], b: m[1], c: m[2], d: m[3], tx: m[4], ty: m[5])
    }

    private subscript(attribute: Substring) -> CGFloat { CGFloat(attributes[attribute].flatMap { Double($0) } ?? 0) }
}

extension Path {
    init(circleAt center: CGPoint, radius: CGFloat) {
        self.init(ellipseIn: CGRect(x: center.x - radius, y: center.y - radius, width: 2 * radius, height: 2 * radius))
    }
}
