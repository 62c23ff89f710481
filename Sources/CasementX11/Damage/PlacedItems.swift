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
    private var first: [Int: Int]
    private var next: [Int?]

    init(_ entries: [PlacedItems.Entry], in range: Range<Int>) {
        first = Dictionary(minimumCapacity: range.count)
        next = Array(repeating: nil, count: range.upperBound)
        for position in range.reversed() {
            next[position] = first.updateValue(position, forKey: entries[position].key)
        }
    }

    /// How far after `start` the key next occurs; `Int.max` if it does not.
    mutating func distance(to key: Int, from start: Int) -> Int {
        var position = first[key]
        while let passed = position, passed < start {
            position = next[passed]
            first[key] = position
        }
        return position.map { $0 - start } ?? .max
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
