/// A colour, which may depend on the colour scheme. As a view, it fills the room offered.
public struct Color: Hashable, Sendable {
    /// The space that a colour's components are in. Windows are sRGB.
    public enum RGBColorSpace: Hashable, Sendable {
        case sRGB, sRGBLinear, displayP3
    }

    private enum Source: Hashable, Sendable {
        case fixed(light: RGBA, dark: RGBA)
        case accent(opacity: Float)
        indirect case mixed(Color, Color, fraction: Float)
        indirect case named(String, bundlePath: String?, opacity: Float)
    }

    private let source: Source

    private init(source: Source) { self.source = source }

    package init(light: RGBA, dark: RGBA) { source = .fixed(light: light, dark: dark) }
    package init(light: UInt32, dark: UInt32) { self.init(light: RGBA(hex: light), dark: RGBA(hex: dark)) }
    package init(_ rgba: RGBA) { self.init(light: rgba, dark: rgba) }

    public init(_ color: Color) { self = color }

    /// A colour set of an asset catalog. One that is missing is clear.
    public init(_ name: String, bundle: Bundle? = nil) {
        source = .named(name, bundlePath: bundle?.resourcePath, opacity: 1)
    }

    private init(_ color: CatalogColor) {
        let space: RGBColorSpace =
            color.space == "display-p3" ? .displayP3 : color.space.contains("linear") ? .sRGBLinear : .sRGB
        self.init(space, red: color.red, green: color.green, blue: color.blue, opacity: color.alpha)
    }

    public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
        func encoded(_ linear: Double) -> Double {
            linear <= 0.003_130_8 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055
        }
        func linear(_ encoded: Double) -> Double {
            encoded <= 0.040_45 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4)
        }
        func component(_ value: Double) -> Double { value.checked("a Color's component", as: .fraction) }
        var (r, g, b) = (component(red), component(green), component(blue))
        opacity.check("a Color's opacity", as: .fraction)
        if colorSpace == .displayP3 {
            let (x, y, z) = (linear(r), linear(g), linear(b))
            r = 1.2249 * x - 0.2249 * y
            g = 1.0421 * y - 0.0421 * x
            b = 1.0982 * z - 0.0196 * x - 0.0786 * y
        }
        if colorSpace != .sRGB { (r, g, b) = (encoded(r), encoded(g), encoded(b)) }
        self.init(RGBA(red: Float(r), green: Float(g), blue: Float(b), alpha: Float(opacity)))
    }

    public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
        self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
    }

    public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
        let hue = hue.checked("a Color's hue")
        let saturation = saturation.checked("a Color's component", as: .fraction)
        let brightness = brightness.checked("a Color's component", as: .fraction)
        func channel(_ offset: Double) -> Double {
            let sector = (offset + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
    }

    public func opacity(_ opacity: Double) -> Color {
        opacity.check("a Color's opacity", as: .fraction)
        return switch source {
        case .fixed(let light, let dark):
            Color(light: light.opacity(Float(opacity)), dark: dark.opacity(Float(opacity)))
        case .mixed(let first, let second, let fraction):
            first.opacity(opacity).mix(with: second.opacity(opacity), by: Double(fraction))
        case .accent(let own): Color(source: .accent(opacity: own * Float(opacity)))
        case .named(let name, let path, let own):
            Color(source: .named(name, bundlePath: path, opacity: own * Float(opacity)))
        }
    }

    /// The colour a fraction of the way from this one to another, in sRGB.
    public func mix(with other: Color, by fraction: Double) -> Color {
        fraction.check("the fraction of Color.mix", as: .fraction)
        return Color(source: .mixed(self, other, fraction: fraction > 0 ? Float(min(fraction, 1)) : 0))
    }

    package func rgba(in environment: EnvironmentValues) -> RGBA {
        switch source {
        case .fixed(let light, let dark): environment.colorScheme == .light ? light : dark
        case .mixed(let first, let second, let fraction):
            first.rgba(in: environment).mixed(with: second.rgba(in: environment), by: fraction)
        case .accent(let opacity): (environment[AccentKey.self] ?? Theme.accent.rgba(in: environment)).opacity(opacity)
        case .named(let name, let path, let opacity):
            environment.common.imageSource?.color(
                named: name, bundlePath: path, isDark: environment.colorScheme == .dark
            )
            .map { Color($0).rgba(in: environment).opacity(opacity) } ?? .clear
        }
    }

    // The system colours have the values that Apple documents for macOS.
    public static var red: Color { Color(light: 0xFF3B30, dark: 0xFF453A) }
    public static var orange: Color { Color(light: 0xFF9500, dark: 0xFF9F0A) }
    public static var yellow: Color { Color(light: 0xFFCC00, dark: 0xFFD60A) }
    public static var green: Color { Color(light: 0x28CD41, dark: 0x32D74B) }
    public static var mint: Color { Color(light: 0x00C7BE, dark: 0x63E6E2) }
    public static var teal: Color { Color(light: 0x59ADC4, dark: 0x6AC4DC) }
    public static var cyan: Color { Color(light: 0x55BEF0, dark: 0x5AC8F5) }
    public static var blue: Color { Color(light: 0x007AFF, dark: 0x0A84FF) }
    public static var indigo: Color { Color(light: 0x5856D6, dark: 0x5E5CE6) }
    public static var purple: Color { Color(light: 0xAF52DE, dark: 0xBF5AF2) }
    public static var pink: Color { Color(light: 0xFF2D55, dark: 0xFF375F) }
    public static var brown: Color { Color(light: 0xA2845E, dark: 0xAC8E68) }
    public static var gray: Color { Color(light: 0x8E8E93, dark: 0x98989D) }
    public static var white: Color { Color(RGBA.white) }
    public static var black: Color { Color(RGBA.black) }
    public static var clear: Color { Color(RGBA.clear) }
    public static var primary: Color { Theme.labels[0] }
    public static var secondary: Color { Theme.labels[1] }
    public static var accentColor: Color { Color(source: .accent(opacity: 1)) }
}

extension Color: ShapeStyle {
    public func _fill(in environment: EnvironmentValues) -> _Fill { _Fill(.color(rgba(in: environment))) }
}

extension Color: _PrimitiveView, LeafView {
    public func _element(at site: _Site) -> _Element { leafElement(at: site) }
    package func makeNode(in environment: EnvironmentValues) -> ShapeNode { ShapeNode() }

    package func update(_ node: ShapeNode, in element: _Element) {
        node.fill = element.gliding(from: node.fill, to: .color(rgba(in: element.environment)))
    }
}

extension ShapeStyle where Self == Color {
    public static var red: Color { .red }
    public static var orange: Color { .orange }
    public static var yellow: Color { .yellow }
    public static var green: Color { .green }
    public static var mint: Color { .mint }
    public static var teal: Color { .teal }
    public static var cyan: Color { .cyan }
    public static var blue: Color { .blue }
    public static var indigo: Color { .indigo }
    public static var purple: Color { .purple }
    public static var pink: Color { .pink }
    public static var brown: Color { .brown }
    public static var gray: Color { .gray }
    public static var white: Color { .white }
    public static var black: Color { .black }
    public static var clear: Color { .clear }
    public static var separator: Color { Theme.separator }
}

extension RGBA {
    /// Weighs each colour by its alpha, so that mixing with clear only fades.
    fileprivate func mixed(with other: RGBA, by fraction: Float) -> RGBA {
        let (own, others) = (alpha * (1 - fraction), other.alpha * fraction)
        func channel(_ part: KeyPath<RGBA, Float>) -> Float {
            (self[keyPath: part] * own + other[keyPath: part] * others) / (own + others)
        }
        return RGBA(red: channel(\.red), green: channel(\.green), blue: channel(\.blue), alpha: own + others)
    }
}

private enum AccentKey: EnvironmentKey {
    static var defaultValue: RGBA? { nil }
}

nonisolated extension View {
    /// Changes what `Color.accentColor` is inside the view.
    public func accentColor(_ color: Color?) -> some View {
        changingEnvironment(with: color) { environment, color in
            environment[AccentKey.self] = color?.rgba(in: environment)
        }
    }
}
