/// How the pointer stands to a control.
package struct PressState {
    package var isPressed: Bool = false
    package var isHovered: Bool = false

    /// What to lay over the control's fill.
    package var shade: Color { isPressed ? Theme.pressedShade : isHovered ? Theme.hoverShade : .clear }
}

/// Whether a button that is held runs its action again and again.
public enum ButtonRepeatBehavior: Hashable, Sendable {
    case automatic, enabled, disabled
}

extension EnvironmentValues {
    @Entry public fileprivate(set) var buttonRepeatBehavior: ButtonRepeatBehavior = .automatic
}

nonisolated extension View {
    /// Makes the buttons inside repeat while they are held.
    public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View {
        changingEnvironment(with: behavior) { $0.buttonRepeatBehavior = $1 }
    }
}

/// What every kind of button does: it runs an action for a click, for Space and, unless told not to, for Return.
package struct Pressable<Content: View>: View {
    private let ring: FocusRing?
    private let takesReturn: Bool
    private let action: () -> Void
    private let content: (PressState) -> Content
    @State private var isPressed: Bool = false
    @State private var isHovered: Bool = false
    @Environment(\.self) private var environment: EnvironmentValues
    @Owned({ Repeater(clock: $0.graph.clock) }) private var repeater: Repeater

    /// With no ring, Tab passes it by.
    package init(
        ring: FocusRing? = .standard, takesReturn: Bool = true, action: @escaping () -> Void,
        @ViewBuilder content: @escaping (PressState) -> Content
    ) {
        self.ring = ring
        self.takesReturn = takesReturn
        self.action = action
        self.content = content
    }

    package var body: some View {
        if environment.buttonRepeatBehavior == .enabled { repeater.hold(isPressed ? action : nil) }
        return HStack { Face(pressable: self) }
            .gesture(
                ButtonGesture(action: { if !repeater.hasRepeated { action() } }, showPress: { isPressed = $0 })
            )
            .onHover { isHovered = $0 }
            .focusTarget(ring: ring, isTabStop: ring != nil, onKey: handle)
    }

    /// The only part that reads the pointer's state, so that a press or a hover redoes no more.
    private struct Face: View {
        let content: () -> Content

        init(pressable: Pressable) {
            let isEnabled = pressable.environment.isEnabled
            content = {
                pressable.content(
                    PressState(isPressed: pressable.isPressed, isHovered: pressable.isHovered && isEnabled))
            }
        }

        var body: Content { content() }
    }

    private func handle(_ event: KeyEvent) -> Bool {
        guard event.matches(.space) || takesReturn && event.matches(.return) else { return false }
        action()
        return true
    }
}

@MainActor private final class Repeater {
    private(set) var hasRepeated: Bool = false
    private let clock: FrameClock
    private var action: (() -> Void)?
    private var timer: FrameClock.Timer?

    init(clock: FrameClock) { self.clock = clock }

    /// Nil lets go.
    func hold(_ action: (() -> Void)?) {
        self.action = action
        if action == nil {
            timer = nil
            hasRepeated = false
        } else if timer == nil {
            wait(Theme.repeatDelay)
        }
    }

    private func wait(_ seconds: Double) {
        timer = clock.timer(after: seconds) { [weak self] in
            self?.hasRepeated = true
            self?.wait(Theme.repeatInterval)
            self?.action?()
        }
    }
}
