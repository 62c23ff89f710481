import CasementGraphics

/// A picture's file, and what its name says: `logo@2x.png` is "logo" with two pixels to the point.
struct Asset {
    private static let extensions: [String] = ["png", "jpg", "jpeg"]

    let path: String
    var scale: CGFloat = 1
    /// The file's name without its scale and its extension.
    private let stem: String
    private let fileExtension: String

    init(path: String) {
        self.path = path
        let name = path.split(separator: "/").last ?? ""
        let dot = name.lastIndex(of: ".") ?? name.endIndex
        var stem = name[..<dot]
        if stem.hasSuffix("x"), let at = stem.lastIndex(of: "@"),
            let scale = Double(stem[at...].dropFirst().dropLast()), (1...16).contains(scale)
        {
            (stem, self.scale) = (stem[..<at], scale)
        }
        self.stem = String(stem)
        fileExtension = String(name[dot...].dropFirst())
    }

    var hasPictureExtension: Bool { Self.extensions.contains(fileExtension.lowercased()) }

    /// The names that find it besides its file's own: the stem with the extension, and without if it is a picture's.
    var names: [String] { ["\(stem).\(fileExtension)"] + (hasPictureExtension ? [stem] : []) }
}

extension [Asset] {
    /// The least dense that needs no enlarging, or else the densest.
    func best(for scale: CGFloat) -> Asset? {
        let ordered = sorted { $0.scale < $1.scale }
        return ordered.first { $0.scale >= scale } ?? ordered.last
    }
}
