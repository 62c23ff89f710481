/// A typeface, a size and a style.
public struct Font: Hashable, Sendable {
    /// A role of text, with the size and weight that macOS gives it.
    public enum TextStyle: Hashable, CaseIterable, Sendable {
        case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2

        fileprivate var size: CGFloat {
            switch self {
            case .largeTitle: 26
            case .title: 22
            case .title2: 17
            case .title3: 15
            case .headline, .body: 13
            case .callout: 12
            case .subheadline: 11
            case .footnote, .caption, .caption2: 10
            }
        }

        fileprivate var weight: Weight { self == .headline ? .bold : self == .caption2 ? .medium : .regular }
    }

    /// How heavy the strokes are. The nearest that the family has is used.
    public struct Weight: Hashable, Sendable {
        let value: Int

        public static let ultraLight: Weight = Weight(value: 100)
        public static let thin: Weight = Weight(value: 200)
        public static let light: Weight = Weight(value: 300)
        public static let regular: Weight = Weight(value: 400)
        public static let medium: Weight = Weight(value: 500)
        public static let semibold: Weight = Weight(value: 600)
        public static let bold: Weight = Weight(value: 700)
        public static let heavy: Weight = Weight(value: 800)
        public static let black: Weight = Weight(value: 900)
    }

    /// A variety of the system font.
    public enum Design: Hashable, Sendable {
        case `default`, serif, rounded, monospaced

        var family: FontRequest.Family {
            switch self {
            case .default: .system
            case .serif: .serif
            case .rounded: .rounded
            case .monospaced: .monospaced
            }
        }
    }

    /// With the size in points.
    private var request: FontRequest
    private let followsDynamicType: Bool

    private init(_ family: FontRequest.Family, size: CGFloat, weight: Weight, followsDynamicType: Bool) {
        request = FontRequest(pixelSize: size.checked("a font's size", as: .size, else: TextStyle.body.size))
        (request.family, request.weight) = (family, weight.value)
        self.followsDynamicType = followsDynamicType
    }

    public static let largeTitle: Font = system(.largeTitle)
    public static let title: Font = system(.title)
    public static let title2: Font = system(.title2)
    public static let title3: Font = system(.title3)
    public static let headline: Font = system(.headline)
    public static let subheadline: Font = system(.subheadline)
    public static let body: Font = system(.body)
    public static let callout: Font = system(.callout)
    public static let footnote: Font = system(.footnote)
    public static let caption: Font = system(.caption)
    public static let caption2: Font = system(.caption2)

    /// The desktop's font in a text style.
    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
        Font(design?.family ?? .system, size: style.size, weight: weight ?? style.weight, followsDynamicType: true)
    }

    /// The desktop's font at a fixed size.
    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        Font(design?.family ?? .system, size: size, weight: weight ?? .regular, followsDynamicType: false)
    }

    /// An installed font, by its family, full or PostScript name. Every text style scales alike.
    public static func custom(_ name: String, size: CGFloat, relativeTo style: TextStyle = .body) -> Font {
        Font(.named(name), size: size, weight: .regular, followsDynamicType: true)
    }

    public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
        Font(.named(name), size: fixedSize, weight: .regular, followsDynamicType: false)
    }

    public func weight(_ weight: Weight) -> Font { changing { $0.weight = weight.value } }
    public func bold() -> Font { weight(.bold) }
    public func italic() -> Font { changing { $0.isItalic = true } }
    public func monospaced() -> Font { changing { $0.family = .monospaced } }
    public func monospacedDigit() -> Font { changing { $0.features.insert(.monospacedDigits) } }

    /// Sets every letter as a small capital, if the font has them.
    public func smallCaps() -> Font { lowercaseSmallCaps().uppercaseSmallCaps() }
    public func lowercaseSmallCaps() -> Font { changing { $0.features.insert(.lowercaseSmallCaps) } }
    public func uppercaseSmallCaps() -> Font { changing { $0.features.insert(.uppercaseSmallCaps) } }

    func request(in environment: EnvironmentValues) -> FontRequest {
        var scaled = request
        scaled.pixelSize *= environment.displayScale * (followsDynamicType ? environment.dynamicTypeSize.factor : 1)
        return scaled
    }

    private func changing(_ change: (inout FontRequest) -> Void) -> Font {
        var font = self
        change(&font.request)
        return font
    }
}
