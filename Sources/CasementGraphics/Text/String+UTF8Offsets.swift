extension String {
    /// - Complexity: O(1).
    package func index(utf8 offset: Int) -> Index { utf8.index(startIndex, offsetBy: offset) }

    /// - Complexity: O(1).
    package func utf8Offset(of index: Index) -> Int { utf8.distance(from: startIndex, to: index) }

    /// The text between two offsets, which must not be inside a scalar.
    package subscript(utf8 range: Range<Int>) -> Substring {
        Substring(unicodeScalars[index(utf8: range.lowerBound)..<index(utf8: range.upperBound)])
    }
}
