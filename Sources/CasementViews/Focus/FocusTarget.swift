/// The line round a control that has the focus.
package struct FocusRing {
    let outline: _Outline
    let outset: CGFloat
    let showsAfterClicks: Bool

    package static var standard: FocusRing { FocusRing(RoundedRectangle(cornerRadius: Theme.focusRingCornerRadius)) }

    /// - Parameters:
    ///   - outset: From the shape to the middle of the line. A negative one keeps the ring inside the frame.
    ///   - showsAfterClicks: Whether it shows however the focus came, as a text field's does.
    package init(_ shape: some Shape, outset: CGFloat = Theme.focusRingOutset, showsAfterClicks: Bool = false) {
        outline = shape._outline
        self.outset = outset
        self.showsAfterClicks = showsAfterClicks
    }
}

/// How a control stands to the keyboard.
package struct FocusStatus: Equatable {
    package enum Cause {
        case keyboard, pointer, program
    }

    package var isFocused: Bool = false
    /// Focused, in the window that gets the keys. A caret blinks only then.
    package var isActive: Bool = false
    /// What last moved the focus.
    package var cause: Cause = .program

    package init() {}
}

/// What a view does with the focus.
package struct FocusBehavior {
    enum Role {
        case control
        /// From `focusable`, which only allows or forbids the focus if it is applied to a control.
        case view(isFocusable: Bool)
    }

    var role: Role
    var ring: FocusRing?
    var takesFocusOnClick: Bool
    var takesInitialFocus: Bool
    var isTabStop: Bool = true
    var textInput: (any TextInputClient)?
    var onChange: ((FocusStatus) -> Void)?
    var onKey: ((KeyEvent) -> Bool)?
    var onInterruption: (() -> Void)?
}

nonisolated extension View {
    /// Makes a control a place for the focus. The views inside can read `\.isFocused`.
    ///
    /// - Parameters:
    ///   - takesInitialFocus: Whether it may take the focus when its window or popup opens. Text input always may.
    ///   - textInput: Gets typed and composed text while the control has the focus.
    ///   - onKey: Gets each press and repeat that `onKeyPress` leaves, before shortcuts do. Returns whether it took it.
    ///   - onInterruption: Called before a click or a shortcut acts, either of which may leave the focus where it is.
    package func focusTarget(
        ring: FocusRing? = .standard, takesFocusOnClick: Bool = false, takesInitialFocus: Bool = false,
        isTabStop: Bool = true, textInput: (any TextInputClient)? = nil, onChange: ((FocusStatus) -> Void)? = nil,
        onKey: ((KeyEvent) -> Bool)? = nil, onInterruption: (() -> Void)? = nil
    ) -> some View {
        modifier(
            FocusBehavior(
                role: .control, ring: ring, takesFocusOnClick: takesFocusOnClick,
                takesInitialFocus: takesInitialFocus || textInput != nil, isTabStop: isTabStop, textInput: textInput,
                onChange: onChange, onKey: onKey, onInterruption: onInterruption))
    }

    /// Lets the view take the focus, and so hear keys. With false, keeps a control from taking it.
    public func focusable(_ isFocusable: Bool = true, interactions: FocusInteractions = .automatic) -> some View {
        let edits = interactions.contains(.edit)
        return modifier(
            FocusBehavior(
                role: .view(isFocusable: isFocusable), ring: .standard, takesFocusOnClick: edits,
                takesInitialFocus: edits))
    }

    /// Hides the focus ring of the views inside. A descendant cannot undo it.
    public func focusEffectDisabled(_ disabled: Bool = true) -> some View {
        changingEnvironment(with: disabled) { if $1 { $0.isFocusEffectEnabled = false } }
    }
}

/// What a focusable view uses the focus for.
public struct FocusInteractions: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// As a button does: Tab brings the focus, but a click does not.
    public static let activate: FocusInteractions = FocusInteractions(rawValue: 1)
    /// As a text field does: a click brings the focus too.
    public static let edit: FocusInteractions = FocusInteractions(rawValue: 2)
    public static let automatic: FocusInteractions = [.activate, .edit]
}

extension EnvironmentValues {
    private enum IsFocusedKey: EnvironmentKey { static var defaultValue: Bool { false } }
    private enum IsFocusEffectEnabledKey: EnvironmentKey { static var defaultValue: Bool { true } }

    /// Whether the nearest focusable ancestor has the focus.
    public internal(set) var isFocused: Bool {
        get { self[IsFocusedKey.self] }
        set { self[IsFocusedKey.self] = newValue }
    }

    public var isFocusEffectEnabled: Bool {
        get { self[IsFocusEffectEnabledKey.self] }
        set { self[IsFocusEffectEnabledKey.self] = newValue }
    }
}
