internal import CXft
import CasementGraphics

extension Surface {
    /// Replaces all pixels. Xlib splits the request if it is too large, and swaps bytes if it must.
    func upload(_ pixels: UnsafeRawPointer, bytesPerRow: Int) {
        let depth: Int32 = format == .alpha ? 8 : 32
        var image = XImage()
        (image.width, image.height) = (Int32(bounds.width), Int32(bounds.height))
        (image.format, image.depth, image.bits_per_pixel) = (ZPixmap, depth, depth)
        (image.byte_order, image.bitmap_bit_order) = (Self.nativeByteOrder, Self.nativeByteOrder)
        (image.bitmap_unit, image.bitmap_pad, image.bytes_per_line) = (depth, depth, Int32(bytesPerRow))
        image.data = UnsafeMutableRawPointer(mutating: pixels).assumingMemoryBound(to: CChar.self)
        XInitImage(&image)
        let context = XCreateGC(server.display, pixmap, 0, nil)
        XPutImage(server.display, pixmap, context, &image, 0, 0, 0, 0, UInt32(image.width), UInt32(image.height))
        XFreeGC(server.display, context)
    }

    /// The pixels of a `.color` surface; nil if the server cannot give them. Costs a round trip.
    func download() -> [UInt32]? {
        guard
            let image = XGetImage(
                server.display, pixmap, 0, 0, UInt32(bounds.width), UInt32(bounds.height), XAllPlanes(), ZPixmap)
        else { return nil }
        defer { _ = image.pointee.f.destroy_image(image) }
        let pixels = image.pointee.data.withMemoryRebound(to: UInt32.self, capacity: bounds.pixelCount) {
            Array(UnsafeBufferPointer(start: $0, count: bounds.pixelCount))
        }
        return image.pointee.byte_order == Self.nativeByteOrder ? pixels : pixels.map(\.byteSwapped)
    }

    private static var nativeByteOrder: Int32 { 1.littleEndian == 1 ? LSBFirst : MSBFirst }
}
