/// A call that names a view aims at the middle of what shows of it, and throws if a user could not reach that.
extension TestWindow {
    /// Clicks a view with the primary button, while any `modifiers` are held.
    ///
    /// The clock stands still, so a second click on the same spot makes a double click unless `advance(by:)` parts them.
    public func click(_ name: some ViewQuery, modifiers: EventModifiers = []) throws {
        click(at: try clickPoint(of: name), modifiers: modifiers)
    }

    /// Clicks a point of the window, whatever is there.
    public func click(at point: CGPoint, modifiers: EventModifiers = []) {
        click(.primary, at: point, modifiers: modifiers)
    }

    /// Clicks a view twice in quick succession. Clicks just before it do not count towards the two.
    public func doubleClick(_ name: some ViewQuery) throws {
        try advance(by: .seconds(host.surface.traits.multiClickInterval))
        let point = try clickPoint(of: name)
        for _ in 0..<2 { click(at: point) }
    }

    /// Clicks a view with the button that opens context menus.
    public func secondaryClick(_ name: some ViewQuery) throws { secondaryClick(at: try middle(of: name)) }

    /// Clicks a point of the window with the button that opens context menus.
    public func secondaryClick(at point: CGPoint) { click(.secondary, at: point) }

    /// Clicks a view with the button that pastes the selection.
    public func middleClick(_ name: some ViewQuery) throws { click(.middle, at: try clickPoint(of: name)) }

    /// Opens a menu and clicks its items in turn: `choose("Export", "As PNG", from: "File")`.
    public func choose(_ items: String..., from menu: some ViewQuery) throws {
        try click(menu)
        for item in items {
            guard let popup = host.surface.popups.active else {
                throw TestFailure("No menu is open in which to choose \(item.quoted).")
            }
            let entry = try find(item, among: SemanticsNode.entries(in: popup.surface.root))
            click(at: try middle(of: entry.requiringEnabled(as: item.query), named: item.query))
        }
    }

    /// Moves the pointer over a view.
    public func hover(over name: some ViewQuery) throws { movePointer(to: try middle(of: name)) }

    /// Moves the pointer to a point of the window.
    public func movePointer(to point: CGPoint) { send(.pointerMoved(pointer(at: point))) }

    /// Moves the pointer to a point and holds the primary button down there.
    public func press(at point: CGPoint) {
        movePointer(to: point)
        send(.pointerDown(.primary, pointer(at: point)))
    }

    /// Moves the pointer to a point and lets the primary button go there.
    public func release(at point: CGPoint) {
        movePointer(to: point)
        send(.pointerUp(.primary, pointer(at: point)))
    }

    /// Presses on a view, moves the pointer by a distance in points, and lets go.
    public func drag(_ name: some ViewQuery, x: CGFloat = 0, y: CGFloat = 0) throws {
        let start = try clickPoint(of: name)
        drag(from: start, to: start.adding(CGPoint(x: x, y: y)))
    }

    /// Presses at one point, moves in a few steps to another, and lets go. The clock does not move.
    public func drag(from start: CGPoint, to end: CGPoint) {
        press(at: start)
        for share: CGFloat in [0.25, 0.5, 0.75] {
            movePointer(to: CGPoint(x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share))
        }
        release(at: end)
    }

    /// Turns the wheel over a view by a distance in points. A notch is 60.
    ///
    /// Positive distances show what is below or to the right.
    public func scroll(_ name: some ViewQuery, x: CGFloat = 0, y: CGFloat = 0) throws {
        scroll(at: try middle(of: name), x: x, y: y)
    }

    /// Turns the wheel over the middle of the window.
    public func scroll(x: CGFloat = 0, y: CGFloat = 0) throws {
        try requireOpen()
        scroll(at: UnitPoint.center.point(in: host.surface.size), x: x, y: y)
    }

    /// Scrolls as little as shows a view. A lazy row must exist already: turn the wheel until `contains` finds it.
    public func scroll(to name: some ViewQuery) throws {
        let node = try find(name).node
        for case let scroll as ScrollNode in Array(node.lineage.dropFirst()) where scroll.isEnabled {
            scroll.reveal(node, anchor: nil)
            refresh()
        }
    }

    package var pointerShape: PointerShape { host.surface.pointerShape }
    package var textInputContext: TextInputContext? { host.surface.textInputContext }

    package func click(_ button: PointerButton, at point: CGPoint, modifiers: EventModifiers = []) {
        var state = pointer(at: point)
        state.modifiers = modifiers.withBothNamesOfControl
        for event in [InputEvent.pointerMoved(state), .pointerDown(button, state), .pointerUp(button, state)] {
            send(event)
        }
    }

    /// Hands an event to the host as the X connection would.
    package func send(_ event: InputEvent) {
        session.graph.update()
        guard !host.isClosed else { return }
        switch event {
        case .pointerDown, .key, .commit, .preedit: test.focus(host)
        default: break
        }
        host.window(host.window, didReceive: event)
        refresh()
    }

    func pointer(at point: CGPoint) -> PointerState {
        PointerState(position: CGPoint(x: point.x * scale, y: point.y * scale))
    }

    private func scroll(at point: CGPoint, x: CGFloat, y: CGFloat) {
        send(.scroll(CGVector(dx: x / Theme.wheelStep, dy: y / Theme.wheelStep), pointer(at: point)))
    }
}
