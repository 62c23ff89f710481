import CasementGraphics

extension [DrawItem] {
    /// Covers every item.
    var bounds: PixelRect { indices.reduce(.zero) { $0.union(bounds(at: $1)) } }

    // These read one field in place. A subscript copies the whole item and retains its content, in every pass.

    func bounds(at index: Int) -> PixelRect { withUnsafeBufferPointer { $0[index].bounds } }
    func frame(at index: Int) -> PixelRect { withUnsafeBufferPointer { $0[index].frame } }
    func content(at index: Int) -> DrawItem.Content { withUnsafeBufferPointer { $0[index].content } }
}

extension [DrawItem] {
    var groups: [ObjectIdentifier] {
        var groups: [ObjectIdentifier] = []
        groups.reserveCapacity(count)
        for index in indices {
            if case .group(let group) = content(at: index) { groups.append(ObjectIdentifier(group)) }
        }
        return groups
    }

    /// The same picture, with each group that is not in `kept` replaced by its items.
    func ungrouped(keeping kept: Set<ObjectIdentifier>) -> [DrawItem] {
        var result: [DrawItem] = []
        result.reserveCapacity(count)
        for item in self {
            if case .group(let group) = item.content, !kept.contains(ObjectIdentifier(group)) {
                result += group.items
            } else {
                result.append(item)
            }
        }
        return result
    }
}
