import CasementGraphics

/// A colour set's `Contents.json`, as Xcode writes it.
struct ColorSet: Decodable {
    private struct Variant: Decodable {
        var color: Definition?
        /// Absent for the variant that suits any appearance.
        var appearances: [[String: String]]?

        var isDark: Bool { appearances?.map { $0["value"] } == ["dark"] }
    }

    private struct Definition: Decodable {
        enum CodingKeys: String, CodingKey {
            case space = "color-space"
            case components
        }

        var space: String?
        var components: [String: Component]?

        var color: CatalogColor? {
            guard let components else { return nil }
            func value(_ name: String) -> Double { (components[name] ?? components["white"])?.value ?? 0 }
            return CatalogColor(
                space: space ?? "srgb", red: value("red"), green: value("green"), blue: value("blue"),
                alpha: components["alpha"]?.value ?? 1)
        }
    }

    /// Written as a fraction (`"0.500"` or `0.5`), or out of 255 (`"128"` or `"0x80"`).
    private struct Component: Decodable {
        var value: Double

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            let text = try (try? container.decode(String.self)) ?? String(container.decode(Double.self))
            value = (Double(text) ?? 0) / (text.contains(".") ? 1 : 255)
        }
    }

    private var colors: [Variant]

    func color(isDark: Bool) -> CatalogColor? {
        (colors.first { isDark && $0.isDark } ?? colors.first { $0.appearances == nil })?.color?.color
    }
}
