/// A picture or a symbol.
public struct Image: Equatable, Sendable {
    /// How large a symbol is beside its text.
    public enum Scale: Hashable, Sendable {
        case small, medium, large
    }

    /// How a resizable picture fills its frame.
    public enum ResizingMode: Hashable, Sendable {
        case tile, stretch
    }

    enum Source: Equatable, Sendable {
        case picture(ImageReference)
        case symbol(String)
    }

    let source: Source
    var label: String?
    var isResizable: Bool = false
    var capInsets: EdgeInsets = EdgeInsets()
    var resizingMode: ResizingMode = .stretch

    /// A PNG or JPEG file from the program's assets.
    public init(_ name: String, bundle: Bundle? = nil) {
        source = .picture(.named(name, bundlePath: bundle?.resourcePath))
        label = name
    }

    /// The icon that stands in for an SF Symbol.
    public init(systemName: String) {
        source = .symbol(systemName)
        label = systemName
    }

    /// Makes the image take the room offered.
    public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
        var image = self
        (image.isResizable, image.capInsets, image.resizingMode) = (
            true, capInsets.finite(in: "capInsets"), resizingMode
        )
        return image
    }
}

extension Image: View {
    public var body: some View {
        switch source {
        case .picture(let reference): PictureView(image: self, reference: reference)
        case .symbol(let name): SymbolView(image: self, name: name)
        }
    }
}

private struct PictureView: _PrimitiveView, LeafView {
    let image: Image
    let reference: ImageReference

    func _element(at site: _Site) -> _Element { leafElement(at: site) }
    func makeNode(in environment: EnvironmentValues) -> PictureNode { PictureNode() }

    func update(_ node: PictureNode, in element: _Element) {
        let environment = element.environment
        let picture = environment.imageSource.picture(reference, scale: environment.displayScale)
        var appearance = PictureNode.Appearance(bitmap: picture.bitmap)
        (appearance.capInsets, appearance.tiles) = (image.capInsets, image.resizingMode == .tile)
        node.naturalSize =
            PixelRect(width: picture.bitmap.width, height: picture.bitmap.height).points(scale: picture.scale).size
        (node.appearance, node.isResizable, node.label) = (appearance, image.isResizable, image.label)
    }
}

private struct SymbolView: _PrimitiveView, LeafView {
    let image: Image
    let name: String

    func _element(at site: _Site) -> _Element { leafElement(at: site) }
    func makeNode(in environment: EnvironmentValues) -> SymbolNode { SymbolNode() }

    func update(_ node: SymbolNode, in element: _Element) {
        let environment = element.environment
        let box = environment.symbolBox(for: environment.fontRequest)
        let side = CGFloat(box.width) / environment.displayScale
        (node.naturalSize, node.baseline) = (
            CGSize(width: side, height: side), CGFloat(box.ascent) / environment.displayScale
        )
        (node.symbol, node.isResizable, node.label) = (
            environment.imageSource.symbol(named: name), image.isResizable, image.label
        )
        node.fill = element.gliding(from: node.fill, to: ForegroundStyle().fill(in: environment))
    }
}

extension EnvironmentValues {
    private enum ImageScaleKey: EnvironmentKey { static var defaultValue: Image.Scale { .medium } }

    public var imageScale: Image.Scale {
        get { self[ImageScaleKey.self] }
        set { self[ImageScaleKey.self] = newValue }
    }

    var imageSource: any ImageSource {
        guard let source = common.imageSource else { preconditionFailure("images can only be shown in a window") }
        return source
    }

    /// The square that a symbol takes beside text in `font`: centred on the capitals, and a little larger than the em.
    func symbolBox(for font: FontRequest) -> TextSpan.Attachment {
        let ems: CGFloat = imageScale == .small ? 0.88 : imageScale == .medium ? 1.1 : 1.4
        let side = max(1, PixelRect.nearest(font.pixelSize * ems))
        let ascent = PixelRect.nearest((CGFloat(side) + textEngine.metrics(of: font).capHeight) / 2)
        return TextSpan.Attachment(width: side, ascent: ascent, descent: side - ascent)
    }
}

nonisolated extension View {
    public func imageScale(_ scale: Image.Scale) -> some View {
        changingEnvironment(with: scale) { $0.imageScale = $1 }
    }
}
