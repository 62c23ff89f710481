/// The views that a loop's rows were last given. They lie side by side, so finding the changed rows touches no others.
final class RowViews<Content> {
    let start: UnsafeMutablePointer<Content>
    private let count: Int

    init(count: Int, make: (_ position: Int) -> Content) {
        (start, self.count) = (.allocate(capacity: count), count)
        for position in 0..<count { (start + position).initialize(to: make(position)) }
    }

    deinit { start.deinitialize(count: count).deallocate() }
}
