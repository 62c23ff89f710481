import CasementImages

/// The pixels of a window at one moment.
public struct Snapshot: Equatable, Sendable, CustomStringConvertible {
    private let bitmap: Bitmap

    init(_ bitmap: Bitmap) { self.bitmap = bitmap }

    /// In pixels.
    public var width: Int { bitmap.width }
    public var height: Int { bitmap.height }
    public var description: String { "a snapshot of \(width) × \(height) pixels" }

    /// The colour of a pixel, as `0xRRGGBB`.
    public subscript(x: Int, y: Int) -> UInt32 {
        precondition((0..<width).contains(x) && (0..<height).contains(y), "(\(x), \(y)) is outside \(self)")
        return bitmap.pixels[y * width + x] & 0xFFFFFF
    }

    /// Saves a PNG file.
    public func write(to url: URL) throws { try bitmap.writePNG(to: url) }

    public static func == (left: Snapshot, right: Snapshot) -> Bool {
        left.width == right.width && left.bitmap.pixels == right.bitmap.pixels
    }
}
