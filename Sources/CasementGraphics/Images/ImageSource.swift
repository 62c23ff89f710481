/// Where a picture comes from.
package enum ImageReference: Hashable, Sendable {
    /// A name on the search path; a bundle's resources come first if `bundlePath` gives them.
    case named(String, bundlePath: String?)
    case file(URL)
    case data(Data)
}

/// A decoded picture and how many of its pixels make a point.
package struct Picture: Equatable, Sendable {
    package var bitmap: Bitmap
    package var scale: CGFloat

    package init(bitmap: Bitmap, scale: CGFloat) {
        self.bitmap = bitmap
        self.scale = scale
    }
}

/// A one-colour icon, drawn in the square from (0, 0) to (1, 1).
package final class Symbol: Sendable {
    package struct Part: Sendable {
        package var path: Path
        package var style: PathDrawing.Style
        /// Whether the part cuts a hole in those before it instead of adding to them.
        package var erases: Bool

        package init(path: Path, style: PathDrawing.Style, erases: Bool = false) {
            self.path = path
            self.style = style
            self.erases = erases
        }
    }

    package let parts: [Part]

    package init(parts: [Part]) { self.parts = parts }
}

/// A symbol in two parts that can have different colours.
package struct SymbolLayers: Sendable {
    package var mark: Symbol
    package var enclosure: Symbol

    package init(mark: Symbol, enclosure: Symbol) {
        self.mark = mark
        self.enclosure = enclosure
    }
}

/// A colour as an asset catalog gives it.
package struct CatalogColor: Sendable {
    /// Xcode's name for the colour space.
    package var space: String
    package var red: Double
    package var green: Double
    package var blue: Double
    package var alpha: Double

    package init(space: String, red: Double, green: Double, blue: Double, alpha: Double) {
        (self.space, self.red, self.green, self.blue, self.alpha) = (space, red, green, blue, alpha)
    }
}

/// Finds pictures and symbols. It always answers: with a placeholder and one diagnostic if it must.
package protocol ImageSource: AnyObject {
    /// The best version of a picture for a display with `scale` pixels to the point.
    func picture(_ reference: ImageReference, scale: CGFloat) -> Picture
    /// The icon for an SF Symbols name.
    func symbol(named name: String) -> Symbol
    /// Nil unless the symbol is a mark inside a shape.
    func layers(ofSymbolNamed name: String) -> SymbolLayers?
    /// Nil, after a diagnostic, if no asset catalog has the colour.
    func color(named name: String, bundlePath: String?, isDark: Bool) -> CatalogColor?

    /// Fetches and decodes a picture away from the main thread.
    var loader: @Sendable (URL) async throws -> CGImage { get }
}
