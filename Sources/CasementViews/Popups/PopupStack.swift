/// The open popups of one top-level window, and the input that they take.
///
/// While one is open the host grabs the pointer and the keyboard for the top-level window, so every event arrives in
/// that window's coordinates and is passed on from here.
@MainActor package final class PopupStack {
    /// A button that is down.
    private struct Press {
        let start: CGPoint
        /// Nil if the press opened or closed a popup instead of beginning in one.
        weak var popup: Popup?
    }

    package weak var screen: (any PopupScreen)?
    /// Back to front.
    package private(set) var open: [Popup] = []
    weak var base: Surface?
    /// The popup that the pointer is over, or that a drag began in.
    private(set) weak var pointed: Popup?
    private var press: Press?

    /// The popup that gets the keys.
    package var active: Popup? { open.last(where: \.kind.takesInput) }

    /// Closes the popups that `popup` neither comes from nor can stand beside.
    func add(_ popup: Popup) {
        dismiss { !$0.kind.takesInput }
        if popup.kind.takesInput {
            dismiss(above: popup.presenter?.popup)
            if press?.popup == nil || !popup.kind.isMenu { popup.presenter?.pointer.cancelPress() }
            if popup.kind != .menuBarMenu { base?.deliver(.pointerExited) }
        }
        open.append(popup)
    }

    func remove(_ popup: Popup) { open.removeAll { $0 === popup } }
    func contains(_ popup: Popup) -> Bool { open.contains { $0 === popup } }
    package func dismissAll() { dismiss { _ in true } }

    /// Closes popups at once, so that their grab ends whatever their presenters then do.
    func dismiss(where isDue: (Popup) -> Bool) {
        for popup in open.filter(isDue).reversed() {
            remove(popup)
            popup.onDismiss()
        }
    }

    private func dismiss(above popup: Popup?) {
        let kept = open.firstIndex { $0 === popup }.map { open[...$0] } ?? []
        dismiss { candidate in !kept.contains { $0 === candidate } }
    }

    // MARK: Routing

    /// Returns false if the event is the top-level window's own.
    func route(_ event: InputEvent) -> Bool {
        if event.endsTooltips { dismiss { !$0.kind.takesInput } }
        let ended = press
        if case .pointerDown(_, let state) = event { press = Press(start: state.position) }
        if case .pointerUp = event { press = nil }
        guard let active else { return false }
        switch event {
        case .pointerMoved(let state): return movePointer(state)
        case .pointerDown(_, let state): pressButton(event, at: state.position)
        case .pointerUp(_, let state): releaseButton(event, state, ending: ended)
        case .scroll(_, let state): popup(at: state.position)?.deliver(event)
        case .pointerExited: break
        case .key(let key):
            if !active.deliver(event), key.phase == .down, key.matches(.escape) { dismiss { $0 === active } }
        case .commit, .preedit: active.deliver(event)
        case .focusChanged(let isFocused):
            if !isFocused { dismissAll() }
            return false
        }
        return true
    }

    private func popup(at position: CGPoint) -> Popup? {
        open.last { $0.kind.takesInput && $0.frame.points().contains(position) }
    }

    private func movePointer(_ state: PointerState) -> Bool {
        let holder = (press?.popup).flatMap { $0.kind.isMenu && !$0.surface.pointer.isDraggingThumb ? nil : $0 }
        let target = holder ?? popup(at: state.position)
        if pointed !== target { pointed?.deliver(.pointerExited) }
        pointed = target
        guard let target else { return !open.contains { $0.kind == .menuBarMenu } }
        base?.deliver(.pointerExited)
        target.deliver(.pointerMoved(state))
        return true
    }

    private func pressButton(_ event: InputEvent, at position: CGPoint) {
        guard let target = popup(at: position) else { return dismissAll() }
        // A press on the row that a submenu hangs from leaves the submenu open.
        let child = open.first { $0.presenter === target.surface }
        let isOnAnchor = child.map { $0.kind.isMenu && $0.anchor.contains($0.surface.points(position)) } ?? false
        dismiss(above: isOnAnchor ? child : target)
        press?.popup = target
        target.deliver(event)
    }

    private func releaseButton(_ event: InputEvent, _ state: PointerState, ending press: Press?) {
        guard let press, let base else { return }
        let hasTravelled = press.start.distance(to: state.position) >= Theme.clickSlop * base.traits.scale
        guard hasTravelled, press.popup.map({ $0.kind.isMenu && !$0.surface.pointer.isDraggingThumb }) ?? true else {
            press.popup?.deliver(event)
            return
        }
        press.popup?.surface.pointer.cancelPress()
        guard let target = popup(at: state.position), target.kind.isMenu else { return }
        target.deliver(.pointerDown(.primary, state))
        target.deliver(.pointerUp(.primary, state))
    }
}

extension Popup {
    /// Takes an event in the top-level window's coordinates, and returns whether it was a key that was used.
    @discardableResult fileprivate func deliver(_ event: InputEvent) -> Bool {
        surface.deliver(event, origin: frame.points().origin)
    }
}

extension InputEvent {
    fileprivate var endsTooltips: Bool {
        switch self {
        case .pointerMoved, .pointerUp: false
        case .pointerDown, .pointerExited, .scroll, .key, .commit, .preedit, .focusChanged: true
        }
    }
}
