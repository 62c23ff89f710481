internal import CPNG
import CasementGraphics

extension Bitmap {
    /// Saves the picture as an 8-bit PNG with alpha.
    package func writePNG(to url: URL) throws {
        var image = png_image()
        image.version = png_uint_32(PNG_IMAGE_VERSION)
        image.format = png_format_bgra
        (image.width, image.height) = (png_uint_32(width), png_uint_32(height))
        guard png_image_write_to_file(&image, url.path, 0, pixels.map(\.unpremultiplied), 0, nil) != 0 else {
            throw ImageError("\(url.path) cannot be written: \(image.problem)")
        }
    }

    static func decodingPNG(_ file: UnsafeRawBufferPointer) throws -> Bitmap {
        // libpng keeps the address of the structure between calls.
        let image = UnsafeMutablePointer<png_image>.allocate(capacity: 1)
        image.initialize(to: png_image())
        defer {
            png_image_free(image)
            image.deallocate()
        }
        var failure: ImageError { ImageError("it is a broken PNG (\(image.pointee.problem))") }

        image.pointee.version = png_uint_32(PNG_IMAGE_VERSION)
        guard png_image_begin_read_from_memory(image, file.baseAddress, file.count) != 0 else { throw failure }
        let (width, height) = (Int(image.pointee.width), Int(image.pointee.height))
        var pixels = try blankPixels(width: width, height: height)
        let deep = image.pointee.format & PNG_FORMAT_FLAG_LINEAR
        image.pointee.format = png_format_bgra | deep
        if deep == 0 {
            guard png_image_finish_read(image, nil, &pixels, 0, nil) != 0 else { throw failure }
            for index in pixels.indices { pixels[index] = pixels[index].premultiplied }
        } else {
            // libpng's own reduction to 8 bits garbles interlaced files, so it gives us linear light instead.
            // Without the flag it would take unlabelled samples to be linear already, which no editor means.
            image.pointee.flags |= png_uint_32(PNG_IMAGE_FLAG_16BIT_sRGB)
            var light = [SIMD4<UInt16>](repeating: .zero, count: pixels.count)
            guard png_image_finish_read(image, nil, &light, 0, nil) != 0 else { throw failure }
            for index in pixels.indices { pixels[index] = pixel(ofLight: light[index]) }
        }
        return Bitmap(width: width, height: height, pixels: pixels)
    }

    /// From 16-bit linear light to 8 bits, by the gamma that libpng takes for sRGB.
    private static let gammaEncoded: [UInt8] = (0...65535).map { UInt8(pow(Double($0) / 65535, 1 / 2.2) * 255 + 0.5) }

    /// Takes premultiplied blue, green, red and alpha.
    private static func pixel(ofLight light: SIMD4<UInt16>) -> UInt32 {
        let alpha = Int(light[3])
        guard alpha > 0 else { return 0 }
        func color(_ index: Int) -> UInt32 { UInt32(gammaEncoded[min(Int(light[index]) * 65535 / alpha, 65535)]) }
        return (UInt32((alpha + 128) / 257) << 24 | color(2) << 16 | color(1) << 8 | color(0)).premultiplied
    }
}

extension png_image {
    fileprivate var problem: String {
        withUnsafeBytes(of: message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}
