/// A translucent background. Casement draws it as a flat tint, without blurring what lies behind.
public struct Material: Hashable, ShapeStyle {
    private let opacity: Double

    public static let ultraThin: Material = Material(opacity: 0.45)
    public static let thin: Material = Material(opacity: 0.62)
    public static let regular: Material = Material(opacity: 0.78)
    public static let thick: Material = Material(opacity: 0.88)
    public static let ultraThick: Material = Material(opacity: 0.95)
    public static let bar: Material = Material(opacity: 0.92)

    public func resolve(in environment: EnvironmentValues) -> Color { Theme.material.opacity(opacity) }
}

extension ShapeStyle where Self == Material {
    public static var ultraThinMaterial: Material { .ultraThin }
    public static var thinMaterial: Material { .thin }
    public static var regularMaterial: Material { .regular }
    public static var thickMaterial: Material { .thick }
    public static var ultraThickMaterial: Material { .ultraThick }
    public static var bar: Material { Material.bar }
}
