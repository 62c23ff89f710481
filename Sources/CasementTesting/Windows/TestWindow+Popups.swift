/// The window stands at the top left of a monitor of 1600 × 1000 points, or of its own size if that is larger.
extension TestWindow {
    /// The frames of the open menus, popovers and tooltips, back to front, in the window's points.
    public var popupFrames: [CGRect] {
        refresh()
        return host.surface.popups.open.map { $0.frame.points(scale: host.surface.traits.scale) }
    }

    /// The window's own, and then those of its popups.
    var surfaces: [Surface] { [host.surface] + host.surface.popups.open.map(\.surface) }

    func surface(of node: LayoutNode) -> Surface { surfaces.first { $0.root === node.root } ?? host.surface }

    /// The window with its popups over it. Where they pass its edge, the picture grows and is otherwise grey.
    func picture() -> Bitmap {
        let window = host.window.snapshot()
        guard !host.popups.shown.isEmpty else { return window }
        let layers =
            [(PixelPoint.zero, window)] + host.popups.shown.map { ($0.popup.frame.origin, $0.window.snapshot()) }
        let width = layers.map { $0.x + $1.width }.reduce(0, max)
        let height = layers.map { $0.y + $1.height }.reduce(0, max)
        var pixels = [UInt32](repeating: 0xFF80_8080, count: width * height)
        for (origin, layer) in layers {
            for row in 0..<layer.height {
                let start = (origin.y + row) * width + origin.x
                pixels[start..<start + layer.width] = layer.pixels[row * layer.width..<(row + 1) * layer.width]
            }
        }
        return Bitmap(width: width, height: height, pixels: pixels)
    }
}
