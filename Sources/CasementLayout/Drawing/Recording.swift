/// What a container last recorded, kept until something in it changes.
///
/// The second time that a container is recorded unchanged, its items become one group. From then on a frame costs it
/// O(1), both to record and to compare. Views that are scrolling or resizing never get that far, and pay for no group.
final class Recording {
    /// Fewer items cost less to record again than to keep.
    static var leastItemCount: Int { 8 }

    private let origin: CGPoint
    private let clip: PixelRect
    private let scale: CGFloat
    fileprivate let readsSafeArea: Bool
    @exclusivity(unchecked) var group: ItemGroup?

    init(at origin: CGPoint, in recorder: borrowing Recorder, readsSafeArea: Bool) {
        self.readsSafeArea = readsSafeArea
        (self.origin, clip, scale) = (origin, recorder.clip, recorder.scale)
    }

    func holds(at origin: CGPoint, in recorder: borrowing Recorder) -> Bool {
        origin == self.origin && recorder.clip == clip && recorder.scale == scale
    }
}

extension ContainerNode {
    /// Records the children, or adds the group that they made last time.
    final func recordChildren(in recorder: inout Recorder, at origin: CGPoint) {
        // How far a background reaches over a safe area can change while nothing in the container does.
        let isUnchanged =
            recorder.mayReuse && recording?.holds(at: origin, in: recorder) == true
            && !(recording?.readsSafeArea == true && hasSafeArea())
        if isUnchanged, let group = recording?.group { return recorder.add(group) }
        let (start, groupCount, safeAreaReads) = (recorder.items.count, recorder.groupCount, recorder.safeAreaReads)
        forEachChild { $0.record(in: &recorder, parentOrigin: origin) }
        guard recorder.mayReuse, recorder.groupCount == groupCount,
            recorder.items.count - start >= Recording.leastItemCount
        else {
            recording = nil
            return
        }
        if isUnchanged {
            recording?.group = recorder.groupItems(from: start)
        } else {
            recording = Recording(at: origin, in: recorder, readsSafeArea: recorder.safeAreaReads > safeAreaReads)
        }
    }
}
