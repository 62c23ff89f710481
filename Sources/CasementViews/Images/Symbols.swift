extension Image {
    /// How large a symbol is beside its text.
    public enum Scale: Hashable, Sendable {
        case small, medium, large
    }
}

/// How a symbol is coloured. A mark inside a shape, such as `plus.circle.fill`, has two layers; the rest have one.
public enum SymbolRenderingMode: Hashable, Sendable {
    /// All in the foreground style.
    case monochrome
    /// The shape is fainter than the mark.
    case hierarchical
    /// The mark takes the first foreground style and the shape the second.
    case palette
    /// Symbols with a customary colour, such as the red heart, take it.
    case multicolor
}

/// Endings that are added to the names of symbols.
public struct SymbolVariants: Hashable, Sendable {
    private var isFilled: Bool = false
    private var isSlashed: Bool = false
    private var enclosure: String?

    public static let none: SymbolVariants = SymbolVariants()
    public static let fill: SymbolVariants = SymbolVariants(isFilled: true)
    public static let slash: SymbolVariants = SymbolVariants(isSlashed: true)
    public static let circle: SymbolVariants = SymbolVariants(enclosure: "circle")
    public static let square: SymbolVariants = SymbolVariants(enclosure: "square")
    public static let rectangle: SymbolVariants = SymbolVariants(enclosure: "rectangle")

    public var fill: SymbolVariants { adding(.fill) }
    public var slash: SymbolVariants { adding(.slash) }
    public var circle: SymbolVariants { adding(.circle) }
    public var square: SymbolVariants { adding(.square) }
    public var rectangle: SymbolVariants { adding(.rectangle) }

    public func contains(_ other: SymbolVariants) -> Bool { adding(other) == self }

    fileprivate func adding(_ other: SymbolVariants) -> SymbolVariants {
        SymbolVariants(
            isFilled: isFilled || other.isFilled, isSlashed: isSlashed || other.isSlashed,
            enclosure: other.enclosure ?? enclosure)
    }

    fileprivate func applied(to name: String) -> String {
        guard self != .none else { return name }
        let words = name.split(separator: ".").map(String.init)
        let endings = [isSlashed ? "slash" : nil, enclosure, isFilled ? "fill" : nil].compactMap(\.self)
        return (words + endings.filter { !words.contains($0) }).joined(separator: ".")
    }
}

extension EnvironmentValues {
    private enum ImageScaleKey: EnvironmentKey { static var defaultValue: Image.Scale { .medium } }
    private enum SymbolVariantsKey: EnvironmentKey { static var defaultValue: SymbolVariants { .none } }
    private enum SymbolRenderingModeKey: EnvironmentKey { static var defaultValue: SymbolRenderingMode? { nil } }

    /// By the first word of a symbol's name.
    private static let customaryColors: [Substring: Color] = [
        "heart": .red, "trash": .red, "minus": .red, "mappin": .red, "calendar": .red, "alarm": .red, "flame": .orange,
        "flag": .orange, "pin": .orange, "star": .yellow, "sun": .yellow, "bolt": .yellow, "lightbulb": .yellow,
        "bell": .yellow, "exclamationmark": .yellow, "plus": .green, "checkmark": .green, "leaf": .green,
        "phone": .green, "drop": .blue, "info": .blue, "folder": .blue, "link": .blue, "snowflake": .cyan,
    ]

    public var imageScale: Image.Scale {
        get { self[ImageScaleKey.self] }
        set { self[ImageScaleKey.self] = newValue }
    }

    public var symbolVariants: SymbolVariants {
        get { self[SymbolVariantsKey.self] }
        set { self[SymbolVariantsKey.self] = newValue }
    }

    /// Nil is `palette` under two foreground styles, and otherwise `monochrome`.
    public var symbolRenderingMode: SymbolRenderingMode? {
        get { self[SymbolRenderingModeKey.self] }
        set { self[SymbolRenderingModeKey.self] = newValue }
    }

    /// The square that a symbol takes beside text in `font`: centred on the capitals, and a little larger than the em.
    func symbolBox(for font: FontRequest) -> TextSpan.Attachment {
        let ems: CGFloat = imageScale == .small ? 0.88 : imageScale == .medium ? 1.1 : 1.4
        let side = max(1, PixelRect.nearest(font.pixelSize * ems))
        let ascent = PixelRect.nearest((CGFloat(side) + textEngine.metrics(of: font).capHeight) / 2)
        return TextSpan.Attachment(width: side, ascent: ascent, descent: side - ascent)
    }

    /// A symbol's layers from back to front, in their colours.
    func layers(ofSymbolNamed base: String, mode: SymbolRenderingMode?) -> [SymbolNode.Layer] {
        let name = symbolVariants.applied(to: base)
        var whole = ForegroundStyle().fill(in: self)
        var fills: (mark: Fill, enclosure: Fill)?
        switch mode {
        case .hierarchical: fills = (whole, whole.opacity(Theme.labelOpacities[2]))
        case .palette, nil:
            if hasSecondaryForeground { fills = (whole, HierarchicalShapeStyle.secondary.fill(in: self)) }
        case .multicolor:
            guard let color = Self.customaryColors[name.prefix { $0 != "." }] else { break }
            whole = color.fill(in: self)
            if name.hasSuffix(".fill") { fills = (.color(.white), whole) }
        case .monochrome: break
        }
        guard let fills, let layers = imageSource.layers(ofSymbolNamed: name) else {
            return [SymbolNode.Layer(imageSource.symbol(named: name), fill: whole)]
        }
        return [
            SymbolNode.Layer(layers.enclosure, fill: fills.enclosure), SymbolNode.Layer(layers.mark, fill: fills.mark),
        ]
    }
}

nonisolated extension View {
    /// Sets the size of the symbols inside, relative to their font.
    public func imageScale(_ scale: Image.Scale) -> some View {
        changingEnvironment(with: scale) { $0.imageScale = $1 }
    }

    /// Adds to the variants of the symbols inside; `.none` clears them.
    public func symbolVariant(_ variant: SymbolVariants) -> some View {
        changingEnvironment(with: variant) { $0.symbolVariants = $1 == .none ? .none : $0.symbolVariants.adding($1) }
    }

    /// Sets how the parts of the symbols inside are coloured.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
        changingEnvironment(with: mode) { $0.symbolRenderingMode = $1 }
    }
}
