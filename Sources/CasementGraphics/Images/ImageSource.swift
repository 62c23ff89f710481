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

/// Finds pictures and symbols. It always answers: with a placeholder and one diagnostic if it must.
package protocol ImageSource: AnyObject {
    /// The best version of a picture for a display with `scale` pixels to the point.
    func picture(_ reference: ImageReference, scale: CGFloat) -> Picture
    /// The icon for an SF Symbols name.
    func symbol(named name: String) -> Symbol
}
