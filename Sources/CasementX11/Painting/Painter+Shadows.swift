internal import CXft
import CasementGraphics

/// The shape of items that together look like one box, as a card with its content does.
struct Silhouette: Equatable {
    let frame: PixelRect
    let shape: BoxShape
    let opacity: Float

    init?(of items: [DrawItem]) {
        guard let base = items.first, base.bounds.contains(base.frame), let (radius, opacity) = base.filledShape
        else { return nil }
        (frame, shape, self.opacity) = (base.frame, BoxShape(base.frame, radius: radius), opacity)
        guard items.count == 1 || (opacity == 1 && items.dropFirst().allSatisfy(encloses)) else { return nil }
    }

    private func encloses(_ item: DrawItem) -> Bool {
        if case .box(_, let radius, _) = item.content, item.frame == frame { return radius >= shape.radius }
        return !item.isErasing && shape.covers(item.bounds.relative(to: frame.origin))
    }
}

extension DrawItem {
    /// How the item fills its frame, if it does so evenly.
    fileprivate var filledShape: (radius: Float, opacity: Float)? {
        if case .box(let color, let radius, let border) = content { return border > 0 ? nil : (radius, color.alpha) }
        guard case .layer(let layer) = content, case .roundedClip(let radius) = layer.effect,
            let base = layer.items.first, let fill = base.filledShape, fill.opacity == 1, fill.radius <= 0,
            base.frame.intersection(base.bounds).contains(frame.relative(to: frame.origin)), !isErasing
        else { return nil }
        return (radius, 1)
    }

    /// Whether the item may cut a hole in those under it.
    fileprivate var isErasing: Bool {
        guard case .layer(let layer) = content else { return false }
        return layer.effect == .blend(.destinationOut) || layer.items.contains(where: \.isErasing)
    }
}

/// A blurred box, no larger than it takes to cut the shadow of a box of any size from it.
struct BoxShadow: Hashable {
    /// The length of the straight stretch that is repeated along an edge.
    private static let period: Int = 128

    let template: BoxShape
    let blur: Blur
    /// The side of the squares, at the corners of the shadow, outside which it is constant along an edge.
    let corner: Int

    init(of shape: BoxShape, blur: Blur) {
        self.blur = blur
        corner = shape.cornerSide + 2 * blur.reach
        template = shape.shortened(to: 2 * (shape.cornerSide + blur.reach) + Self.period)
    }
}

extension Painter {
    /// Beyond this, a shadow's template would be larger than what is likely to show of it.
    private static let shadowCornerLimit: Int = 768

    func drawShadow(of items: [DrawItem], color: RGBA, blur: Blur, on canvas: Canvas) {
        guard color.alpha > 0 else { return }
        if let box = Silhouette(of: items), BoxShadow(of: box.shape, blur: blur).corner <= Self.shadowCornerLimit {
            let origin = box.frame.outset(by: blur.reach).origin
            drawShadow(of: box.shape, color: color.opacity(box.opacity), blur: blur, on: canvas.relative(to: origin))
        } else if let mask = self.blur(items, by: blur, over: canvas.clip, format: .alpha) {
            canvas.draw(solid(color), through: mask)
        }
    }

    /// The shadow's top left is at the origin.
    private func drawShadow(of shape: BoxShape, color: RGBA, blur: Blur, on canvas: Canvas) {
        func extent(_ shape: BoxShape) -> PixelRect {
            PixelRect(width: shape.width + 2 * blur.reach, height: shape.height + 2 * blur.reach)
        }
        let shadow = BoxShadow(of: shape, blur: blur)
        let mask = shadows.surface(for: shadow) {
            let frame = shadow.template.bounds.offsetBy(dx: blur.reach, dy: blur.reach)
            let box = DrawItem(
                frame: frame, bounds: frame, content: .box(.black, cornerRadius: shape.radius, border: 0))
            let result = makeCanvas(covering: extent(shadow.template), format: .alpha)
            if let blurred = self.blur([box], by: blur, over: result.clip, format: .alpha) {
                result.draw(blurred, with: PictOpSrc)
            }
            return result.surface
        }
        let (source, middle) = (solid(color), extent(shape).outset(by: -shadow.corner))
        canvas.fill(middle, with: color.premultiplied)
        Slice.forEachPatch(of: extent(shape), from: mask.bounds, corner: shadow.corner, meeting: canvas.clip) {
            area, shift in
            area.forEachPiece(outside: middle) { canvas.draw(source, through: Canvas(mask, at: shift).clipped(to: $0)) }
        }
    }
}
