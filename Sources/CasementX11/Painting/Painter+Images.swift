internal import CXft
import CasementGraphics

/// A bitmap with its sides halved until they are less than twice those it is shown at, where bilinear sampling is good.
struct ImageLevel: Hashable {
    private static let sideLimit: Int = 16384

    /// Weak, so that the server's copy goes when the program has let go of the picture.
    private(set) weak var bitmap: Bitmap?
    let width: Int
    let height: Int
    private let identity: ObjectIdentifier

    init(_ bitmap: Bitmap, shownWidth: CGFloat, shownHeight: CGFloat) {
        func reduce(_ side: Int, toward shown: CGFloat) -> Int {
            var side = side
            while side > Self.sideLimit || (side > 1 && CGFloat(side / 2) >= shown) { side /= 2 }
            return side
        }
        self.bitmap = bitmap
        (width, height) = (reduce(bitmap.width, toward: shownWidth), reduce(bitmap.height, toward: shownHeight))
        identity = ObjectIdentifier(bitmap)
    }

    /// A new bitmap may take the address of a freed one, but frames drop freed ones' levels before they draw.
    static func == (left: ImageLevel, right: ImageLevel) -> Bool {
        left.identity == right.identity && left.width == right.width && left.height == right.height
    }

    func hash(into hasher: inout Hasher) { hasher.combine(identity) }
}

extension Painter {
    /// Stretches the picture over `frame`, which starts at the origin, and extends its edges over the rest of the clip.
    func draw(
        _ bitmap: Bitmap, over frame: PixelRect, tint: RGBA?, isSmooth: Bool,
        transform: CGAffineTransform = .identity, on canvas: Canvas
    ) {
        guard !bitmap.pixels.isEmpty, !frame.isEmpty, !canvas.clip.isEmpty else { return }
        let (width, height) = (CGFloat(frame.width), CGFloat(frame.height))
        let level = ImageLevel(
            bitmap, shownWidth: isSmooth ? width * hypot(transform.a, transform.b) : .infinity,
            shownHeight: isSmooth ? height * hypot(transform.c, transform.d) : .infinity)
        let surface = images.surface(for: level) {
            let surface = Surface(server, width: level.width, height: level.height, format: .color)
            surface.upload(bitmap.averaged(width: level.width, height: level.height), bytesPerRow: 4 * level.width)
            surface.extendEdges()
            return surface
        }
        func draw(_ picture: Canvas) {
            if let tint { canvas.draw(solid(tint), through: picture) } else { canvas.draw(picture) }
        }
        let placement = transform.scaledBy(x: width / CGFloat(level.width), y: height / CGFloat(level.height))
        if placement.isIdentity { return draw(Canvas(surface)) }
        surface.resample(by: ProjectionTransform(placement), isSmooth: isSmooth, over: canvas.clip, draw)
    }
}
