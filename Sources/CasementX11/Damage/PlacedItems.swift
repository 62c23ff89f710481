import CasementGraphics

/// The items of a list or layer that show in one area, in window coordinates.
struct PlacedItems {
    struct Entry {
        /// In `items`.
        var index: Int
        var visible: PixelRect
        /// Items with the same key are worth comparing: they are of one kind and start at the same pixel.
        var key: Int
    }

    let items: [DrawItem]
    private(set) var entries: [Entry] = []
    private let origin: PixelPoint

    init(_ items: [DrawItem], at origin: PixelPoint = .zero, within area: PixelRect) {
        self.items = items
        self.origin = origin
        entries.reserveCapacity(items.count)
        for index in items.indices {
            let visible = items.bounds(at: index).offset(by: origin).intersection(area)
            guard !visible.isEmpty else { continue }
            let kind = items.withUnsafeBufferPointer { $0[index].content.kind }
            entries.append(Entry(index: index, visible: visible, key: (visible.minY << 16 | visible.minX) << 3 | kind))
        }
    }

    func frame(of entry: Entry) -> PixelRect { items.frame(at: entry.index).offset(by: origin) }
}

/// Finds the next entry with a given key in constant time, for a reader that only moves forwards.
struct EntryIndex {
    private let entries: [PlacedItems.Entry]
    /// Chains of positions, in order, for each hash. A dictionary's hashing would cost more than the comparing.
    private var first: [Int]
    private var next: [Int]

    init(_ entries: [PlacedItems.Entry], in range: Range<Int>) {
        self.entries = entries
        first = Array(repeating: .max, count: 2 * range.count + 1)
        next = Array(repeating: .max, count: range.upperBound)
        for position in range.reversed() {
            next[position] = exchange(&first[chain(of: entries[position].key)], with: position)
        }
    }

    private func chain(of key: Int) -> Int {
        Int((UInt(bitPattern: key) &* 0x9E37_79B9_7F4A_7C15).multipliedFullWidth(by: UInt(first.count)).high)
    }

    /// How far after `start` the key next occurs; `Int.max` if it does not.
    mutating func distance(to key: Int, from start: Int) -> Int {
        let chain = chain(of: key)
        while first[chain] < start { first[chain] = next[first[chain]] }
        var position = first[chain]
        while position != .max, entries[position].key != key { position = next[position] }
        return position == .max ? .max : position - start
    }
}

extension DrawItem.Content {
    fileprivate var kind: Int {
        switch self {
        case .box(_, _, let border): border > 0 ? 1 : 0
        case .path: 2
        case .text: 3
        case .image: 4
        case .layer: 5
        case .group: 6
        }
    }
}
