/// A style that repeats a picture from the top left of what it paints.
public struct ImagePaint: ShapeStyle, Equatable {
    public var image: Image
    /// The part of the picture that is repeated, in fractions of its size.
    public var sourceRect: CGRect
    public var scale: CGFloat

    public init(image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1) {
        self.image = image
        sourceRect.check("ImagePaint's sourceRect")
        self.sourceRect = sourceRect
        self.scale = scale.checked("ImagePaint's scale", as: .size, else: 1)
    }

    public func _fill(in environment: EnvironmentValues) -> _Fill {
        guard let node = image.makeNode(in: environment) as? PictureNode, let bitmap = node.appearance?.bitmap else {
            Diagnostics.report("An ImagePaint needs a picture, not a symbol. It paints nothing.")
            return _Fill(.color(.clear))
        }
        let factor = scale.isFinite ? scale : 1
        let size = CGSize(width: node.naturalSize.width * factor, height: node.naturalSize.height * factor)
        return _Fill(.tiles(Tiling(bitmap: bitmap, size: size, part: sourceRect)))
    }
}

extension ShapeStyle where Self == ImagePaint {
    public static func image(
        _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
    ) -> ImagePaint {
        ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
    }
}
