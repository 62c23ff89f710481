internal import CCairo
import CasementGraphics

extension PathTile {
    /// cairo works in 24.8 fixed point, so a pen must be much narrower than that allows.
    private static let widestPen: CGFloat = 32768

    /// Coverage alone for a plain colour; full colour for a gradient.
    func rasterize(on server: XServer) -> Surface {
        let gradient = gradient
        let image = Cairo.imageSurfaceCreate(
            gradient == nil ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_ARGB32, Int32(area.width), Int32(area.height))
        defer { Cairo.surfaceDestroy(image) }
        let context = Cairo.create(image)
        defer { Cairo.destroy(context) }

        let toTile = drawing.transform.concatenating(CGAffineTransform(PixelPoint(x: -area.minX, y: -area.minY)))
        gradient?.setAsSource(of: context, transform: toTile, size: area)
        switch drawing.style {
        case .fill(let style): fill(style, transform: toTile, in: context)
        case .stroke(let style): stroke(style, transform: toTile, in: context)
        }

        Cairo.surfaceFlush(image)
        let surface = Surface(server, width: area.width, height: area.height, format: gradient == nil ? .alpha : .color)
        if let pixels = Cairo.imageSurfaceGetData(image) {
            surface.upload(pixels, bytesPerRow: Int(Cairo.imageSurfaceGetStride(image)))
        }
        return surface
    }

    private func fill(_ style: FillStyle, transform: CGAffineTransform, in context: OpaquePointer) {
        Cairo.setFillRule(context, style.isEOFilled ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        if !style.isAntialiased { Cairo.setAntialias(context, CAIRO_ANTIALIAS_NONE) }
        var tracer = PathTracer(context: context, transform: transform, size: area, reach: 0)
        tracer.trace(drawing.path, closesSubpaths: true)
        Cairo.fill(context)
    }

    private func stroke(_ style: StrokeStyle, transform: CGAffineTransform, in context: OpaquePointer) {
        let magnification = max(hypot(transform.a, transform.b), hypot(transform.c, transform.d))
        let width = min(abs(style.lineWidth), Self.widestPen / magnification)
        guard width > 0 else { return }
        let miterLimit = style.miterLimit > 1 ? min(style.miterLimit, 1000) : 1
        if !style.isAntialiased { Cairo.setAntialias(context, CAIRO_ANTIALIAS_NONE) }
        Cairo.setLineWidth(context, width)
        Cairo.setMiterLimit(context, miterLimit)
        // Both libraries number their caps and joins as PostScript does.
        Cairo.setLineCap(context, cairo_line_cap_t(UInt32(style.lineCap.rawValue)))
        Cairo.setLineJoin(context, cairo_line_join_t(UInt32(style.lineJoin.rawValue)))

        let dashes = style.dash.map { Double($0) }
        let period = dashes.reduce(0, +)
        let isDashed = dashes.allSatisfy { $0 >= 0 } && period > 0 && period.isFinite
        let phase = style.dashPhase.isFinite ? Double(style.dashPhase) : 0
        // Points are traced in pixels, but the pen and the dashes are in the path's own units.
        func strokeTrace(startingAt distance: CGFloat) {
            // An odd list of dashes takes two periods to repeat.
            let offset = (phase + distance).truncatingRemainder(dividingBy: 2 * period)
            if isDashed {
                Cairo.setDash(context, dashes, Int32(dashes.count), offset < 0 ? offset + 2 * period : offset)
            }
            var pen = cairo_matrix_t(linearPartOf: transform)
            Cairo.setMatrix(context, &pen)
            Cairo.stroke(context)
            Cairo.identityMatrix(context)
        }
        let reach = min(width * magnification * max(miterLimit, 2), 4 * Self.widestPen)
        var tracer = PathTracer(context: context, transform: transform, size: area, reach: reach)
        if isDashed { tracer.onInterruption = strokeTrace }
        tracer.trace(drawing.path, closesSubpaths: false)
        strokeTrace(startingAt: tracer.startDistance)
    }
}

extension cairo_matrix_t {
    init(linearPartOf t: CGAffineTransform) { self.init(xx: t.a, yx: t.b, xy: t.c, yy: t.d, x0: 0, y0: 0) }
}
