/// A knob that is dragged along a track to choose a number.
public struct Slider<Label: View, ValueLabel: View>: View {
    private let track: SliderTrack
    private let label: Label
    private let minimumLabel: ValueLabel
    private let maximumLabel: ValueLabel

    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        @ViewBuilder label: () -> Label, @ViewBuilder minimumValueLabel: () -> ValueLabel,
        @ViewBuilder maximumValueLabel: () -> ValueLabel, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        for bound in [bounds.lowerBound, bounds.upperBound] { Double(bound).check("Slider's bound", as: .amount) }
        if let step { Double(step).check("Slider's step", as: .positive) }
        track = SliderTrack(
            value: Binding(get: { Double(value.wrappedValue) }, set: { value.wrappedValue = Value($0) }),
            bounds: Double(bounds.lowerBound)...Double(bounds.upperBound), step: step.map { Double($0) },
            onEditingChanged: onEditingChanged)
        self.label = label()
        minimumLabel = minimumValueLabel()
        maximumLabel = maximumValueLabel()
    }

    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel,
        maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(
            value: value, in: bounds, step: step, label: label, minimumValueLabel: { minimumValueLabel },
            maximumValueLabel: { maximumValueLabel }, onEditingChanged: onEditingChanged)
    }

    public var body: some View {
        Labeled(label: label) {
            HStack {
                minimumLabel.font(.subheadline).foregroundStyle(.secondary).accessibilityHidden(true)
                track
                maximumLabel.font(.subheadline).foregroundStyle(.secondary).accessibilityHidden(true)
            }
        }
    }
}

extension Slider where ValueLabel == EmptyView {
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(
            value: value, in: bounds, step: step, label: label, minimumValueLabel: EmptyView.init,
            maximumValueLabel: EmptyView.init, onEditingChanged: onEditingChanged)
    }

    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
    }
}

extension Slider where Label == EmptyView, ValueLabel == EmptyView {
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(value: value, in: bounds, step: step, label: EmptyView.init, onEditingChanged: onEditingChanged)
    }
}

private struct SliderTrack: View {
    /// How many presses of an arrow key cross a track that has no step.
    private static var keySteps: Double { 20 }

    @Binding var value: Double
    let bounds: ClosedRange<Double>
    let step: Double?
    let onEditingChanged: (Bool) -> Void
    @State private var pointer: PressState = PressState()
    @Environment(\.self) private var environment: EnvironmentValues

    private var span: Double { bounds.upperBound - bounds.lowerBound }
    private var isMirrored: Bool { environment.layoutDirection == .rightToLeft }
    private var validStep: Double? { step.flatMap { $0 > 0 && $0.isFinite ? $0 : nil } }

    var body: some View {
        let side = environment.controlSize.markSide
        let value = value.checked("Slider's value", as: .amount, else: value)
        GeometryReader { geometry in
            let travel = max(0, geometry.size.width - side)
            let start = travel * Double.fraction(of: value, in: bounds)
            ZStack(alignment: .leading) {
                Capsule().fill(Theme.track).frame(height: 4)
                Capsule().fill(.tint).frame(width: start + side / 2, height: 4)
                Circle().fill(Theme.onAccent).overlay {
                    Circle().strokeBorder(knobOutline, lineWidth: pointer.isPressed ? 3 : 1)
                }
                .frame(width: side, height: side)
                .padding(.leading, start)
            }
            .frame(maxHeight: .infinity)
            .contentShape(Rectangle())
            .onPointerDrag { drag in
                pointer.isPressed = drag.phase == .began || drag.phase == .moved
                if drag.phase == .began { onEditingChanged(true) }
                let share = (drag.location.x - side / 2) / max(1, travel)
                if drag.phase != .cancelled { set(bounds.lowerBound + span * (isMirrored ? 1 - share : share)) }
                if !pointer.isPressed { onEditingChanged(false) }
            }
        }
        .frame(minWidth: side * 2, idealWidth: 120, maxWidth: .infinity)
        .frame(height: side + 4)
        .onHover { pointer.isHovered = $0 && environment.isEnabled }
        .dimmed(unless: environment.isEnabled)
        .focusTarget(ring: FocusRing(Capsule()), onKey: handle)
        .semantics(.slider, value: String(value))
        .accessibilityAdjustableAction { move(by: $0 == .increment ? 1 : -1) }
    }

    private var knobOutline: AnyShapeStyle {
        pointer.isHovered || pointer.isPressed ? AnyShapeStyle(.tint) : AnyShapeStyle(Theme.controlOutline)
    }

    private func set(_ wanted: Double) {
        var new = min(max(wanted, bounds.lowerBound), bounds.upperBound)
        if let step = validStep {
            let last = (span / step + 1e-9).rounded(.down)
            new = min(
                bounds.lowerBound + min(((new - bounds.lowerBound) / step).rounded(), last) * step, bounds.upperBound)
        }
        if new.isFinite, new != value { value = new }
    }

    private func move(by steps: Double) {
        onEditingChanged(true)
        set(steps.isFinite ? value + steps * (validStep ?? span / Self.keySteps) : steps)
        onEditingChanged(false)
    }

    private func handle(_ event: KeyEvent) -> Bool {
        let forward: Double = isMirrored ? -1 : 1
        let steps: [KeyEquivalent: Double] = [
            .rightArrow: forward, .leftArrow: -forward, .upArrow: 1, .downArrow: -1, .pageUp: 5, .pageDown: -5,
            .end: .infinity, .home: -.infinity,
        ]
        guard event.chord.isEmpty, let count = steps[event.key] else { return false }
        move(by: count)
        return true
    }
}

extension Double {
    /// From 0 to 1, whatever the figures are.
    static func fraction(of value: Double, in bounds: ClosedRange<Double>) -> Double {
        let fraction = (value - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)
        return fraction.isNaN ? 0 : Swift.min(Swift.max(fraction, 0), 1)
    }
}
