extension GraphicsContext {
    /// A text that is ready to be measured and drawn.
    public struct ResolvedText {
        fileprivate let text: Text
        fileprivate let node: TextNode
        /// Paints the parts that have no style of their own.
        public var shading: Shading = .foreground

        /// The size that the text takes when it is offered `size`.
        public func measure(in size: CGSize) -> CGSize { node.size(fitting: ProposedViewSize(size)) }
        public func firstBaseline(in size: CGSize) -> CGFloat { node.baselines(fitting: ProposedViewSize(size)).first }
        public func lastBaseline(in size: CGSize) -> CGFloat { node.baselines(fitting: ProposedViewSize(size)).last }
    }

    /// An image that is ready to be measured and drawn.
    public struct ResolvedImage {
        fileprivate let image: Image
        public let size: CGSize
        /// From the top.
        public let baseline: CGFloat
        /// Paints a symbol or a template; nil is the foreground style.
        public var shading: Shading?
    }

    public func resolve(_ text: Text) -> ResolvedText {
        ResolvedText(text: text, node: node(for: text, in: environment))
    }

    public func resolve(_ image: Image) -> ResolvedImage {
        let node = image.makeNode(in: environment)
        return ResolvedImage(image: image, size: node.naturalSize, baseline: node.ascent)
    }

    /// Draws a text from the top left of `rect`, wrapped and truncated to fit it.
    public func draw(_ text: ResolvedText, in rect: CGRect) {
        draw(
            text, frame: CGRect(origin: rect.origin, size: text.measure(in: rect.size)),
            proposal: ProposedViewSize(rect.size))
    }

    public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(
            text, frame: CGRect(text.node.size(fitting: .unspecified), anchor: anchor, at: point),
            proposal: .unspecified)
    }

    public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }

    public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(resolve(text), at: point, anchor: anchor)
    }

    /// Draws an image stretched over `rect`.
    public func draw(_ image: ResolvedImage, in rect: CGRect) {
        let node = image.image.makeNode(in: environment(paintingWith: image.shading, over: rect))
        draw(node, frame: rect.standardized, proposal: .unspecified)
    }

    public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(image, in: CGRect(image.size, anchor: anchor, at: point))
    }

    public func draw(_ image: Image, in rect: CGRect) { draw(resolve(image), in: rect) }

    public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(resolve(image), at: point, anchor: anchor)
    }

    private func node(for text: Text, in environment: EnvironmentValues) -> TextNode {
        let node = TextNode(engine: environment.textEngine)
        node.isMirrored = environment.layoutDirection == .rightToLeft
        text.configure(node, in: environment, now: Date()) { $1 }
        return node
    }

    private func environment(paintingWith shading: Shading?, over rect: CGRect) -> EnvironmentValues {
        var values = environment
        if let shading { values.setForeground([shading.style(over: rect, in: environment)]) }
        return values
    }

    private func draw(_ text: ResolvedText, frame: CGRect, proposal: ProposedViewSize) {
        let node =
            text.shading.isForeground
            ? text.node : node(for: text.text, in: environment(paintingWith: text.shading, over: frame))
        draw(node, frame: frame, proposal: proposal)
    }

    private func draw(_ leaf: LayoutNode, frame rect: CGRect, proposal: ProposedViewSize) {
        rect.check("the place of a text or an image in a Canvas")
        // Under a mere shift, text and pictures go on whole pixels and stay sharp.
        let shift = CGAffineTransform(translationX: transform.tx, y: transform.ty)
        let (rect, rest) =
            transform == shift ? (rect.offsetBy(dx: shift.tx, dy: shift.ty), .identity) : (rect, transform)
        add(opacity: opacity) { [frame] in
            $0.addTransformed(ProjectionTransform(rest), frame: frame) { $0.add(leaf, frame: rect, proposal: proposal) }
        }
    }
}

extension CGRect {
    fileprivate init(_ size: CGSize, anchor: UnitPoint, at point: CGPoint) {
        self.init(origin: point.subtracting(anchor.point(in: size)), size: size)
    }
}
