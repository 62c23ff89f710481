internal import CXft
import CasementGraphics

extension Painter {
    /// `frame` starts at the origin.
    func draw(_ layer: Layer, in frame: PixelRect, on canvas: Canvas) {
        func group(_ items: [DrawItem]) -> Canvas { makeGroup(covering: canvas.clip) { draw(items, on: $0) } }
        switch layer.effect {
        case .opacity(let opacity):
            guard opacity > 0 else { return }
            if layer.items.count == 1, let item = layer.items[0].faded(by: opacity) { return draw([item], on: canvas) }
            canvas.draw(group(layer.items), through: solid(.black.opacity(opacity)))
        case .roundedClip(let radius):
            drawClipped(to: BoxShape(frame, radius: radius), on: canvas) { draw(layer.items, on: $0) }
        case .mask(let mask):
            canvas.draw(group(layer.items), through: group(mask))
        case .transform(let transform):
            draw(layer.items, transformedBy: transform, on: canvas)
        case .shadow(let color, let sigma, let offset):
            drawShadow(of: layer.items, color: color, blur: Blur(sigma: sigma), on: canvas.relative(to: offset))
            draw(layer.items, on: canvas)
        case .blur(let sigma):
            guard let blurred = blur(layer.items, by: Blur(sigma: sigma), over: canvas.clip, format: .color) else {
                return
            }
            canvas.draw(blurred)
        case .colorMatrix(let factors):
            let picture = group(layer.items)
            recolor(picture.surface, by: factors)
            canvas.draw(picture)
        case .blend(let mode):
            canvas.draw(group(layer.items), with: mode.operation)
        }
    }

    /// XRender cannot mix channels, so this is the one effect that takes a round trip.
    private func recolor(_ surface: Surface, by factors: [Float]) {
        guard factors.count == 20, var pixels = surface.download() else { return }
        let columns = (0..<5).map { SIMD4(factors[$0], factors[$0 + 5], factors[$0 + 10], factors[$0 + 15]) }
        // Most pixels repeat their neighbour. Transparent ones stay so, whatever the constants.
        var last: (before: UInt32, after: UInt32) = (0, 0)
        for index in pixels.indices where pixels[index] != 0 {
            if pixels[index] != last.before {
                let old = RGBA(premultiplied: pixels[index])
                let mixed: SIMD4<Float> = columns[0] * old.red + columns[1] * old.green + columns[2] * old.blue
                let new: SIMD4<Float> = mixed + columns[3] * old.alpha + columns[4]
                last = (pixels[index], RGBA(red: new.x, green: new.y, blue: new.z, alpha: new.w).premultiplied)
            }
            pixels[index] = last.after
        }
        surface.upload(pixels, bytesPerRow: 4 * surface.bounds.width)
    }
}

extension DrawItem {
    /// The same item, more transparent; nil unless it is of one colour and cannot overlap itself.
    fileprivate func faded(by opacity: Float) -> DrawItem? {
        var item = self
        switch content {
        case .box(let color, let radius, let border):
            item.content = .box(color.opacity(min(opacity, 1)), cornerRadius: radius, border: border)
        case .text(let layout, let colors) where layout.rules.isEmpty && !colors.isEmpty:
            item.content = .text(layout, colors: colors.map { $0.opacity(min(opacity, 1)) })
        default:
            return nil
        }
        return item
    }
}

extension BlendMode {
    fileprivate var operation: Int32 {
        switch self {
        case .normal: PictOpOver
        case .multiply: PictOpMultiply
        case .screen: PictOpScreen
        case .overlay: PictOpOverlay
        case .darken: PictOpDarken
        case .lighten: PictOpLighten
        case .colorDodge: PictOpColorDodge
        case .colorBurn: PictOpColorBurn
        case .softLight: PictOpSoftLight
        case .hardLight: PictOpHardLight
        case .difference: PictOpDifference
        case .exclusion: PictOpExclusion
        case .hue: PictOpHSLHue
        case .saturation: PictOpHSLSaturation
        case .color: PictOpHSLColor
        case .luminosity: PictOpHSLLuminosity
        case .sourceAtop: PictOpAtop
        case .destinationOver: PictOpOverReverse
        case .destinationOut: PictOpOutReverse
        case .plusLighter: PictOpAdd
        }
    }
}
