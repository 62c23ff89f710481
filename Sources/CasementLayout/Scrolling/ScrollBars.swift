/// How a scroll view's bars look. They lie over the content and take no room, so they never change the layout.
package struct ScrollBars: Equatable {
    /// The strip that takes clicks.
    fileprivate static var trackWidth: CGFloat { 12 }
    fileprivate static var margin: CGFloat { 3 }
    fileprivate static var shortestThumb: CGFloat { 28 }

    package var axes: Axis.Set = [.horizontal, .vertical]
    package var color: RGBA = .black
    /// Whether the vertical bar is at the edge of what the enclosing scroll view shows.
    package var staysInSight: Bool = false
    /// The bar that the pointer is over or is dragging.
    package var active: Axis?

    package init() {}
}

extension ScrollNode {
    /// The bar at `point`, in this node's coordinates.
    package func bar(at point: CGPoint) -> Axis? {
        Axis.allCases.first { axis in track(along: axis).map { Bounds($0).contains(point) } == true }
    }

    /// Where the thumb lies along its bar, in this node's coordinates.
    package func thumb(along axis: Axis) -> ClosedRange<CGFloat> {
        let (start, travel, length) = course(along: axis)
        let fraction = maximumOffset[axis] > 0 ? offset[axis] / maximumOffset[axis] : 0
        let position = start + travel * (runsBackwards(axis) ? 1 - fraction : fraction)
        return position...position + length
    }

    /// Scrolls so that the thumb starts at `position`.
    package func moveThumb(along axis: Axis, to position: CGFloat) {
        let (start, travel, _) = course(along: axis)
        guard travel > 0 else { return }
        let fraction = runsBackwards(axis) ? 1 - (position - start) / travel : (position - start) / travel
        // At either end the aim is the end itself, wherever a lazy child turns out to put it.
        scroll(along: axis, to: fraction >= 1 ? .infinity : fraction <= 0 ? -.infinity : fraction * maximumOffset[axis])
    }

    func drawBars(in recorder: inout Recorder, at origin: CGPoint) {
        for axis in Axis.allCases {
            guard let track = track(along: axis) else { continue }
            let (thumb, isActive) = (thumb(along: axis), bars.active == axis)
            let width: CGFloat = isActive ? 8 : 6
            let corner = CGPoint(
                axis, main: thumb.lowerBound, cross: track.origin[axis.cross] + (ScrollBars.trackWidth - width) / 2)
            let size = CGSize(axis, main: thumb.upperBound - thumb.lowerBound, cross: width)
            if isActive {
                recorder.addBox(
                    recorder.pixels(of: track.offsetBy(dx: origin.x, dy: origin.y)), color: bars.color.opacity(0.06))
            }
            recorder.addBox(
                recorder.pixels(of: CGRect(origin: corner.adding(origin), size: size)),
                color: bars.color.opacity(isActive ? 0.55 : 0.32), cornerRadius: .infinity)
        }
    }

    private func runsBackwards(_ axis: Axis) -> Bool { isMirrored && axis == .horizontal }
    private func showsBar(along axis: Axis) -> Bool { bars.axes.includes(axis) && maximumOffset[axis] > 0 }

    private var sidesInSight: (left: CGFloat, right: CGFloat) {
        guard let outer = lineage.dropFirst().first(where: { $0 is ScrollNode }) else { return (0, size.width) }
        let left = -origin(in: outer).x
        return (max(0, left), min(size.width, left + outer.size.width))
    }

    /// Nil if the bar is not shown. Where both are, they leave the corner free.
    private func track(along axis: Axis) -> CGRect? {
        guard showsBar(along: axis) else { return nil }
        let corner = showsBar(along: axis.cross) ? ScrollBars.trackWidth : 0
        let (start, end) = axis == .vertical && bars.staysInSight ? sidesInSight : (0, size[axis.cross])
        let across = runsBackwards(axis.cross) ? start : end - ScrollBars.trackWidth
        return CGRect(
            origin: CGPoint(axis, main: runsBackwards(axis) ? corner : 0, cross: across),
            size: CGSize(axis, main: max(0, size[axis] - corner), cross: ScrollBars.trackWidth))
    }

    private func course(along axis: Axis) -> (start: CGFloat, travel: CGFloat, thumbLength: CGFloat) {
        guard let track = track(along: axis), track.size[axis] < .infinity, size[axis] > 0 else { return (0, 0, 0) }
        let room = max(0, track.size[axis] - 2 * ScrollBars.margin)
        let length = min(room, max(ScrollBars.shortestThumb, room * size[axis] / (size[axis] + maximumOffset[axis])))
        return (track.origin[axis] + ScrollBars.margin, room - length, length)
    }
}
