@_exported import CasementViews

/// A control that runs an action when it is clicked.
public struct Button<Label: View>: View {
    private let action: @MainActor () -> Void
    private let label: Label
    @GestureState private var isPressed: Bool = false
    @Environment(\.isEnabled) private var isEnabled: Bool

    public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.action = action
        self.label = label()
    }

    public var body: some View {
        let shape = RoundedRectangle(cornerRadius: Theme.controlCornerRadius)
        HStack { label }
            .padding(EdgeInsets(top: 4, leading: 12, bottom: 4, trailing: 12))
            .background(isPressed ? Theme.pressedShade : .clear, in: shape)
            .background(Theme.controlFill, in: shape)
            .opacity(isEnabled ? 1 : Theme.disabledOpacity)
            .gesture(
                ButtonGesture().updating($isPressed) { isInside, state, _ in state = isInside }.onEnded { _ in action()
                }
            )
            .focusTarget(
                ring: FocusRing(shape),
                onKey: { event in
                    let activates = event.matches(.space) || event.matches(.return)
                    if activates { action() }
                    return activates
                }
            )
            .onShortcut(perform: action)
            .semantics { semantics, environment in
                (semantics.role, semantics.isEnabled) = (.button, environment.isEnabled)
            }
    }
}

extension Button where Label == Text {
    public init(_ titleKey: LocalizedStringKey, action: @escaping @MainActor () -> Void) {
        self.init(action: action) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, action: @escaping @MainActor () -> Void) {
        self.init(action: action) { Text(title) }
    }
}
