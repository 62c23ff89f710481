/// An immutable picture. Two bitmaps are equal only if they are the same object.
package final class Bitmap: Equatable, Sendable {
    package let width: Int
    package let height: Int
    /// Premultiplied 0xAARRGGBB, row by row from the top.
    package let pixels: [UInt32]

    package init(width: Int, height: Int, pixels: [UInt32]) {
        precondition(pixels.count == width * height)
        self.width = width
        self.height = height
        self.pixels = pixels
    }

    package static func == (left: Bitmap, right: Bitmap) -> Bool { left === right }
}
