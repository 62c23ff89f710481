import CasementX11

/// Lets the user pick a view in one of an app's windows, marks it there, and keeps its explanation up to date.
@MainActor @Observable final class Inspector {
    /// What the panel shows about the chosen view.
    struct Report: Equatable {
        let explanation: Explanation
        /// Outermost first.
        let ancestors: [String]
        let children: [String]
    }

    /// How long a repainted area stays marked, in seconds.
    private static var flashTime: Double { 0.3 }

    private(set) var isOpen: Bool = false
    private(set) var report: Report?
    /// Whether the pointer chooses views instead of working them.
    var isPicking: Bool = false
    var flashesRepaints: Bool = false

    @ObservationIgnored weak var panel: WindowHost?
    @ObservationIgnored private weak var target: WindowHost?
    @ObservationIgnored private weak var chosen: LayoutNode?
    /// The target's last frame, without the inspector's marks.
    @ObservationIgnored private var plainList: DisplayList?
    @ObservationIgnored private var flashes: [(areas: [PixelRect], end: Double, timer: FrameClock.Timer)] = []

    private var chosenView: InspectedView? {
        guard let chosen, let root = target?.surface.root, chosen.isShown(in: root) else { return nil }
        return InspectedView(chosen)
    }

    /// Returns whether the event was the inspector's, so that the views must not get it.
    func take(_ event: InputEvent, in host: WindowHost) -> Bool {
        if case .key(let key) = event, key.matches(.function(12)) {
            if key.phase == .down { host === target || host === panel ? close() : open(on: host) }
            return true
        }
        guard isPicking, host === target, host.surface.popups.active == nil else { return false }
        switch event {
        case .pointerMoved(let state), .pointerDown(_, let state): choose(at: state.position, in: host.surface)
        case .pointerUp: isPicking = false
        default: return false
        }
        return true
    }

    func close() {
        choose(nil)
        (isOpen, target, plainList, flashes) = (false, nil, nil, [])
    }

    func windowDidClose(_ host: WindowHost) {
        if host === target { close() }
    }

    /// Chooses the container that is `levels` above the chosen view.
    func chooseAncestor(levels: Int) { choose(ancestors.dropFirst(levels - 1).first) }
    func chooseChild(at index: Int) { choose(chosenView?.children.dropFirst(index).first) }

    /// Adds the inspector's marks to a window's next frame.
    func mark(_ list: inout DisplayList, of host: WindowHost) {
        guard host === target else { return }
        let bounds = PixelRect(width: host.window.width, height: host.window.height)
        let clock = host.surface.graph.clock
        flashes.removeAll { $0.end <= clock.now }
        if flashesRepaints, let areas = plainList.map({ list.repaintedAreas(since: $0, in: bounds) }), !areas.isEmpty {
            let end = clock.now + Self.flashTime
            flashes.append((areas, end, clock.timer(after: Self.flashTime) { [weak self] in self?.redraw() }))
        }
        plainList = list
        var marks = Marks(scale: host.surface.traits.scale, bounds: bounds)
        marks.addSafeArea(host.surface.root.safeArea)
        if let view = chosenView { marks.add(view) }
        for area in flashes.flatMap(\.areas) { marks.addFlash(area) }
        list.items += marks.items
        updateReport()
    }

    private var ancestors: [InspectedView] {
        chosenView?.parent.map { Array(sequence(first: $0, next: \.parent)) } ?? []
    }

    private func open(on host: WindowHost) {
        close()
        (isOpen, isPicking, target) = (true, true, host)
        redraw()
    }

    private func choose(at pixel: CGPoint, in surface: Surface) {
        surface.graph.update()
        let point = CGPoint(x: pixel.x / surface.traits.scale, y: pixel.y / surface.traits.scale)
        // What is drawn there wins, unless a smaller view that draws nothing, such as a spacer, lies over it.
        let drawn = surface.root.hitTest(point, for: .press)
        var found = drawn.map(InspectedView.init)
        func area(_ view: InspectedView) -> CGFloat { view.frame.width * view.frame.height }
        func visit(_ view: InspectedView) {
            guard !view.isHidden else { return }
            let isCovered = drawn?.isInFront(of: view.outer) == true
            if !isCovered, view.outer.unclippedFrame.contains(point), area(view) < found.map(area) ?? .infinity {
                found = view
            }
            view.children.forEach(visit)
        }
        surface.root.forEachChild { visit(InspectedView($0)) }
        choose(found)
    }

    private func choose(_ view: InspectedView?) {
        guard view?.core !== chosen || view == nil else { return }
        chosen = view?.core
        updateReport()
        redraw()
    }

    private func updateReport() {
        let latest = chosenView.map {
            Report(
                explanation: Explanation(of: $0), ancestors: ancestors.reversed().map(\.name),
                children: $0.children.prefix(100).map(\.name))
        }
        if latest != report { report = latest }
    }

    private func redraw() {
        target?.surface.root.setNeedsDisplay()
        target?.surface.graph.afterLayout {}
    }
}
