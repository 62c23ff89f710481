/// A shape as layout sees it. Boxes are told from other paths because they draw many times faster.
public struct _Outline {
    package enum Form {
        /// A rectangle that fills the frame. A radius too large for it makes a capsule.
        case box(cornerRadius: CGFloat)
        /// The largest circle in the middle of the frame.
        case circle
        case custom(path: (CGRect) -> Path, size: (ProposedViewSize) -> CGSize)
    }

    package var form: Form
    /// How far a box or a circle lies inside the frame.
    package var inset: CGFloat
    /// How far a box or a circle is moved.
    package var offset: CGPoint = .zero
    /// Whether a rectangle takes the corners of the container that it is drawn in.
    package var followsContainer: Bool = false

    package static var rectangle: _Outline { _Outline(.box(cornerRadius: 0)) }

    package init(_ form: Form, inset: CGFloat = 0) {
        self.form = form
        self.inset = inset
    }

    package var isCustom: Bool {
        if case .custom = form { true } else { false }
    }

    var mayLeaveFrame: Bool { isCustom || inset < 0 || offset != .zero }

    /// The outline to draw in `frame`. One that follows its container has corners concentric with the container's.
    func resolved(in frame: CGRect, by recorder: Recorder) -> _Outline {
        guard followsContainer, let (shape, room) = recorder.container?.value else { return self }
        var outline = self
        (outline.form, outline.followsContainer) = (shape.form, false)
        guard case .box(let radius) = shape.form else { return outline }
        let gap = min(frame.minX - room.minX, frame.minY - room.minY, room.maxX - frame.maxX, room.maxY - frame.maxY)
        outline.form = .box(cornerRadius: min(radius, room.width / 2, room.height / 2) - max(gap, 0))
        return outline
    }

    /// Whether both are surely the same; custom outlines never are.
    func matches(_ other: _Outline) -> Bool {
        guard inset == other.inset, offset == other.offset, followsContainer == other.followsContainer else {
            return false
        }
        switch (form, other.form) {
        case (.box(let radius), .box(let otherRadius)): return radius == otherRadius
        case (.circle, .circle): return true
        default: return false
        }
    }

    /// Whether both surely answer every proposal alike.
    func sizesLike(_ other: _Outline) -> Bool {
        switch (form, other.form) {
        case (.box, .box), (.circle, .circle): true
        default: false
        }
    }

    package func size(fitting proposal: ProposedViewSize) -> CGSize {
        switch form {
        case .box: return proposal.replacingUnspecifiedDimensions()
        case .custom(_, let size): return size(proposal)
        case .circle:
            let side = min(proposal.width ?? proposal.height ?? 10, proposal.height ?? proposal.width ?? 10)
            return CGSize(width: side, height: side)
        }
    }

    package func path(in rect: CGRect) -> Path {
        if case .custom(let path, _) = form { return path(rect) }
        guard let (box, radius) = box(in: rect) else { return Path() }
        if case .circle = form { return Path(ellipseIn: box) }
        return Path(roundedRect: box, cornerRadius: radius)
    }

    /// The rounded rectangle that the outline is in `rect`, if it is one.
    func box(in rect: CGRect, isMirrored: Bool = false) -> (rect: CGRect, cornerRadius: CGFloat)? {
        var (size, radius) = (CGSize(width: rect.width - 2 * inset, height: rect.height - 2 * inset), CGFloat.infinity)
        switch form {
        case .custom: return nil
        case .box(let cornerRadius): radius = cornerRadius > 0 ? max(0, cornerRadius - inset) : 0
        case .circle: size = CGSize(width: min(size.width, size.height), height: min(size.width, size.height))
        }
        guard size.width >= 0, size.height >= 0 else { return nil }
        let rect = CGRect(
            origin: rect.origin.adding(CGPoint(x: isMirrored ? -offset.x : offset.x, y: offset.y)), size: rect.size)
        guard size != rect.size else { return (rect, radius) }
        return (
            CGRect(origin: CGPoint(x: rect.midX - size.width / 2, y: rect.midY - size.height / 2), size: size), radius
        )
    }
}

/// An outline in a node's frame, mirrored with the node. It keeps the path for the size last asked about.
struct FittedOutline {
    var outline: _Outline = .rectangle {
        didSet { known = nil }
    }

    private var known: Box<(size: CGSize, isMirrored: Bool, path: Path)>?

    mutating func path(in size: CGSize, isMirrored: Bool) -> Path {
        if let known, known.value.size == size, known.value.isMirrored == isMirrored { return known.value.path }
        var path = outline.path(in: CGRect(origin: .zero, size: size))
        if isMirrored { path = path.applying(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: size.width, ty: 0)) }
        known = Box((size, isMirrored, path))
        return path
    }

    /// Reports any bad number in the path that was last worked out.
    func checkPath(at node: LayoutNode) { known?.value.path.check(at: node) }

    mutating func contains(_ point: CGPoint, in node: LayoutNode, eoFill: Bool = false) -> Bool {
        if outline.matches(.rectangle) { return node.ifCovering(point) != nil }
        // Only near the corners of a box is the answer worth making a path for.
        if let (box, radius) = outline.box(in: node.bounds, isMirrored: node.isMirrored) {
            let (x, y) = (min(point.x - box.minX, box.maxX - point.x), min(point.y - box.minY, box.maxY - point.y))
            if x < 0 || y < 0 { return false }
            if x > 0, y > 0, max(x, y) > 2 * min(radius, box.width / 2, box.height / 2) { return true }
        }
        return path(in: node.size, isMirrored: node.isMirrored).contains(point, eoFill: eoFill)
    }

    /// Draws the outline in `frame`, which is in window coordinates.
    mutating func draw(
        style: PathDrawing.Style, fill: Fill, frame: CGRect, isMirrored: Bool, in recorder: inout Recorder
    ) {
        guard !outline.followsContainer || recorder.container == nil else {
            var resolved = FittedOutline()
            resolved.outline = outline.resolved(in: frame, by: recorder)
            return resolved.draw(style: style, fill: fill, frame: frame, isMirrored: isMirrored, in: &recorder)
        }
        if case .color(let color) = fill, drawAsBox(style, color, frame: frame, isMirrored: isMirrored, in: &recorder) {
            return
        }
        let pixels = recorder.pixels(of: frame)
        if case .tiles = fill {
            let reach = style.reach
            let ink = path(in: frame.size, isMirrored: isMirrored).controlBounds.insetBy(dx: -reach - 1, dy: -reach - 1)
            return recorder.add(fill, frame: pixels, ink: recorder.pixels(of: ink)) {
                draw(style: style, fill: .color($1), frame: frame, isMirrored: isMirrored, in: &$0)
            }
        }
        let size = pixels.points(scale: recorder.scale).size
        recorder.addPath(
            path(in: size, isMirrored: isMirrored), style: style,
            paint: fill.paint(in: CGRect(origin: .zero, size: size)),
            transform: CGAffineTransform(scaleX: recorder.scale, y: recorder.scale), frame: pixels)
    }

    /// Draws the outline with its edges on whole pixels, if it is a box.
    private func drawAsBox(
        _ style: PathDrawing.Style, _ color: RGBA, frame: CGRect, isMirrored: Bool, in recorder: inout Recorder
    ) -> Bool {
        var (outer, border) = (outline, 0)
        if case .stroke(let stroke) = style {
            guard stroke.dash.isEmpty, stroke.lineJoin == .miter else { return false }
            guard stroke.lineWidth > 0 else { return true }
            outer.inset -= stroke.lineWidth / 2
            border = recorder.wholePixels(stroke.lineWidth)
        }
        guard let (rect, radius) = outer.box(in: frame, isMirrored: isMirrored) else { return false }
        var pixels = recorder.pixels(of: rect)
        if case .circle = outer.form {
            pixels = PixelRect(x: pixels.minX, y: pixels.minY, width: pixels.width, height: pixels.width)
        }
        recorder.addBox(pixels, color: color, cornerRadius: radius * recorder.scale, border: border)
        return true
    }
}

extension PathDrawing.Style {
    /// How far outside its path the style can paint.
    var reach: CGFloat {
        if case .stroke(let pen) = self { abs(pen.lineWidth) * max(1, pen.miterLimit / 2) } else { 0 }
    }
}
