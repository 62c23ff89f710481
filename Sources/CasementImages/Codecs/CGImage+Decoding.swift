import CasementGraphics

extension CGImage {
    /// Decodes a PNG or a JPEG, on any thread.
    public convenience init(data: Data) throws { self.init(try Bitmap.decoding(data)) }

    /// Reads and decodes a PNG or JPEG file, on any thread.
    public convenience init(contentsOf url: URL) throws {
        guard url.isFileURL else { throw ImageError("it is not a file URL") }
        try self.init(data: BitmapCache.contents(at: url.path, stamp: FileStamp(of: url.path)))
    }

    /// Takes pixels as `0xAARRGGBB`, not premultiplied, row by row from the top.
    public convenience init(width: Int, height: Int, pixels: [UInt32]) throws {
        let sides = 1...Bitmap.sideLimit
        guard sides.contains(width), sides.contains(height), pixels.count == width * height else {
            throw ImageError("\(pixels.count) pixels do not make a picture of \(width) × \(height)")
        }
        self.init(Bitmap(width: width, height: height, pixels: pixels.map(\.premultiplied)))
    }
}
