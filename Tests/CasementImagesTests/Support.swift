import CasementGraphics
import TestSupport
import Testing

@testable import CasementImages

/// A folder that is removed with this object.
final class Folder {
    let path = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())").path

    deinit { try? FileManager.default.removeItem(atPath: path) }

    /// The path for a file in this folder, whose parents now exist.
    func file(_ name: String) throws -> String {
        let url = URL(filePath: "\(path)/\(name)")
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        return url.path
    }

    @discardableResult func write(_ name: String, _ data: Data) throws -> String {
        let path = try file(name)
        try data.write(to: URL(filePath: path))
        return path
    }

    /// Writes a PNG that can be told from others by its width.
    func writePNG(_ name: String, width: Int, color: UInt32 = 0xFF00_0000) throws {
        let bitmap = Bitmap(width: width, height: 1, pixels: Array(repeating: color, count: width))
        try bitmap.writePNG(to: URL(filePath: file(name)))
    }

    /// A library for a program `bin/viewer` that runs in `work`, with every other place inside this folder too.
    var library: ImageLibrary {
        let environment = [
            "CASEMENT_ASSETS": "\(path)/first:\(path)/second", "HOME": "\(path)/home", "XDG_DATA_DIRS": "\(path)/share",
        ]
        let locations = ProgramLocations(
            variable: { environment[$0] }, executable: "\(path)/bin/viewer", workingFolder: "\(path)/work")
        return ImageLibrary(locations: locations)
    }
}

/// What ImageMagick prints. The arguments are separated by spaces.
func convert(_ arguments: String) throws -> Data {
    try Program(["convert"] + arguments.split(separator: " ").map(String.init)).finish()
}

extension ImageLibrary {
    func bitmap(at path: String) -> Bitmap { picture(.file(URL(filePath: path)), scale: 1).bitmap }

    func picture(named name: String, scale: CGFloat = 1) -> Picture {
        picture(.named(name, bundlePath: nil), scale: scale)
    }
}

extension Bitmap {
    var isPlaceholder: Bool { pixels == Picture.placeholder(scale: 1).bitmap.pixels }
}
