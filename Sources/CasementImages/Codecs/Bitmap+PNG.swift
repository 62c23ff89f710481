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
        image.pointee.format = png_format_bgra
        // Otherwise libpng takes 16-bit samples for linear light, which no editor writes.
        image.pointee.flags |= png_uint_32(PNG_IMAGE_FLAG_16BIT_sRGB)
        guard png_image_finish_read(image, nil, &pixels, 0, nil) != 0 else { throw failure }
        for index in pixels.indices { pixels[index] = pixels[index].premultiplied }
        return Bitmap(width: width, height: height, pixels: pixels)
    }
}

extension png_image {
    fileprivate var problem: String {
        withUnsafeBytes(of: message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}
