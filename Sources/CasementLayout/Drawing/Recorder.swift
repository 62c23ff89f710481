/// Turns frames in points into a display list in pixels. This is the one place where rounding happens.
package struct Recorder {
    package let scale: CGFloat
    private(set) var items: [DrawItem] = []
    var scrolls: [DisplayList.Scroll] = []
    /// The nearest `containerShape` round what is being recorded, with its frame in the window.
    var container: Boxed<(outline: _Outline, frame: CGRect)>?

    /// In window pixels. Nothing outside it is recorded.
    package private(set) var clip: PixelRect {
        didSet { visible = Bounds(clip.outset(by: 1).points(scale: scale)) }
    }

    /// The clip in points, with a pixel to spare for rounding.
    fileprivate var visible: Bounds

    private(set) var groupCount: Int = 0
    /// How many of the nodes recorded have looked for a safe area to draw over.
    private(set) var safeAreaReads: Int = 0
    private let isWindowAtRest: Bool

    /// Whether a container in which nothing has changed would record what it did last time at the same place.
    var mayReuse: Bool { isWindowAtRest && container == nil }

    /// - Parameter isWindowAtRest: Whether this records a whole window, in which no frame is animating.
    init(scale: CGFloat, clip: PixelRect, isWindowAtRest: Bool = false) {
        self.scale = scale
        self.isWindowAtRest = isWindowAtRest
        self.clip = clip
        visible = Bounds(clip.outset(by: 1).points(scale: scale))
    }

    mutating func expectItems(_ count: Int) { items.reserveCapacity(count) }

    func pixels(of frame: CGRect) -> PixelRect { PixelRect(rounding: frame.origin, frame.size, scale: scale) }

    mutating func safeAreaReach(of node: LayoutNode) -> EdgeInsets {
        safeAreaReads += 1
        return node.safeAreaReach
    }

    /// The thickness of a line that is sharp and never vanishes.
    func wholePixels(_ length: CGFloat) -> Int { max(1, PixelRect.nearest(length * scale)) }

    /// `ink` is relative to the frame's origin, and is the frame itself if nil.
    package mutating func add(_ content: DrawItem.Content, frame: PixelRect, ink: PixelRect? = nil) {
        let bounds = (ink?.offsetBy(dx: frame.minX, dy: frame.minY) ?? frame).intersection(clip)
        guard !bounds.isEmpty else { return }
        items.append(DrawItem(frame: frame, bounds: bounds, content: content))
        LayoutWork.itemsRecorded &+= 1
    }

    mutating func add(_ group: ItemGroup) {
        items.append(DrawItem(frame: .zero, bounds: group.bounds, content: .group(group)))
        groupCount += 1
    }

    /// Replaces the items from `start` on with one group.
    mutating func groupItems(from start: Int) -> ItemGroup {
        let group = ItemGroup(Array(items[start...]))
        items.removeSubrange(start...)
        add(group)
        return group
    }

    mutating func addBox(_ frame: PixelRect, color: RGBA, cornerRadius: CGFloat = 0, border: Int = 0) {
        guard color.alpha > 0 else { return }
        let radius = Float(frame.fitting(cornerRadius: cornerRadius))
        add(.box(color, cornerRadius: radius, border: Int32(clamping: border)), frame: frame)
    }

    /// `transform` takes the path to pixels from the frame's origin.
    package mutating func addPath(
        _ path: Path, style: PathDrawing.Style, paint: Paint, transform: CGAffineTransform, frame: PixelRect
    ) {
        let drawing = PathDrawing(path, style: style, paint: paint, transform: transform)
        add(.path(drawing), frame: frame, ink: drawing.ink)
    }

    /// Adds items that were recorded at the window's origin.
    mutating func replay(_ items: [DrawItem], at origin: PixelPoint) {
        for item in items {
            let ink = item.bounds.offsetBy(dx: -item.frame.minX, dy: -item.frame.minY)
            add(item.content, frame: item.frame.offsetBy(dx: origin.x, dy: origin.y), ink: ink)
        }
    }

    package mutating func clipped(to rect: PixelRect, _ body: (inout Recorder) -> Void) {
        let outer = clip
        clip = clip.intersection(rect)
        if !clip.isEmpty { body(&self) }
        clip = outer
    }

    /// Records `body` as one group with an effect. A transform is in pixels from the frame's origin.
    package mutating func addLayer(_ effect: Layer.Effect, frame: PixelRect, _ body: (inout Recorder) -> Void) {
        let localClip = clip.offsetBy(dx: -frame.minX, dy: -frame.minY)
        let source = effect.source(of: localClip).offsetBy(dx: frame.minX, dy: frame.minY)
        let content = group(frame: frame, clip: source, body)
        guard !content.isEmpty else { return }
        let ink = effect.ink(of: content.reduce(.zero) { $0.union($1.bounds) })
        add(.layer(Layer(effect, items: content)), frame: frame, ink: ink)
    }

    /// Records `body` as seen through the alpha of `mask`.
    package mutating func addMasked(frame: PixelRect, _ body: (inout Recorder) -> Void, mask: (inout Recorder) -> Void)
    {
        let stencil = group(frame: frame, clip: clip, mask)
        let covered = stencil.reduce(PixelRect.zero) { $0.union($1.bounds) }
        clipped(to: covered.offsetBy(dx: frame.minX, dy: frame.minY)) {
            $0.addLayer(.mask(stencil), frame: frame, body)
        }
    }

    package mutating func addFaded(opacity: Double, frame: PixelRect, _ body: (inout Recorder) -> Void) {
        guard opacity < 1 else { return body(&self) }
        guard opacity > 0 else { return }
        let start = items.count
        addLayer(.opacity(Float(opacity)), frame: frame, body)
        // One plain box needs no layer, and fading boxes by the thousand is common.
        guard items.count > start, case .layer(let layer) = items[start].content, layer.items.count == 1,
            case .box(let color, let radius, let border) = layer.items[0].content
        else { return }
        items[start].frame = layer.items[0].frame.offsetBy(dx: frame.minX, dy: frame.minY)
        items[start].content = .box(color.opacity(Float(opacity)), cornerRadius: radius, border: border)
    }

    /// Records `body` under a transform in points from the frame's origin.
    package mutating func addTransformed(
        _ transform: ProjectionTransform, frame: PixelRect, _ body: (inout Recorder) -> Void
    ) {
        guard !transform.isIdentity else { return body(&self) }
        var inverse = transform
        guard inverse.invert() else { return }
        let toPixels = ProjectionTransform(CGAffineTransform(scaleX: scale, y: scale))
        addLayer(.transform(toPixels.inverted().concatenating(transform).concatenating(toPixels)), frame: frame, body)
    }

    /// Records a leaf that is not in the tree, as if it had been proposed `proposal` and given `frame`.
    package mutating func add(_ leaf: LayoutNode, frame: CGRect, proposal: ProposedViewSize = .unspecified) {
        leaf.settle(proposal: proposal, size: frame.size)
        leaf.draw(in: &self, at: frame.origin)
    }

    /// What `body` records, relative to the frame's origin.
    private mutating func group(frame: PixelRect, clip: PixelRect, _ body: (inout Recorder) -> Void) -> [DrawItem] {
        var inner = Recorder(scale: scale, clip: clip)
        inner.container = container
        body(&inner)
        safeAreaReads += inner.safeAreaReads
        for index in inner.items.indices {
            inner.items[index].frame = inner.items[index].frame.offsetBy(dx: -frame.minX, dy: -frame.minY)
            inner.items[index].bounds = inner.items[index].bounds.offsetBy(dx: -frame.minX, dy: -frame.minY)
        }
        return inner.items
    }
}

extension LayoutNode {
    /// Records the subtree, unless none of it can be seen.
    @inline(__always) final func record(in recorder: inout Recorder, parentOrigin: CGPoint) {
        let origin = parentOrigin.adding(origin)
        guard extent.offset(by: origin).touches(recorder.visible) else { return }
        guard let passage = motion?.passage else { return draw(in: &recorder, at: origin) }
        passage.record(self, in: &recorder, at: origin)
    }
}

extension PixelRect {
    /// The largest radius up to `cornerRadius` that the rectangle has room for.
    func fitting(cornerRadius: CGFloat) -> CGFloat {
        cornerRadius > 0 ? Swift.min(cornerRadius, CGFloat(Swift.min(width, height)) / 2) : 0
    }
}

extension Layer.Effect {
    /// The pixels that the effect can change when its content covers `content`.
    fileprivate func ink(of content: PixelRect) -> PixelRect {
        switch self {
        case .blur(let sigma): content.outset(by: Self.spread(sigma: sigma))
        case .shadow(_, let sigma, let offset):
            content.union(content.offsetBy(dx: offset.x, dy: offset.y).outset(by: Self.spread(sigma: sigma)))
        case .transform(let transform): PixelRect(covering: content.points().applying(transform)).outset(by: 1)
        case .opacity, .roundedClip, .mask, .colorMatrix, .blend: content
        }
    }

    /// The pixels of content that can affect `result`.
    fileprivate func source(of result: PixelRect) -> PixelRect {
        switch self {
        case .shadow(let color, let sigma, let offset):
            Self.shadow(color, sigma: sigma, offset: PixelPoint(x: -offset.x, y: -offset.y)).ink(of: result)
        case .transform(let transform):
            transform.isAffine ? Self.transform(transform.inverted()).ink(of: result) : .everything
        case .blur, .opacity, .roundedClip, .mask, .colorMatrix, .blend: ink(of: result)
        }
    }
}
