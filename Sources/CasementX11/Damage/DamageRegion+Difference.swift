import CasementGraphics

extension DamageRegion {
    /// Adds every pixel in which two sequences of items may differ.
    ///
    /// Items are paired in order, so outside the damage each pixel lies under equal items in the same order. An item
    /// without a partner is damage; of a pair, only what differs is.
    ///
    /// - Complexity: O(*n*) in the number of items.
    mutating func addDifference(_ old: PlacedItems, _ new: PlacedItems) {
        var (before, after) = (old.entries.indices, new.entries.indices)
        while let left = before.first, let right = after.first, old.entries[left].key == new.entries[right].key {
            addDifference(old.entries[before.removeFirst()], of: old, new.entries[after.removeFirst()], of: new)
        }
        while let left = before.last, let right = after.last, old.entries[left].key == new.entries[right].key {
            addDifference(old.entries[before.removeLast()], of: old, new.entries[after.removeLast()], of: new)
        }
        var (oldIndex, newIndex) = (EntryIndex(old.entries, in: before), EntryIndex(new.entries, in: after))
        while let left = before.first, let right = after.first {
            let (oldKey, newKey) = (old.entries[left].key, new.entries[right].key)
            if oldKey == newKey {
                addDifference(old.entries[before.removeFirst()], of: old, new.entries[after.removeFirst()], of: new)
            } else if newIndex.distance(to: oldKey, from: right) >= oldIndex.distance(to: newKey, from: left) {
                // Of two items out of step, give up the one whose partner is further away.
                add(old.entries[before.removeFirst()].visible)
            } else {
                add(new.entries[after.removeFirst()].visible)
            }
        }
        for position in before { add(old.entries[position].visible) }
        for position in after { add(new.entries[position].visible) }
    }

    private mutating func addDifference(
        _ before: PlacedItems.Entry, of old: PlacedItems, _ after: PlacedItems.Entry, of new: PlacedItems
    ) {
        let common = before.visible.intersection(after.visible)
        if before.visible != after.visible {
            add(before.visible, outside: common)
            add(after.visible, outside: common)
        }
        let (oldFrame, newFrame) = (old.frame(of: before), new.frame(of: after))
        switch (old.items.content(at: before.index), new.items.content(at: after.index)) {
        case (.text(let left, let leftColors), .text(let right, let rightColors)):
            if left !== right || leftColors != rightColors || oldFrame.origin != newFrame.origin { add(common) }
        case (.box(let color, let radius, let border), .box(let newColor, let newRadius, let newBorder)):
            guard (color, radius, border) == (newColor, newRadius, newBorder) else { return add(common) }
            addDifference(ofBoxIn: oldFrame, newFrame, radius: radius, border: border, within: common)
        case (.layer(let left), .layer(let right)):
            addDifference(left, in: oldFrame, right, in: newFrame, within: common)
        case (.path(let left), .path(let right)):
            if left != right || oldFrame.origin != newFrame.origin { add(common) }
        case (let left, let right):
            if left != right || oldFrame != newFrame { add(common) }
        }
    }

    private mutating func addDifference(
        _ old: Layer, in oldFrame: PixelRect, _ new: Layer, in newFrame: PixelRect, within area: PixelRect
    ) {
        if old === new && oldFrame == newFrame { return }
        guard old.effect == new.effect else { return add(area) }
        let isInPlace = oldFrame.origin == newFrame.origin
        let isLocal: Bool
        switch new.effect {
        case .roundedClip(let radius):
            addDifference(ofBoxIn: oldFrame, newFrame, radius: radius, border: 0, within: area)
            isLocal = true
        // A lone item is faded without a group, which rounds differently.
        case .opacity: isLocal = (old.items.count == 1) == (new.items.count == 1)
        case .colorMatrix, .blend: isLocal = true
        case .mask: isLocal = isInPlace
        case .shadow: isLocal = isInPlace && Silhouette(of: new.items).map { $0 == Silhouette(of: old.items) } == true
        case .blur, .transform: isLocal = false
        }
        if isLocal {
            addDifference(
                PlacedItems(old.items, at: oldFrame.origin, within: area),
                PlacedItems(new.items, at: newFrame.origin, within: area))
        } else if !isInPlace || old != new {
            add(area)
        }
    }

    /// A box that moves or grows changes only near those of its edges that have moved.
    private mutating func addDifference(
        ofBoxIn old: PixelRect, _ new: PixelRect, radius: Float, border: Int32, within area: PixelRect
    ) {
        guard old != new else { return }
        let (before, after) = (
            BoxShape(old, radius: radius, border: border), BoxShape(new, radius: radius, border: border)
        )
        guard before.radius == after.radius, before.border == after.border else { return add(area) }
        let reach = max(after.cornerSide, after.border)
        var stable = old.intersection(new)
        if old.minX != new.minX { stable.minX += reach }
        if old.minY != new.minY { stable.minY += reach }
        if old.maxX != new.maxX { stable.maxX -= reach }
        if old.maxY != new.maxY { stable.maxY -= reach }
        add(area, outside: stable)
    }
}
