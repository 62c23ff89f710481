import CasementGraphics

/// A length divided into consecutive parts, of which there is always at least one.
///
/// Resizing a part would move every later one. That move is instead owed from one index on, and paid only over the
/// distance to the next change, so that a run of nearby changes costs O(1) each.
struct Partition {
    /// Where each part starts, and where the last ends.
    private var edges: [Int] = [0, 0]
    private var firstOwing: Int = 0
    private var owed: Int = 0

    var count: Int { edges.count - 1 }
    var total: Int { edge(count) }

    subscript(index: Int) -> Range<Int> { edge(index)..<edge(index + 1) }

    /// The part that holds `value`, or the nearest.
    ///
    /// - Complexity: O(log *n*).
    func index(at value: Int) -> Int { (0..<count).lastOfPrefix { edge($0) <= value } }

    mutating func resize(_ index: Int, to length: Int) {
        if self[index].count != length { replace(index..<index + 1, with: CollectionOfOne(length)) }
    }

    mutating func replace(_ indices: Range<Int>, with lengths: some Collection<Int>) {
        moveDebt(to: indices.upperBound + 1)
        var end = edges[indices.lowerBound]
        let ends = lengths.map { length in
            end += length
            return end
        }
        owed += end - edges[indices.upperBound]
        edges.replaceSubrange(indices.lowerBound + 1..<firstOwing, with: ends)
        firstOwing += ends.count - indices.count
    }

    private func edge(_ index: Int) -> Int { edges[index] + (index >= firstOwing ? owed : 0) }

    private mutating func moveDebt(to index: Int) {
        let change = index > firstOwing ? owed : -owed
        for passed in min(index, firstOwing)..<max(index, firstOwing) { edges[passed] += change }
        firstOwing = index
    }
}
