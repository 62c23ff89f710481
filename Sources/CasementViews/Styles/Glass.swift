/// The look of a pane that floats over content. Like a material, it is a flat tint in Casement.
public struct Glass: Equatable, Sendable {
    fileprivate let material: Material?
    fileprivate var tint: Color?

    public static let regular: Glass = Glass(material: .regular)
    public static let clear: Glass = Glass(material: .ultraThin)
    /// No glass at all.
    public static let identity: Glass = Glass(material: nil)

    public func tint(_ color: Color?) -> Glass { Glass(material: material, tint: color) }
}

extension View {
    /// Puts a translucent pane with a fine edge behind the view.
    public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View {
        background {
            if let material = glass.material {
                shape.fill(material).fill(glass.tint?.opacity(0.8) ?? .clear).stroke(.separator)
            }
        }
    }
}
