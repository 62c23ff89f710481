/// Finds the rows of a list, including those that do not show.
@MainActor struct ListRows {
    /// Names a row through changes of the data.
    struct Key: Hashable {
        let value: AnyHashable
        /// Whether `value` is what selecting the row selects.
        let isSelectable: Bool
    }

    /// A row, and where it was last seen.
    struct Place {
        let key: Key
        let position: Int
    }

    let index: MemberIndex
    let selection: ListSelection?

    /// Nil for a header, a footer or a divider.
    func key(of member: Member) -> Key? {
        guard member.banner == nil, !member.isDivider else { return nil }
        guard member.trait(SelectionDisabled.self)?.isDisabled != true, let value = selection?.value(member) else {
            return Key(value: member.id, isSelectable: false)
        }
        return Key(value: value, isSelectable: true)
    }

    func place(of member: Member) -> Place? {
        key(of: member).flatMap { key in index.position(of: member).map { Place(key: key, position: $0) } }
    }

    func member(at place: Place) -> Member? { index.members(at: place.position).first { key(of: $0) == place.key } }

    /// Where a row is now.
    func find(_ place: Place) -> Place? { member(at: place) == nil ? first { $0 == place.key } : place }

    /// - Complexity: O(n).
    func first(where matches: (Key) -> Bool) -> Place? {
        var found: Place?
        visit(0..<index.count) { place in
            if matches(place.key) { found = place }
            return found == nil
        }
        return found
    }

    /// The rows from one to the other, in either order, with both.
    func places(from start: Place, to end: Place) -> [Place] {
        var places: [Place] = []
        visit(min(start.position, end.position)..<max(start.position, end.position) + 1) {
            places.append($0)
            return true
        }
        // A position may hold several rows.
        let ends = [start, end].compactMap { end in places.firstIndex { $0.key == end.key } }
        return ends.min().flatMap { first in ends.max().map { Array(places[first...$0]) } } ?? []
    }

    /// The row that is `steps` after `start`, or the last that there is that way. Nil starts outside the list.
    func place(_ steps: Int, from start: Place?) -> Place? {
        var found = start
        var remaining = abs(steps)
        var isPastStart = start == nil
        var position = start?.position ?? (steps > 0 ? 0 : index.count - 1)
        while remaining > 0, (0..<index.count).contains(position) {
            let keys = index.members(at: position).compactMap(key)
            for key in steps > 0 ? keys : keys.reversed() where remaining > 0 {
                if isPastStart, key.isSelectable || selection == nil {
                    found = Place(key: key, position: position)
                    remaining -= 1
                }
                if key == start?.key { isPastStart = true }
            }
            position += steps.signum()
            isPastStart = true
        }
        return found
    }

    /// Goes on while `body` returns true. Rows that are selected by their identity are not built.
    func visit(_ positions: Range<Int>, _ body: (Place) -> Bool) {
        var position = positions.lowerBound
        while position < positions.upperBound {
            let members = index.members(at: position)
            for key in members.compactMap(key) where !body(Place(key: key, position: position)) { return }
            position += 1
            guard let selection, let member = members.first, member.trait(Tag.self) == nil,
                member.trait(SelectionDisabled.self) == nil, let ids = index.rowIDs(after: member)
            else { continue }
            for id in ids.prefix(positions.upperBound - position) {
                guard let value = selection.convert(id) else { break }
                guard body(Place(key: Key(value: value, isSelectable: true), position: position)) else { return }
                position += 1
            }
        }
    }
}
