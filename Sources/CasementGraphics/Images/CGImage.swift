/// A picture in memory. Linux's Foundation lacks it; this one has only what `Image` needs.
public final class CGImage: Sendable {
    package let bitmap: Bitmap

    /// In pixels.
    public var width: Int { bitmap.width }
    public var height: Int { bitmap.height }

    package init(_ bitmap: Bitmap) { self.bitmap = bitmap }
}
