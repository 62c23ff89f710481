/// Offers a key to those who may want it, until one takes it:
///
/// 1. shortcuts, if Ctrl or Alt is held and the focus is not in text;
/// 2. `onKeyPress`, from the focus outwards;
/// 3. the control that has the focus, and then its text;
/// 4. `onExitCommand` and its kin, from the focus outwards;
/// 5. shortcuts;
/// 6. Tab, and then scrolling.
@MainActor struct KeyRouter {
    let focus: FocusManager
    let pointer: PointerRouter

    /// The nodes from the view that has the focus out to the edge of its scope.
    var focusChain: [LayoutNode] {
        let outside = focus.scope.parent
        return focus.current?.core.lineage.prefix { $0 !== outside } ?? []
    }

    /// Returns whether anything took the key.
    func handle(_ event: KeyEvent) -> Bool {
        guard event.phase != .up else { return offerToHandlers(event) }
        if !event.isCommand { focus.isKeyboardInUse = true }
        let shortcutsLead = event.isCommand && focus.textInput.client == nil
        return shortcutsLead && offerToShortcuts(event) || offerToHandlers(event) || offerToControl(event)
            || offerToCommands(event) || !shortcutsLead && offerToShortcuts(event) || moveFocus(for: event)
            || scroll(for: event)
    }

    private func offerToHandlers(_ event: KeyEvent) -> Bool {
        focusChain.contains { $0.marker(KeyHandler.self)?.enabledValue?.handle(event) == true }
    }

    private func offerToControl(_ event: KeyEvent) -> Bool {
        if focus.current?.element?.behavior.onKey?(event) == true { return true }
        guard focus.textInput.client != nil, !event.text.isEmpty else { return false }
        focus.textInput.commit(event.text)
        if focus.current?.isInSight == false { focus.current?.scrollIntoSight() }
        return true
    }

    private func offerToCommands(_ event: KeyEvent) -> Bool {
        let nodes = focus.current == nil && event.key == .escape ? focus.scope.collect { $0 }.reversed() : focusChain
        return nodes.contains { $0.marker(KeyCommand.self)?.enabledValue?.perform(for: event) == true }
    }

    func offerToShortcuts(_ event: KeyEvent) -> Bool {
        if event.isCommand { focus.current?.element?.behavior.onInterruption?() }
        let markers = focus.scope.collect { $0.marker(WindowKeyHandler.self) }
        return (markers.filter { !$0.value.yields } + markers.filter(\.value.yields)).contains { marker in
            marker.element.map { marker.enabledValue?.handle(event, $0.environment) == true } ?? false
        }
    }

    /// Ctrl-Tab works too, as the way out of an editor that takes Tab.
    private func moveFocus(for event: KeyEvent) -> Bool {
        guard event.key == .tab, !event.chord.contains(.option) else { return false }
        focus.advance(isForward: !event.chord.contains(.shift))
        return true
    }

    /// Scrolls the views round the focus, or else those under the pointer, or else the first that has more to show.
    private func scroll(for event: KeyEvent) -> Bool {
        guard let step = ScrollStep(event) else { return false }
        func scrollable(among nodes: [LayoutNode]) -> [ScrollNode]? {
            let found = nodes.compactMap { $0 as? ScrollNode }.filter {
                step.applies(to: $0) && $0.isInside(focus.scope)
            }
            return found.isEmpty ? nil : found
        }
        let candidates =
            scrollable(among: focusChain) ?? scrollable(among: pointer.nodesUnderPointer)
            ?? scrollable(among: focus.scope.collect { $0 as? ScrollNode }).map { [$0[0]] }
        return candidates?.contains(where: step.perform) ?? false
    }
}
