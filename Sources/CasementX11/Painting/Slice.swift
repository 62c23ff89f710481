import CasementGraphics

/// A stretch of one axis of a large picture that is copied from a shorter template with the same ends.
struct Slice {
    let range: Range<Int>
    /// From the template to the picture.
    let shift: Int

    /// Visits the patches of `picture`, which like `template` starts at the origin, with their shifts.
    ///
    /// The middle of the template, if it has one, is repeated along the part of `clip` that lies between the corners.
    static func forEachPatch(
        of picture: PixelRect, from template: PixelRect, corner: Int, meeting clip: PixelRect = .everything,
        _ body: (PixelRect, PixelPoint) -> Void
    ) {
        forEach(along: picture.height, from: template.height, corner: corner, within: clip.minY..<clip.maxY) { row in
            forEach(along: picture.width, from: template.width, corner: corner, within: clip.minX..<clip.maxX) {
                let area = PixelRect(
                    minX: $0.range.lowerBound, minY: row.range.lowerBound,
                    maxX: $0.range.upperBound, maxY: row.range.upperBound)
                body(area, PixelPoint(x: $0.shift, y: row.shift))
            }
        }
    }

    private static func forEach(
        along length: Int, from templateLength: Int, corner: Int, within clip: Range<Int>, _ body: (Slice) -> Void
    ) {
        guard length > templateLength else { return body(Slice(range: 0..<length, shift: 0)) }
        body(Slice(range: 0..<corner, shift: 0))
        body(Slice(range: length - corner..<length, shift: length - templateLength))
        let (period, middle) = (templateLength - 2 * corner, (corner..<length - corner).clamped(to: clip))
        guard period > 0 else { return }
        for start in stride(from: middle.lowerBound, to: middle.upperBound, by: period) {
            body(Slice(range: start..<min(start + period, middle.upperBound), shift: start - corner))
        }
    }
}
