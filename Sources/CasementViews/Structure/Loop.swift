/// What a `ForEach` was given.
@usableFromInline final class Loop<Data: RandomAccessCollection, ID: Hashable, Content> {
    /// Counting a reference to each row would fetch it from memory.
    @usableFromInline typealias Rows = UnsafeBufferPointer<Unmanaged<_Element>>

    @usableFromInline let data: Data
    @usableFromInline let id: KeyPath<Data.Element, ID>
    @usableFromInline let content: (Data.Element) -> Content
    /// These are compiled where the types are known. They capture nothing, so they cost nothing to make.
    @usableFromInline let makeRow: (Loop, _ offset: Int) -> Content
    @usableFromInline let remakeRows: (Loop, UnsafeMutablePointer<Content>, Rows) -> [Int]
    @usableFromInline let findID: (Loop, _ offset: Int) -> ID

    @inlinable @inline(__always)
    init(data: Data, id: KeyPath<Data.Element, ID>, content: @escaping (Data.Element) -> Content) {
        self.data = data
        self.id = id
        self.content = content
        makeRow = { $0.content($0.element(at: $1)) }
        remakeRows = { $0.remake($1, of: $2) }
        findID = { $0.element(at: $1)[keyPath: $0.id] }
    }

    /// Replaces the views of all the rows, and returns the offsets of those that have changed.
    @inlinable @inline(__always) func remake(_ views: UnsafeMutablePointer<Content>, of rows: Rows) -> [Int] {
        var changed: [Int] = []
        for (offset, index) in zip(rows.indices, data.indices) {
            RunningBody.running = rows[offset]
            var view = content(data[index])
            guard !hasSameBytes(&view, as: views + offset) else { continue }
            views[offset] = view
            changed.append(offset)
        }
        return changed
    }

    @inlinable @inline(__always) func element(at offset: Int) -> Data.Element {
        data[data.index(data.startIndex, offsetBy: offset)]
    }

    /// - Complexity: O(n), but O(1) for a range of integers that are their own identities.
    func offset(of wanted: ID) -> Int? {
        if let range = data as? Range<Int>, id == \Int.self, let number = wanted as? Int {
            return range.contains(number) ? number - range.lowerBound : nil
        }
        return offset { $0[keyPath: id] == wanted }
    }

    func offset(where isWanted: (Data.Element) -> Bool) -> Int? {
        data.firstIndex(where: isWanted).map { data.distance(from: data.startIndex, to: $0) }
    }
}
