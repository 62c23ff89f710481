import CasementGraphics

extension Bitmap {
    /// 480 MB once decoded, which admits the photographs of any camera.
    package static let pixelLimit: Int = 120_000_000
    /// The longest side of an X pixmap.
    static let sideLimit: Int = 32767

    /// Decodes a PNG or a JPEG, which it tells apart by their first bytes.
    static func decoding(_ data: Data) throws -> Bitmap {
        if data.starts(with: [0x89, 0x50, 0x4E, 0x47]) { return try data.withUnsafeBytes(decodingPNG) }
        if data.starts(with: [0xFF, 0xD8]) { return try data.withUnsafeBytes(decodingJPEG) }
        throw ImageError(data.isEmpty ? "it is empty" : "it is neither a PNG nor a JPEG")
    }

    /// Room for the pixels of a picture whose header has been read.
    static func blankPixels(width: Int, height: Int) throws -> [UInt32] {
        guard max(width, height) <= sideLimit, width * height <= pixelLimit else {
            throw ImageError(
                "it is \(width) × \(height) pixels, and the limit is \(pixelLimit) in all and \(sideLimit) on a side")
        }
        return Array(repeating: 0, count: width * height)
    }
}

extension UInt32 {
    /// This pixel, which is 0xAARRGGBB, with each colour changed and alpha kept.
    @inline(__always) func mappingColors(_ transform: (_ color: UInt32, _ alpha: UInt32) -> UInt32) -> UInt32 {
        let alpha = self >> 24
        return alpha << 24 | transform(self >> 16 & 255, alpha) << 16 | transform(self >> 8 & 255, alpha) << 8
            | transform(self & 255, alpha)
    }

    var premultiplied: UInt32 { self >> 24 == 255 ? self : mappingColors { ($0 * $1 + 127) / 255 } }

    var unpremultiplied: UInt32 { mappingColors { $1 == 0 ? 0 : Swift.min(($0 * 255 + $1 / 2) / $1, 255) } }
}
