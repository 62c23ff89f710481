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

extension Snapshot {
    /// Reads a PNG file.
    public init(contentsOf url: URL) throws { self.init(try CGImage(contentsOf: url).bitmap) }

    /// With a picture of this snapshot, faded, in which the pixels that differ are red.
    func difference(from reference: Snapshot, tolerance: Int) -> References.Difference? {
        guard self != reference else { return nil }
        let (wide, high) = (max(width, reference.width), max(height, reference.height))
        var pixels = [UInt32](repeating: 0xFFFF_0000, count: wide * high)
        var differing = wide * high
        for y in 0..<min(height, reference.height) {
            for x in 0..<min(width, reference.width) {
                let (ours, theirs) = (self[x, y], reference[x, y])
                guard
                    ours == theirs
                        || [0, 8, 16].allSatisfy({ abs(Int(ours >> $0 & 255) - Int(theirs >> $0 & 255)) <= tolerance })
                else { continue }
                pixels[y * wide + x] = 0xFFC0_C0C0 + (ours >> 10 & 63) * 0x010101
                differing -= 1
            }
        }
        guard differing > 0 else { return nil }
        let summary =
            (width, height) == (reference.width, reference.height)
            ? "\(differing) of \(wide * high) pixels differ."
            : "it is \(width) × \(height) pixels, and the reference is \(reference.width) × \(reference.height)."
        return References.Difference(
            summary: summary, picture: Snapshot(Bitmap(width: wide, height: high, pixels: pixels)))
    }
}
