import CasementX11

/// What the inspector draws over a window.
@MainActor struct Marks {
    private static let frameColor: UInt32 = 0x1A73E8
    private static let modifierColor: UInt32 = 0x1E9E4A
    private static let guideColor: UInt32 = 0xE0218A
    private static let safeAreaColor: UInt32 = 0xF2A100
    private static let flashColor: UInt32 = 0xF03030

    let scale: CGFloat
    let bounds: PixelRect
    private(set) var items: [DrawItem] = []

    init(scale: CGFloat, bounds: PixelRect) { (self.scale, self.bounds) = (scale, bounds) }

    mutating func addSafeArea(_ insets: EdgeInsets) {
        let whole = bounds.points(scale: scale)
        let safe = CGRect(
            x: insets.leading, y: insets.top, width: whole.width - insets.leading - insets.trailing,
            height: whole.height - insets.top - insets.bottom)
        fill(bounds, outside: pixels(safe), with: RGBA(hex: Self.safeAreaColor, alpha: 0.3))
    }

    /// The view's own frame, what its modifiers add round it, and its guides.
    mutating func add(_ view: InspectedView) {
        let (outer, core) = (pixels(view.frame), pixels(view.core.convertToWindow(view.core.bounds)))
        fill(outer, outside: core, with: RGBA(hex: Self.modifierColor, alpha: 0.22))
        add(core, RGBA(hex: Self.frameColor, alpha: 0.18))
        add(outer, RGBA(hex: Self.modifierColor), isOutline: true)
        add(core, RGBA(hex: Self.frameColor), isOutline: true)
        let overhang = PixelRect.nearest(6 * scale)
        for guide in view.outer.guideLines {
            var line = outer.outset(by: overhang)
            let offset = PixelRect.nearest(guide.offset * scale)
            if guide.axis == .vertical {
                (line.minY, line.maxY) = (outer.minY + offset, outer.minY + offset + thickness)
            } else {
                let x = view.outer.isMirrored ? outer.maxX - offset : outer.minX + offset
                (line.minX, line.maxX) = (x, x + thickness)
            }
            add(line, RGBA(hex: Self.guideColor, alpha: 0.8))
        }
    }

    mutating func addFlash(_ area: PixelRect) {
        add(area, RGBA(hex: Self.flashColor, alpha: 0.12))
        add(area, RGBA(hex: Self.flashColor), isOutline: true)
    }

    private var thickness: Int { max(1, PixelRect.nearest(scale)) }

    private func pixels(_ rect: CGRect) -> PixelRect { PixelRect(rounding: rect.origin, rect.size, scale: scale) }

    private mutating func fill(_ area: PixelRect, outside hole: PixelRect, with color: RGBA) {
        area.forEachPiece(outside: hole) { add($0, color) }
    }

    private mutating func add(_ rect: PixelRect, _ color: RGBA, isOutline: Bool = false) {
        let shown = rect.intersection(bounds)
        guard !shown.isEmpty else { return }
        let border = Int32(isOutline ? thickness : 0)
        items.append(DrawItem(frame: rect, bounds: shown, content: .box(color, cornerRadius: 0, border: border)))
    }
}
