/// Hands a window's pointer events to the views under the pointer. Points are the window's.
@MainActor final class PointerRouter {
    /// A scroll bar's thumb, held at `grip` from its start.
    private struct ThumbDrag {
        let scroll: ScrollNode
        let axis: Axis
        let grip: CGFloat
    }

    var multiClickInterval: Double = 0.4
    private(set) var shape: PointerShape = .arrow
    private let root: RootNode
    private let clock: FrameClock
    private var location: CGPoint?
    /// That of the press in progress, or of the last one.
    private var arena: GestureArena?
    private var thumbDrag: ThumbDrag?
    /// What the press in progress began on.
    private weak var pressed: LayoutNode?
    private var hovered: [(hook: HoverHook, node: LayoutNode)] = []
    private weak var hoveredScroll: ScrollNode?

    init(root: RootNode, clock: FrameClock) {
        self.root = root
        self.clock = clock
    }

    var isPressed: Bool { arena?.press.isReleased == false }
    var isDraggingThumb: Bool { thumbDrag != nil }

    /// Innermost first.
    var nodesUnderPointer: [LayoutNode] {
        location.flatMap { root.hitTest($0, for: .press) }.map { Array($0.lineage) } ?? []
    }

    func move(to point: CGPoint?) {
        guard point != location else { return }
        location = point
        guard let point else { return }
        if let drag = thumbDrag {
            drag.scroll.moveThumb(along: drag.axis, to: drag.scroll.convertFromWindow(point)[drag.axis] - drag.grip)
        } else if isPressed {
            arena?.move(to: point)
        }
    }

    func press(_ button: PointerButton, at point: CGPoint, modifiers: EventModifiers) {
        move(to: point)
        guard button != .primary else { return beginGestures(at: point, modifiers: modifiers) }
        for node in nodesUnderPointer {
            guard let handler = node.marker(ButtonHandler.self)?.enabledValue, handler.button == button else {
                continue
            }
            return handler.action(node.convertFromWindow(point))
        }
    }

    /// Gives up the press in progress, whose release will go elsewhere.
    func cancelPress() {
        thumbDrag = nil
        if isPressed { arena.take()?.cancel() }
    }

    private func beginGestures(at point: CGPoint, modifiers: EventModifiers) {
        let last = arena?.press
        let isRepeat = last.map {
            clock.now < $0.multiClickDeadline ?? -.infinity && $0.start.distance(to: point) < Theme.clickSlop
        }
        if isRepeat != true, last?.isReleased == true { arena?.stopWaitingForClicks() }
        arena.take()?.cancel()
        let hit = root.hitTest(point, for: .press)
        if let scroll = hit as? ScrollNode, let axis = scroll.bar(at: scroll.convertFromWindow(point)) {
            return grabThumb(of: scroll, along: axis, at: scroll.convertFromWindow(point)[axis])
        }
        let press = _Press(
            start: point, location: point, startTime: clock.now, now: clock.now, date: clock.date,
            clickCount: isRepeat == true ? (last?.clickCount ?? 0) + 1 : 1, modifiers: modifiers)
        pressed = hit
        arena = GestureArena(press, on: hit, clock: clock)
        arena?.advance()
    }

    func release(at point: CGPoint) {
        move(to: point)
        thumbDrag = nil
        guard isPressed else { return }
        let link = link(in: pressed, at: point)
        if let link, link == arena.flatMap({ self.link(in: pressed, at: $0.press.start) }) {
            cancelPress()
            pressed?.originalElement?.environment.openURL(link)
        } else {
            arena?.release(multiClickInterval: multiClickInterval)
        }
    }

    private func link(in node: LayoutNode?, at point: CGPoint) -> URL? {
        guard let text = node as? TextNode, let link = text.link(at: text.convertFromWindow(point)) else { return nil }
        return text.originalElement?.isResponsive == true ? link : nil
    }

    /// A press beside the thumb brings the thumb's middle there, as in GTK.
    private func grabThumb(of scroll: ScrollNode, along axis: Axis, at position: CGFloat) {
        let thumb = scroll.thumb(along: axis)
        let grip = thumb.contains(position) ? position - thumb.lowerBound : (thumb.upperBound - thumb.lowerBound) / 2
        if !thumb.contains(position) { scroll.moveThumb(along: axis, to: position - grip) }
        thumbDrag = ThumbDrag(scroll: scroll, axis: axis, grip: grip)
    }

    /// On each axis, the innermost scroll view that can still move that way takes it.
    func scroll(by notches: CGVector, at point: CGPoint, modifiers: EventModifiers) {
        move(to: point)
        let scrolls = (root.hitTest(point, for: .press)?.lineage.compactMap { $0 as? ScrollNode } ?? []).filter(
            \.isEnabled)
        var distance = CGPoint(x: notches.dx * Theme.wheelStep, y: notches.dy * Theme.wheelStep)
        // Most mice have one wheel: Shift turns it sideways, and so does having nothing else to scroll.
        let isSideways =
            distance.x == 0 && (modifiers.contains(.shift) || !scrolls.contains { $0.axes.contains(.vertical) })
        if isSideways { distance = CGPoint(x: distance.y, y: 0) }
        for axis in Axis.allCases {
            func step(_ scroll: ScrollNode) -> CGFloat {
                axis == .horizontal && scroll.isMirrored && !isSideways ? -distance.x : distance[axis]
            }
            if let scroll = scrolls.first(where: { $0.canScroll(along: axis, by: step($0)) }) {
                scroll.scroll(along: axis, by: step(scroll))
            }
        }
    }

    /// Tells views that the pointer has come or gone, whether it moved or they did.
    func updateHover() {
        guard location != nil || !hovered.isEmpty || hoveredScroll != nil else { return }
        let hit = location.flatMap { root.hitTest($0, for: .hover) }
        let isOverLink = location.flatMap { link(in: hit, at: $0) } != nil
        shape = isOverLink ? .pointingHand : PointerStyle.shape(over: isPressed ? pressed : hit)
        var under: [(hook: HoverHook, node: LayoutNode)] = []
        for case let node as HookNode in LayoutNode.Lineage(of: hit) {
            if let hook = node.hook as? HoverHook { under.append((hook, node)) }
        }
        let left = hovered.filter { old in !under.contains { $0.hook === old.hook } }
        hovered = under
        for (hook, _) in left { hook.move(to: nil) }
        for (hook, node) in under.reversed() { hook.move(to: location.map { (window: $0, node: node) }) }

        let scroll = thumbDrag?.scroll ?? hit as? ScrollNode
        if hoveredScroll !== scroll { hoveredScroll?.bars.active = nil }
        scroll?.bars.active =
            thumbDrag?.axis ?? location.flatMap { point in scroll.flatMap { $0.bar(at: $0.convertFromWindow(point)) } }
        if scroll?.bars.active != nil { shape = .arrow }
        hoveredScroll = scroll
    }
}
