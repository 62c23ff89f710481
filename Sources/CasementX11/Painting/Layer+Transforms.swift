import CasementGraphics

extension Layer {
    /// A layer that looks as this one does under `transform`, with the transform moved inside its effect.
    func applying(_ transform: CGAffineTransform, frame: PixelRect) -> Layer {
        func transformed(_ items: [DrawItem]) -> [DrawItem] {
            let layer = Layer(.transform(ProjectionTransform(transform)), items: items)
            return [DrawItem(frame: .zero, bounds: items.bounds.applying(transform), content: .layer(layer))]
        }
        let magnification = Float(abs(transform.determinant).squareRoot())
        let effect: Effect
        switch self.effect {
        case .transform(let inner):
            return Layer(.transform(inner.concatenating(ProjectionTransform(transform))), items: items)
        case .opacity, .colorMatrix, .blend:
            effect = self.effect
        case .roundedClip(let radius):
            let outline = BoxShape(frame, radius: radius).drawing(color: .black, transform: transform)
            effect = .mask([DrawItem(frame: .zero, bounds: outline.ink, content: .path(outline))])
        case .mask(let mask):
            effect = .mask(transformed(mask))
        case .blur(let sigma):
            effect = .blur(sigma: sigma * magnification)
        case .shadow(let color, let sigma, let offset):
            let shift = CGSize(width: offset.x, height: offset.y).applying(transform)
            let offset = PixelPoint(x: PixelRect.nearest(shift.width), y: PixelRect.nearest(shift.height))
            effect = .shadow(color, sigma: sigma * magnification, offset: offset)
        }
        return Layer(effect, items: transformed(items))
    }

    /// The pixels that the layer would touch if nothing clipped it. `frame` starts at the origin.
    fileprivate func ink(frame: PixelRect) -> PixelRect {
        let content = items.bounds
        switch effect {
        case .opacity, .colorMatrix, .blend: return content
        case .roundedClip: return content.intersection(frame)
        case .mask(let mask): return content.intersection(mask.bounds)
        case .transform(let transform): return PixelRect(covering: content.points().applying(transform))
        case .blur(let sigma): return content.outset(by: Effect.spread(sigma: sigma))
        case .shadow(_, let sigma, let offset):
            return content.union(content.offset(by: offset).outset(by: Effect.spread(sigma: sigma)))
        }
    }
}

extension DrawItem {
    /// The pixels that the item would touch if nothing clipped it.
    var ink: PixelRect {
        switch content {
        case .box, .image: frame
        case .group: bounds
        case .path(let drawing): drawing.ink.offset(by: frame.origin)
        case .text(let layout, _): layout.ink.offset(by: frame.origin)
        case .layer(let layer): layer.ink(frame: frame.relative(to: frame.origin)).offset(by: frame.origin)
        }
    }
}

extension BoxShape {
    func drawing(color: RGBA, transform: CGAffineTransform) -> PathDrawing {
        PathDrawing(path, style: .fill(FillStyle(eoFill: true)), paint: .color(color), transform: transform)
    }
}

extension CGAffineTransform {
    init(_ shift: PixelPoint) { self.init(translationX: CGFloat(shift.x), y: CGFloat(shift.y)) }

    var determinant: CGFloat { a * d - b * c }
    /// Whether it is finite and leaves an area some area.
    var isUsable: Bool { determinant.isNormal && tx.isFinite && ty.isFinite }
}
