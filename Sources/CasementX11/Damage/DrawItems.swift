import CasementGraphics

extension [DrawItem] {
    /// Covers every item.
    var bounds: PixelRect { indices.reduce(.zero) { $0.union(bounds(at: $1)) } }

    // These read one field in place. A subscript copies the whole item and retains its content, in every pass.

    func bounds(at index: Int) -> PixelRect { withUnsafeBufferPointer { $0[index].bounds } }
    func frame(at index: Int) -> PixelRect { withUnsafeBufferPointer { $0[index].frame } }
    func content(at index: Int) -> DrawItem.Content { withUnsafeBufferPointer { $0[index].content } }
}
