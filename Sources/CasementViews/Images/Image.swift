/// A picture or a symbol.
public struct Image: Equatable, Sendable {
    /// How a resizable picture fills its frame.
    public enum ResizingMode: Hashable, Sendable {
        case tile, stretch
    }

    /// Whether an image keeps its own colours or is painted with the foreground style.
    public enum TemplateRenderingMode: Hashable, Sendable {
        case template, original
    }

    /// How a picture is resampled. All but `none` are the same smooth filter.
    public enum Interpolation: Hashable, Sendable {
        case none, low, medium, high
    }

    enum Source: Equatable, Sendable {
        case reference(ImageReference)
        case decoded(Picture)
        case symbol(String)
    }

    let source: Source
    /// What the image shows, for tests and assistive tools.
    let label: Text?
    private(set) var isResizable: Bool = false
    private(set) var capInsets: EdgeInsets = EdgeInsets()
    private(set) var resizingMode: ResizingMode = .stretch
    private(set) var templateMode: TemplateRenderingMode?
    private(set) var symbolMode: SymbolRenderingMode?
    private(set) var isSmooth: Bool = true

    private init(source: Source, label: Text?) {
        self.source = source
        self.label = label
    }

    /// A PNG or JPEG file from the program's assets.
    public init(_ name: String, bundle: Bundle? = nil) { self.init(name, bundle: bundle, label: Text(verbatim: name)) }

    public init(_ name: String, bundle: Bundle? = nil, label: Text) {
        self.init(source: .reference(.named(name, bundlePath: bundle?.resourcePath)), label: label)
    }

    /// A picture from the program's assets that has no label.
    public init(decorative name: String, bundle: Bundle? = nil) {
        self.init(source: Image(name, bundle: bundle).source, label: nil)
    }

    /// A PNG or JPEG file, read when it is shown. SwiftUI lacks this.
    public init(contentsOf url: URL) {
        self.init(source: .reference(.file(url)), label: Text(verbatim: url.lastPathComponent))
    }

    /// A PNG or a JPEG in memory, decoded when it is shown. SwiftUI lacks this.
    public init(data: Data) { self.init(source: .reference(.data(data)), label: nil) }

    /// - Parameter scale: The picture's pixels to the point.
    public init(_ image: CGImage, scale: CGFloat, label: Text) {
        self.init(source: Image(decorative: image, scale: scale).source, label: label)
    }

    public init(decorative image: CGImage, scale: CGFloat) {
        let density = scale.checked("an Image's scale", as: .positive, else: 1).clamped(0.001, 1000)
        self.init(source: .decoded(Picture(bitmap: image.bitmap, scale: density)), label: nil)
    }

    /// The icon that stands in for an SF Symbol.
    public init(systemName: String) { self.init(source: .symbol(systemName), label: Text(verbatim: systemName)) }

    /// Makes the image take the room offered.
    public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
        changing {
            ($0.isResizable, $0.capInsets, $0.resizingMode) = (true, capInsets.checked("capInsets"), resizingMode)
        }
    }

    /// A template picture shows only its alpha. An original symbol is multicolour.
    public func renderingMode(_ mode: TemplateRenderingMode?) -> Image { changing { $0.templateMode = mode } }

    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { changing { $0.symbolMode = mode } }

    public func interpolation(_ interpolation: Interpolation) -> Image {
        changing { $0.isSmooth = interpolation != .none }
    }

    private func changing(_ change: (inout Image) -> Void) -> Image {
        var image = self
        change(&image)
        return image
    }
}

extension Image: View {
    public var body: some View {
        if case .symbol = source { ImageLeaf<SymbolNode>(image: self) } else { ImageLeaf<PictureNode>(image: self) }
    }
}

private struct ImageLeaf<Node: ImageNode>: _PrimitiveView, LeafView {
    let image: Image

    func _element(at site: _Site) -> _Element { leafElement(at: site) }
    func makeNode(in environment: EnvironmentValues) -> Node { Node() }

    func update(_ node: Node, in element: _Element) {
        image.configure(node, in: element.environment) { element.gliding(from: $1, to: $2, slot: $0) }
    }
}

nonisolated extension Image {
    /// A node outside the tree, for a line of text or a canvas.
    func makeNode(in environment: EnvironmentValues) -> ImageNode {
        let node: ImageNode = if case .symbol = source { SymbolNode() } else { PictureNode() }
        configure(node, in: environment) { _, _, fill in fill }
        return node
    }

    /// `present` is given each layer's index, the fill that it has and the fill that it should have.
    fileprivate func configure(_ node: ImageNode, in environment: EnvironmentValues, present: (Int, Fill, Fill) -> Fill)
    {
        (node.isResizable, node.label) = (isResizable, label?.plainString(in: environment))
        node.redaction = environment.common.textOptions.isRedacted ? ForegroundStyle().fill(in: environment) : nil
        switch (source, node) {
        case (.reference(let reference), let node as PictureNode):
            let picture = environment.imageSource.picture(reference, scale: environment.displayScale)
            show(picture, in: node, environment: environment, present: present)
        case (.decoded(let picture), let node as PictureNode):
            show(picture, in: node, environment: environment, present: present)
        case (.symbol(let name), let node as SymbolNode):
            let box = environment.symbolBox(for: environment.fontRequest)
            let side = CGFloat(box.width) / environment.displayScale
            node.naturalSize = CGSize(width: side, height: side)
            node.baseline = CGFloat(box.ascent) / environment.displayScale
            let mode = symbolMode ?? (templateMode == .original ? .multicolor : environment.symbolRenderingMode)
            var layers = environment.layers(ofSymbolNamed: name, mode: mode)
            for (index, old) in zip(layers.indices, node.layers) {
                layers[index].fill = present(index, old.fill, layers[index].fill)
            }
            node.layers = layers
        default: preconditionFailure("an image's node is made for its source")
        }
    }

    private func show(
        _ picture: Picture, in node: PictureNode, environment: EnvironmentValues, present: (Int, Fill, Fill) -> Fill
    ) {
        var appearance = PictureNode.Appearance(bitmap: picture.bitmap)
        (appearance.capInsets, appearance.tiles, appearance.isSmooth) = (capInsets, resizingMode == .tile, isSmooth)
        if templateMode == .template {
            let fill = ForegroundStyle().fill(in: environment)
            appearance.template = present(0, node.appearance?.template ?? fill, fill)
        }
        node.naturalSize =
            PixelRect(width: picture.bitmap.width, height: picture.bitmap.height).points(scale: picture.scale).size
        node.appearance = appearance
    }
}

extension EnvironmentValues {
    var imageSource: any ImageSource {
        guard let source = common.imageSource else { preconditionFailure("images can only be shown in a window") }
        return source
    }
}
