/// Views side by side, with lines between them that the user can drag.
public struct HSplitView<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { Members(of: content) { SplitPanes(axis: .horizontal, panes: $0) } }
}

/// Views above one another, with lines between them that the user can drag.
public struct VSplitView<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { Members(of: content) { SplitPanes(axis: .vertical, panes: $0) } }
}

/// A pane stays within its own minimum and maximum size, and within any `PaneLength` that it has as a trait.
struct SplitPanes: View {
    let axis: Axis
    let panes: [Member]
    var handlesAreTabStops: Bool = true
    @State private var dragged: [Member.ID: CGFloat] = [:]
    @Owned({ _ in Box<[CGFloat]>([]) }) private var placedLengths: Box<[CGFloat]>

    var body: some View {
        let wishes = panes.map { pane in
            var wish = pane.trait(PaneLength.self) ?? PaneLength()
            wish.ideal = pane.id == panes.last?.id ? nil : dragged[pane.id] ?? wish.ideal
            return wish
        }
        SplitLayout(axis: axis, wishes: wishes, placedLengths: placedLengths) {
            ForEach(Array(panes.enumerated()), id: \.element.id) { index, pane in
                if index > 0 {
                    DragHandle(axis: axis, isTabStop: handlesAreTabStops) { resize(pane: index - 1, by: $0) }.zIndex(1)
                }
                pane.clipped()
            }
        }
    }

    private func resize(pane index: Int, by distance: CGFloat) {
        for (pane, length) in zip(panes, placedLengths.value).prefix(index + 1) {
            dragged[pane.id] = pane.id == panes[index].id ? length + distance : length
        }
    }
}

/// Its subviews are panes and handles in turn.
private struct SplitLayout: Layout {
    let axis: Axis
    let wishes: [PaneLength]
    nonisolated(unsafe) let placedLengths: Box<[CGFloat]>

    private func proposal(_ length: CGFloat?, _ breadth: CGFloat?) -> ProposedViewSize {
        ProposedViewSize(axis, main: length, cross: breadth)
    }

    private func lengths(of subviews: Subviews, in offered: ProposedViewSize) -> [CGFloat] {
        let panes = zip(wishes, stride(from: 0, to: subviews.count, by: 2)).map { wish, index in
            func length(_ offer: CGFloat?) -> CGFloat {
                subviews[index].sizeThatFits(proposal(offer, offered[axis.cross]))[axis]
            }
            return PaneLength(
                least: max(wish.least, length(0)), ideal: wish.ideal ?? (offered[axis] == nil ? length(nil) : nil),
                most: min(wish.most, length(.infinity)))
        }
        guard let room = offered[axis] else { return panes.map { $0.clamping($0.ideal ?? 0) } }
        return room.isFinite ? PaneLength.share(room - CGFloat(panes.count - 1), among: panes) : panes.map(\.most)
    }

    func sizeThatFits(proposal offered: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let lengths = lengths(of: subviews, in: offered)
        let breadths = lengths.enumerated().map {
            subviews[$0 * 2].sizeThatFits(proposal($1, offered[axis.cross]))[axis.cross]
        }
        return CGSize(axis, main: lengths.reduce(CGFloat(max(0, lengths.count - 1)), +), cross: breadths.reduce(0, max))
    }

    func placeSubviews(in bounds: CGRect, proposal offered: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        placedLengths.value = lengths(of: subviews, in: ProposedViewSize(bounds.size))
        var position = bounds.origin[axis]
        for (index, subview) in subviews.enumerated() {
            let length = index.isMultiple(of: 2) ? placedLengths.value[index / 2] : 1
            let middle = CGPoint(
                axis, main: position + length / 2, cross: bounds.origin[axis.cross] + bounds.size[axis.cross] / 2)
            subview.place(at: middle, anchor: .center, proposal: proposal(length, bounds.size[axis.cross]))
            position += length
        }
    }
}
