import CasementGraphics

/// The pixels of one part of a path. A plain colour is not among them, so changing that rasterises nothing.
struct PathTile: Hashable {
    let drawing: PathDrawing
    let area: PixelRect

    var byteCount: Int { drawing.path.elements.count * MemoryLayout<Path.Element>.stride }

    var gradient: GradientPaint? {
        if case .gradient(let gradient) = drawing.paint { gradient } else { nil }
    }

    static func == (left: PathTile, right: PathTile) -> Bool {
        let (first, second) = (left.drawing, right.drawing)
        return left.area == right.area
            && (first === second
                || (first.transform == second.transform && first.style == second.style
                    && left.gradient == right.gradient && first.path == second.path))
    }

    /// Takes a few of the path's points, so that a long path is found as fast as a short one.
    func hash(into hasher: inout Hasher) {
        hasher.combine(area)
        hasher.combine(drawing.transform)
        hasher.combine(gradient)
        if case .stroke(let stroke) = drawing.style { hasher.combine(stroke) }
        let elements = drawing.path.elements
        hasher.combine(elements.count)
        for index in stride(from: elements.count - 1, through: 0, by: -(elements.count / 6 + 1)) {
            switch elements[index] {
            case .move(let end), .line(let end), .quadCurve(let end, _), .curve(let end, _, _):
                hasher.combine(end.x + 1021 * end.y)
            case .closeSubpath: break
            }
        }
    }
}

extension Painter {
    /// A path of up to this size is rasterised whole, since each tile has to go through all of it.
    private static let wholePathSide: Int = 2048
    private static let pathTileSide: Int = 512

    func draw(_ drawing: PathDrawing, on canvas: Canvas) {
        guard drawing.transform.isUsable else { return }
        let ink = drawing.ink
        let side = max(ink.width, ink.height) <= Self.wholePathSide ? Self.wholePathSide : Self.pathTileSide
        ink.forEachTile(side: side, meeting: canvas.clip) { area in
            let tile = PathTile(drawing: drawing, area: area)
            let surface = paths.surface(for: tile, keyBytes: tile.byteCount) { tile.rasterize(on: server) }
            let pixels = Canvas(surface, at: area.origin)
            switch drawing.paint {
            case .color(let color): canvas.draw(solid(color), through: pixels)
            case .gradient: canvas.draw(pixels)
            }
        }
    }
}
