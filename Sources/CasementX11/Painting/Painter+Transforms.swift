internal import CXft
import CasementGraphics
import CasementText

/// An affine transform is pushed down to the outlines of each item, which so stay crisp. Only pictures are resampled.
extension Painter {
    /// The largest side of what is drawn flat and then resampled.
    private static let resampledSideLimit: Int = 4096
    /// A long line is outlined in pieces of this many glyphs, so that only the visible ones cost anything.
    private static let glyphsPerOutline: Int = 128

    func draw(_ items: [DrawItem], transformedBy transform: ProjectionTransform, on canvas: Canvas) {
        guard let affine = transform.affine else { return resample(items, by: transform, on: canvas) }
        let shift = PixelPoint(x: PixelRect.nearest(affine.tx), y: PixelRect.nearest(affine.ty))
        if affine == CGAffineTransform(shift) { return draw(items, on: canvas.relative(to: shift)) }
        guard affine.isUsable else { return }
        for item in items {
            let canvas = canvas.clipped(to: item.bounds.applying(affine))
            guard !canvas.clip.isEmpty else { continue }
            let placement = CGAffineTransform(item.frame.origin).concatenating(affine)
            if item.bounds.contains(item.ink) {
                draw(item, placedBy: placement, on: canvas)
            } else {
                drawClipped(to: item.bounds, placedBy: affine, on: canvas) { draw(item, placedBy: placement, on: $0) }
            }
        }
    }

    /// `placement` maps the coordinates of the item's content.
    private func draw(_ item: DrawItem, placedBy placement: CGAffineTransform, on canvas: Canvas) {
        let frame = item.frame.relative(to: item.frame.origin)
        switch item.content {
        case .box(let color, let radius, let border):
            fill(BoxShape(frame, radius: radius, border: border), with: color, placedBy: placement, on: canvas)
        case .path(let drawing):
            let transform = drawing.transform.concatenating(placement)
            draw(
                PathDrawing(drawing.path, style: drawing.style, paint: drawing.paint, transform: transform), on: canvas)
        case .text(let layout, let colors):
            for run in layout.runs {
                let canvas = canvas.clipped(to: run.ink.outset(by: 1).applying(placement))
                guard !canvas.clip.isEmpty else { continue }
                draw(run, of: layout, color: colors.color(ofSpan: run.span), placedBy: placement, on: canvas)
            }
            for rule in layout.rules {
                let placement = CGAffineTransform(rule.rect.origin).concatenating(placement)
                fill(
                    BoxShape(rule.rect, radius: 0), with: colors.color(ofSpan: rule.span), placedBy: placement,
                    on: canvas)
            }
        case .image(let bitmap, let tint, let isSmooth):
            drawClipped(to: frame, placedBy: placement, on: canvas) {
                draw(bitmap, over: frame, tint: tint, isSmooth: isSmooth, transform: placement, on: $0)
            }
        case .layer(let layer):
            draw(layer.applying(placement, frame: frame), in: .zero, on: canvas)
        case .group:
            preconditionFailure("a layer holds no groups")
        }
    }

    private func draw(
        _ run: TextLayout.Run, of layout: TextLayout, color: RGBA, placedBy placement: CGAffineTransform,
        on canvas: Canvas
    ) {
        guard let face = run.face as? XftFace else { return }
        let margin = 2 * Int(face.font.pointee.max_advance_width)
        for start in stride(from: run.range.lowerBound, to: run.range.upperBound, by: Self.glyphsPerOutline) {
            let glyphs = layout.glyphs[start..<min(start + Self.glyphsPerOutline, run.range.upperBound)]
            var ink = run.ink.outset(by: 1)
            ink.minX = max(ink.minX, Int(glyphs.reduce(.max) { min($0, $1.x) }) - margin)
            ink.maxX = min(ink.maxX, Int(glyphs.reduce(.min) { max($0, $1.x) }) + margin)
            let canvas = canvas.clipped(to: ink.applying(placement))
            guard !canvas.clip.isEmpty else { continue }
            if let outline = face.outline(of: glyphs) {
                draw(
                    PathDrawing(outline, style: .fill(FillStyle()), paint: .color(color), transform: placement),
                    on: canvas)
            } else {
                let piece = TextLayout(
                    glyphs: Array(glyphs),
                    runs: [TextLayout.Run(face: face, span: 0, range: 0..<glyphs.count, ink: ink)])
                let item = DrawItem(frame: .zero, bounds: ink, content: .text(piece, colors: [color]))
                resample([item], by: ProjectionTransform(placement), on: canvas)
            }
        }
    }

    private func fill(_ shape: BoxShape, with color: RGBA, placedBy placement: CGAffineTransform, on canvas: Canvas) {
        draw(shape.drawing(color: color, transform: placement), on: canvas)
    }

    private func drawClipped(
        to rect: PixelRect, placedBy transform: CGAffineTransform, on canvas: Canvas, _ content: (Canvas) -> Void
    ) {
        let placement = CGAffineTransform(rect.origin).concatenating(transform)
        let mask = makeGroup(covering: canvas.clip) {
            fill(BoxShape(rect, radius: 0), with: .black, placedBy: placement, on: $0)
        }
        canvas.draw(makeGroup(covering: canvas.clip, content), through: mask)
    }

    private func resample(_ items: [DrawItem], by transform: ProjectionTransform, on canvas: Canvas) {
        let content = items.bounds
        guard !content.isEmpty else { return }
        // Of content that is too large, keep the part nearest to the layer's own origin.
        let side = Self.resampledSideLimit
        let kept = PixelRect(
            x: max(content.minX, min(-side / 2, content.maxX - side)),
            y: max(content.minY, min(-side / 2, content.maxY - side)), width: side, height: side)
        let shown = content.intersection(kept)
        let flat = makeGroup(covering: shown.outset(by: 2)) { draw(items, on: $0.clipped(to: shown)) }
        let placement = ProjectionTransform(CGAffineTransform(flat.origin)).concatenating(transform)
        guard !transform.isAffine else {
            return flat.surface.resample(by: placement, over: canvas.clip) { canvas.draw($0) }
        }
        // Under perspective, pixman reads stray pixels for points above or left of the source, so those are masked out.
        let quad = Path { $0.addLines(shown.outset(by: 1).points().corners.map { $0.applying(transform) }) }
        let mask = makeGroup(covering: canvas.clip) {
            draw(
                PathDrawing(
                    quad, style: .fill(FillStyle(antialiased: false)), paint: .color(.black), transform: .identity),
                on: $0)
        }
        flat.surface.resample(by: placement, over: canvas.clip) { canvas.draw($0, through: mask) }
    }
}
