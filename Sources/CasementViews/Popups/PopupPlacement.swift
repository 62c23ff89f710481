/// Where a popup goes. It takes the other side of its anchor if it does not fit, and always stays on the monitor.
package struct PopupPlacement: Equatable {
    /// In the presenter's coordinates; nil for its whole frame.
    package var anchor: CGRect?
    package var edge: Edge
    /// Along that edge: 0 lines up the leading or top ends, 0.5 the middles and 1 the other ends.
    package var alignment: CGFloat
    package var gap: CGFloat
    package var isAtLeastAsWideAsAnchor: Bool
    package var maximumWidth: CGFloat

    package init(
        anchor: CGRect? = nil, edge: Edge = .bottom, alignment: CGFloat = 0, gap: CGFloat = 0,
        isAtLeastAsWideAsAnchor: Bool = false, maximumWidth: CGFloat = .infinity
    ) {
        self.anchor = anchor
        self.edge = edge
        self.alignment = alignment
        self.gap = gap
        self.isAtLeastAsWideAsAnchor = isAtLeastAsWideAsAnchor
        self.maximumWidth = maximumWidth
    }

    /// With a corner at a point of the presenter, as a context menu has.
    package static func at(_ point: CGPoint) -> PopupPlacement {
        PopupPlacement(anchor: CGRect(origin: point, size: .zero), gap: 1)
    }

    /// The frame for content of the `ideal` size. All three rectangles share one coordinate space.
    func frame(for ideal: CGSize, beside anchor: CGRect, in room: CGRect, isMirrored: Bool) -> CGRect {
        let (axis, cross) = (edge.axis, edge.axis.cross)
        var size = CGSize(width: min(ideal.width, room.width), height: min(ideal.height, room.height))
        let (start, end) = (anchor.origin[axis] - gap, anchor.origin[axis] + anchor.size[axis] + gap)
        let (before, after) = (start - room.origin[axis], room.origin[axis] + room.size[axis] - end)
        var goesBefore = edge.isStart != (isMirrored && axis == .horizontal)
        if size[axis] > (goesBefore ? before : after) { goesBefore = before > after }
        // A list is cut short to leave its button in sight. Anything else slides over its anchor.
        if axis == .vertical, anchor.height > 0, max(before, after) > room.height / 4 {
            size.height = min(size.height, goesBefore ? before : after)
        }
        let share = isMirrored && cross == .horizontal ? 1 - alignment : alignment
        var origin = CGPoint(
            axis, main: goesBefore ? start - size[axis] : end,
            cross: anchor.origin[cross] + (anchor.size[cross] - size[cross]) * share)
        for axis in Axis.allCases {
            origin[axis] = origin[axis].clamped(room.origin[axis], room.origin[axis] + room.size[axis] - size[axis])
        }
        return CGRect(origin: origin, size: size)
    }
}
