internal import CTurboJPEG
import CasementGraphics

extension Bitmap {
    static func decodingJPEG(_ file: UnsafeRawBufferPointer) throws -> Bitmap {
        let library = try TurboJPEG.shared.get()
        let decoder = library.makeDecoder()
        defer { _ = library.destroy(decoder) }
        /// Cameras and editors write many harmless oddities, which are warnings. So is a file that stops short.
        func check(_ status: Int32) throws {
            guard status != 0 else { return }
            let problem = String(cString: library.errorText(decoder))
            if library.errorCode(decoder) == TJERR_WARNING.rawValue, !problem.lowercased().contains("premature") {
                return
            }
            throw ImageError("it is a broken JPEG (\(problem))")
        }

        let (bytes, count) = (file.baseAddress?.assumingMemoryBound(to: UInt8.self), UInt(file.count))
        var (width, height, subsampling, colors): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
        try check(library.readHeader(decoder, bytes, count, &width, &height, &subsampling, &colors))
        guard width > 0, height > 0 else { throw ImageError("it is a JPEG with no picture in it") }
        var pixels = try blankPixels(width: Int(width), height: Int(height))
        let isInk = colors == TJCS_CMYK.rawValue || colors == TJCS_YCCK.rawValue
        let format = (isInk ? TJPF_CMYK : TJPF_BGRA).rawValue
        try pixels.withUnsafeMutableBytes { output in
            let start = output.baseAddress?.assumingMemoryBound(to: UInt8.self)
            try check(library.decode(decoder, bytes, count, start, width, 0, height, format, TJFLAG_LIMITSCANS))
        }
        if isInk {
            for index in pixels.indices { pixels[index] = color(ofInks: pixels[index]) }
        }
        return ExifOrientation(ofJPEG: file).upright(Bitmap(width: Int(width), height: Int(height), pixels: pixels))
    }

    /// A JPEG stores what each ink lets through, 0xKKYYMMCC here, so black scales the others as alpha would.
    private static func color(ofInks inks: UInt32) -> UInt32 { inks.premultiplied.byteSwapped >> 8 | 0xFF00_0000 }
}
