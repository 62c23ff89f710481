/// A line that can be dragged along `axis`, from a strip that is wider than it.
struct DragHandle: View {
    private static var stripWidth: CGFloat { 9 }
    private static var keyStep: CGFloat { 10 }

    let axis: Axis
    let isTabStop: Bool
    /// Gets how far the line should go from where it is now.
    let move: (CGFloat) -> Void
    @State private var grip: CGFloat = 0
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    private var forward: CGFloat { axis == .horizontal && direction == .rightToLeft ? -1 : 1 }

    var body: some View {
        let isAcross = axis == .horizontal
        Theme.separator.frame(width: isAcross ? 1 : nil, height: isAcross ? nil : 1)
            .overlay {
                Color.clear.frame(width: isAcross ? Self.stripWidth : nil, height: isAcross ? nil : Self.stripWidth)
                    .contentShape(Rectangle())
                    .pointerStyle(isAcross ? .columnResize : .rowResize)
                    .onPointerDrag { drag in
                        if drag.phase == .began { grip = drag.location[axis] }
                        if drag.phase == .moved { move((drag.location[axis] - grip) * forward) }
                    }
            }
            .focusTarget(
                ring: FocusRing(Rectangle(), outset: 0), isTabStop: isTabStop,
                onKey: { event in
                    let keys: [KeyEquivalent] = isAcross ? [.leftArrow, .rightArrow] : [.upArrow, .downArrow]
                    guard let index = keys.firstIndex(of: event.key) else { return false }
                    move(Self.keyStep * forward * (index == 0 ? -1 : 1))
                    return true
                })
    }
}
