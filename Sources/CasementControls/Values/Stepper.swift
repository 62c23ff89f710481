/// A pair of buttons that raise and lower a value. Holding one repeats it.
public struct Stepper<Label: View>: View {
    private let label: Label
    private let onIncrement: (() -> Void)?
    private let onDecrement: (() -> Void)?
    private let onEditingChanged: (Bool) -> Void
    private var describeValue: () -> String? = { nil }
    @Environment(\.self) private var environment: EnvironmentValues

    /// A nil action disables its button.
    public init(
        @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        self.onIncrement = onIncrement
        self.onDecrement = onDecrement
        self.onEditingChanged = onEditingChanged
    }

    @_disfavoredOverload
    public init(
        onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, onEditingChanged: @escaping (Bool) -> Void = { _ in },
        @ViewBuilder label: () -> Label
    ) {
        self.init(label: label, onIncrement: onIncrement, onDecrement: onDecrement, onEditingChanged: onEditingChanged)
    }

    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        (step as? Double ?? (step as? CGFloat)?.native)?.check("Stepper's step", as: .amount)
        func clamped(_ value: Value) -> Value { bounds.map { min(max(value, $0.lowerBound), $0.upperBound) } ?? value }
        func move(towards limit: Value?, isUp: Bool) -> (() -> Void)? {
            guard limit.map({ isUp ? value.wrappedValue < $0 : value.wrappedValue > $0 }) ?? true else { return nil }
            return { value.wrappedValue = clamped(clamped(value.wrappedValue).stepped(by: step, isUp: isUp)) }
        }
        self.init(
            label: label, onIncrement: move(towards: bounds?.upperBound, isUp: true),
            onDecrement: move(towards: bounds?.lowerBound, isUp: false), onEditingChanged: onEditingChanged)
        describeValue = { "\(value.wrappedValue)" }
    }

    public var body: some View {
        let shape = RoundedRectangle(cornerRadius: Theme.controlCornerRadius)
        Labeled(label: label) {
            HStack(spacing: 0) {
                button(.dash, name: "Decrement", action: onDecrement)
                Divider().frame(height: environment.controlSize.height / 2)
                button(.plus, name: "Increment", action: onIncrement)
            }
            .buttonRepeatBehavior(.enabled)
            .background(Theme.controlFill, in: shape)
            .focusTarget(ring: FocusRing(shape), onKey: handle)
            .semantics(.stepper, value: describeValue())
            .accessibilityAdjustableAction { perform($0 == .increment ? onIncrement : onDecrement) }
        }
    }

    private func button(_ glyph: Glyph.Kind, name: String, action: (() -> Void)?) -> some View {
        Pressable(ring: nil, action: { perform(action) }) { state in
            Bezel(state: state, emphasis: .flat) { Glyph(glyph, side: environment.controlSize.markSide * 0.75) }
        }
        .semantics(.button)
        .accessibilityLabel(name)
        .disabled(action == nil)
    }

    private func perform(_ action: (() -> Void)?) {
        guard let action else { return }
        onEditingChanged(true)
        action()
        onEditingChanged(false)
    }

    private func handle(_ event: KeyEvent) -> Bool {
        switch event.key {
        case .upArrow, "+": perform(onIncrement)
        case .downArrow, "-": perform(onDecrement)
        default: return false
        }
        return true
    }
}

extension Stepper where Label == Text {
    public init(
        _ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement,
            onEditingChanged: onEditingChanged)
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement,
            onEditingChanged: onEditingChanged)
    }

    public init<Value: Strideable>(
        _ titleKey: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
        step: Value.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(titleKey) }, onEditingChanged: onEditingChanged)
    }

    @_disfavoredOverload
    public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
        step: Value.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }
}

extension Strideable {
    /// An integer stops at the end of its type, where `advanced(by:)` would trap.
    fileprivate func stepped(by step: Stride, isUp: Bool) -> Self {
        func saturated<Integer: FixedWidthInteger>(_ start: Integer, adding distance: Int128) -> Self? {
            let (sum, overflows) = Int128(clamping: start).addingReportingOverflow(distance)
            return (overflows ? start : Integer(clamping: sum)) as? Self
        }
        guard let start = self as? any FixedWidthInteger, let distance = (step as? Int).map({ Int128($0) }) else {
            return advanced(by: isUp ? step : -step)
        }
        return saturated(start, adding: isUp ? distance : -distance) ?? self
    }
}
