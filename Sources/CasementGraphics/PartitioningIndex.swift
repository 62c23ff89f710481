extension RandomAccessCollection {
    /// The first index whose element passes a test that, along the collection, first fails and then holds.
    ///
    /// - Complexity: O(log n).
    @inlinable package func partitioningIndex(where isPast: (Element) -> Bool) -> Index {
        var (low, length) = (startIndex, count)
        while length > 0 {
            let middle = index(low, offsetBy: length / 2)
            if isPast(self[middle]) { length /= 2 } else { (low, length) = (index(after: middle), (length - 1) / 2) }
        }
        return low
    }
}

extension Range<Int> {
    /// The last of the leading elements that satisfy `predicate`, or else the lower bound.
    @inlinable package func lastOfPrefix(where predicate: (Int) -> Bool) -> Int {
        isEmpty ? lowerBound : (lowerBound + 1..<upperBound).partitioningIndex { !predicate($0) } - 1
    }
}
