import CasementGraphics

/// A shaped block at its place in the document. It translates between the block's own numbers and the document's.
struct PlacedBlock {
    let index: Int
    /// Without the line break.
    let range: Range<Int>
    let shaped: ShapedBlock
    let origin: PixelPoint

    var carets: CaretMap { shaped.carets }

    func local(_ offset: Int) -> Int {
        min(max(offset, range.lowerBound), range.upperBound) - range.lowerBound + shaped.markLength
    }

    func local(_ position: TextPosition) -> TextPosition { TextPosition(local(position.offset), position.affinity) }

    func local(_ point: PixelPoint) -> PixelPoint { PixelPoint(x: point.x - origin.x, y: point.y - origin.y) }

    func global(_ offset: Int) -> Int { max(offset - shaped.markLength, 0) + range.lowerBound }

    func global(_ position: TextPosition) -> TextPosition {
        let offset = global(position.offset)
        return TextPosition(offset, offset == range.lowerBound ? .downstream : position.affinity)
    }

    func global(_ rect: PixelRect) -> PixelRect { rect.offsetBy(dx: origin.x, dy: origin.y) }
}
