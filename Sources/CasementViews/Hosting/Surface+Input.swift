extension Surface {
    var keys: KeyRouter { KeyRouter(focus: focus, pointer: pointer) }

    /// The top left of the surface in its top-level window, in points.
    package var origin: CGPoint { popup?.frame.points(scale: traits.scale).origin ?? .zero }

    /// How the pointer should look, over this window or one of its popups.
    package var pointerShape: PointerShape { (popups.pointed?.surface ?? self).pointer.shape }

    /// Nil unless keys go to text, in this window or one of its popups.
    package var textInputContext: TextInputContext? {
        let surface = popups.active?.surface ?? self
        let session = surface.focus.textInput
        guard let client = session.client, let caret = surface.focus.current?.convertToWindow(client.caretRect) else {
            return nil
        }
        return TextInputContext(
            caret: PixelRect(rounding: caret.origin.adding(surface.origin), caret.size, scale: traits.scale),
            isSecure: client.isSecure, generation: session.generation)
    }

    func points(_ pixels: CGPoint) -> CGPoint { CGPoint(x: pixels.x / traits.scale, y: pixels.y / traits.scale) }

    /// Takes an event of the top-level window. The views are brought up to date first, so that it meets what the user
    /// would see. The caller must update the graph afterwards.
    package func handle(_ event: InputEvent) {
        switch event {
        case .pointerDown, .key, .commit, .preedit: graph.update()
        case .pointerUp: if popups.active != nil { graph.update() }
        case .pointerMoved, .pointerExited, .scroll, .focusChanged: break
        }
        graph.expectUpdate()
        if !popups.route(event) { deliver(event) }
    }

    /// Hands an event to this surface's own views, and returns whether it was a key that they used.
    ///
    /// - Parameter origin: The surface's top left in the event's pixels.
    @discardableResult func deliver(_ event: InputEvent, origin: CGPoint = .zero) -> Bool {
        func point(_ state: PointerState) -> CGPoint { points(state.position.subtracting(origin)) }
        switch event {
        case .pointerMoved(let state): pointer.move(to: point(state))
        case .pointerExited: pointer.move(to: nil)
        case .scroll(let notches, let state): pointer.scroll(by: notches, at: point(state), modifiers: state.modifiers)
        case .pointerDown(let button, let state):
            interruptions += 1
            focus.pointerDidPress(on: root.hitTest(point(state), for: .press))
            pointer.press(button, at: point(state), modifiers: state.modifiers)
            if button == .back || button == .forward {
                let key: KeyEquivalent = button == .back ? .leftArrow : .rightArrow
                _ = keys.offerToShortcuts(KeyEvent(key: key, text: "", modifiers: .option, phase: .down))
            }
        case .pointerUp(let button, let state): if button == .primary { pointer.release(at: point(state)) }
        case .key(let key):
            interruptions += 1
            // With no window manager, keys come without the focus having been announced.
            if key.phase == .down { focus.isWindowActive = true }
            return keys.handle(key)
        case .commit(let text): focus.textInput.commit(text)
        case .preedit(let preedit): focus.textInput.setPreedit(preedit)
        case .focusChanged(let isFocused): focus.isWindowActive = isFocused
        }
        return false
    }
}
