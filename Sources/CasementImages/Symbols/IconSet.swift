import CasementGraphics

/// The pictures that symbols are made of: Bootstrap Icons as installed, and our own line drawings.
struct IconSet {
    /// Nil if the package is not installed.
    let folder: String?

    init(dataFolders: [String]) {
        folder = dataFolders.map { $0 + "/bootstrap-icons/svg" }.first { FileManager.default.fileExists(atPath: $0) }
    }

    /// The icon exactly so named, if there is one.
    func icon(named name: String) -> Icon? {
        if let drawing = LineDrawings.icon(named: name) { return drawing }
        guard let folder, name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "-" }),
            let file = FileManager.default.contents(atPath: "\(folder)/\(name).svg")
        else { return nil }
        var icon = Icon(parts: SVGElement.parts(in: String(decoding: file, as: UTF8.self)))
        icon.isSolid = name.hasSuffix("-fill")
        return icon.parts.isEmpty ? nil : icon
    }
}
