import CasementGraphics

/// The least work that turns the picture of one display list into that of the next: first moves, then painting.
struct FramePlan {
    /// Fills `area` with the pixels that were `shift` before it.
    struct Move {
        var area: PixelRect
        var shift: PixelPoint
    }

    /// Each move cuts the rest of the window into more pieces to compare.
    private static let moveLimit: Int = 4

    private(set) var moves: [Move] = []
    private(set) var damage: DamageRegion = DamageRegion()

    /// - Parameter kept: The part of `bounds` in which the old picture survives.
    init(from old: DisplayList?, to new: DisplayList, kept: PixelRect, bounds: PixelRect) {
        guard let old, old.background == new.background else {
            damage.add(bounds)
            return
        }
        damage.add(bounds, outside: kept)
        let (before, after) = Self.comparableItems(old.items, new.items)
        var unmoved = [kept]
        var viewports: [PixelRect] = []
        for scroll in new.scrolls where moves.count < Self.moveLimit {
            let viewport = scroll.viewport.intersection(kept)
            guard !viewports.contains(where: viewport.intersects),
                let area = planMove(of: viewport, by: scroll.shift, from: before, to: after)
            else { continue }
            viewports.append(viewport)
            var rest: [PixelRect] = []
            for piece in unmoved { piece.forEachPiece(outside: area) { rest.append($0) } }
            unmoved = rest
        }
        for area in unmoved {
            damage.addDifference(PlacedItems(before, within: area), PlacedItems(after, within: area))
        }
    }

    /// A group that both lists have is compared as one item. Any other is compared item by item.
    private static func comparableItems(_ old: [DrawItem], _ new: [DrawItem]) -> ([DrawItem], [DrawItem]) {
        let (before, after) = (old.groups, new.groups)
        if before == after { return (old, new) }
        let (oldGroups, newGroups) = (Set(before), Set(after))
        return (
            oldGroups.isSubset(of: newGroups) ? old : old.ungrouped(keeping: newGroups),
            newGroups.isSubset(of: oldGroups) ? new : new.ungrouped(keeping: oldGroups)
        )
    }

    /// A hint is never trusted: the old list is shifted and compared, and whatever did not move with it is damage.
    ///
    /// - Returns: The area that the move fills, or nil if it would save nothing.
    private mutating func planMove(
        of viewport: PixelRect, by shift: PixelPoint, from old: [DrawItem], to new: [DrawItem]
    ) -> PixelRect? {
        guard !viewport.isEmpty, shift != .zero, shift.x.magnitude < viewport.width, shift.y.magnitude < viewport.height
        else { return nil }
        let area = viewport.intersection(viewport.offset(by: shift))
        var leftover = DamageRegion()
        leftover.addDifference(PlacedItems(old, at: shift, within: area), PlacedItems(new, within: area))
        guard leftover.pixelCount < area.pixelCount else { return nil }
        moves.append(Move(area: area, shift: shift))
        for rect in leftover.rects { damage.add(rect) }
        return area
    }
}
