extension TestWindow {
    /// Clicks the middle of a view with the button that opens context menus.
    public func secondaryClick(_ name: String) throws { secondaryClick(at: try middle(of: name)) }
    public func secondaryClick(at point: CGPoint) { click(.secondary, at: point) }

    /// Clicks the middle of a view with the button that pastes the selection.
    public func middleClick(_ name: String) throws { click(.middle, at: try middle(of: name)) }

    /// Clicks a point with the primary button while keys are held.
    public func click(at point: CGPoint, modifiers: EventModifiers) { click(.primary, at: point, modifiers: modifiers) }

    /// Moves the pointer to the middle of a view.
    public func hover(over name: String) throws { movePointer(to: try middle(of: name)) }

    package var pointerShape: PointerShape { host.surface.pointerShape }
    package var textInputContext: TextInputContext? { host.surface.textInputContext }

    package func click(_ button: PointerButton, at point: CGPoint, modifiers: EventModifiers = []) {
        var state = pointer(at: point)
        state.modifiers = modifiers.withBothNamesOfControl
        for event in [InputEvent.pointerMoved(state), .pointerDown(button, state), .pointerUp(button, state)] {
            send(event)
        }
    }
}
