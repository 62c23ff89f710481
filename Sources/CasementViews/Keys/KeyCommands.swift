/// The arrow key that was pressed.
public enum MoveCommandDirection: Hashable, Sendable {
    case up, down, left, right
}

/// What a view does for keys that the control with the focus has no use for.
enum KeyCommand {
    case exit((() -> Void)?)
    case delete((() -> Void)?)
    case move(((MoveCommandDirection) -> Void)?)

    /// Returns whether the key was this command's.
    func perform(for event: KeyEvent) -> Bool {
        guard !event.isCommand else { return false }
        switch (self, event.key) {
        case (.exit(let action?), .escape), (.delete(let action?), .delete), (.delete(let action?), .deleteForward):
            action()
        case (.move(let action?), .upArrow): action(.up)
        case (.move(let action?), .downArrow): action(.down)
        case (.move(let action?), .leftArrow): action(.left)
        case (.move(let action?), .rightArrow): action(.right)
        default: return false
        }
        return true
    }
}

nonisolated extension View {
    /// Runs `action` for Escape while the focus is in this view, or nowhere.
    public func onExitCommand(perform action: (() -> Void)?) -> some View { marked(with: KeyCommand.exit(action)) }

    /// Runs `action` for Delete or Backspace while the focus is in this view.
    public func onDeleteCommand(perform action: (() -> Void)?) -> some View { marked(with: KeyCommand.delete(action)) }

    /// Runs `action` for an arrow key while the focus is in this view.
    public func onMoveCommand(perform action: ((MoveCommandDirection) -> Void)?) -> some View {
        marked(with: KeyCommand.move(action))
    }
}
