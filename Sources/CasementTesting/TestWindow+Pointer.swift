extension TestWindow {
    /// Clicks the middle of a view with the primary button.
    public func click(_ name: String) throws { click(at: try middle(of: name)) }

    /// Clicks a point of the window.
    public func click(at point: CGPoint) {
        press(at: point)
        release(at: point)
    }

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

    /// Turns the wheel over the middle of a view, or of the window, by a distance in points. A notch is 60.
    ///
    /// Positive distances show what is below or to the right.
    public func scroll(_ name: String? = nil, x: CGFloat = 0, y: CGFloat = 0) throws {
        let point = try name.map(middle) ?? UnitPoint.center.point(in: host.surface.size)
        send(.scroll(CGVector(dx: x / Theme.wheelStep, dy: y / Theme.wheelStep), pointer(at: point)))
    }

    /// The middle of the part of a view that is inside the window.
    func middle(of name: String) throws -> CGPoint {
        let node = try find(name).node
        let (frame, surface) = (node.frame(in: .global), surface(of: node))
        let shown = frame.intersection(CGRect(origin: .zero, size: surface.size))
        guard !shown.isNull else { throw TestFailure("\"\(name)\" is outside the window, at \(frame).") }
        return UnitPoint.center.point(in: shown).adding(surface.origin)
    }

    func pointer(at point: CGPoint) -> PointerState {
        let scale = host.surface.traits.scale
        return PointerState(position: CGPoint(x: point.x * scale, y: point.y * scale))
    }

    /// Hands an event to the host as the X connection would.
    package func send(_ event: InputEvent) {
        session.graph.update()
        host.window(host.window, didReceive: event)
        refresh()
    }
}
