/// A checkbox.
public struct Toggle<Label: View>: View {
    @Binding private var isOn: Bool
    private let label: Label
    @Environment(\.isEnabled) private var isEnabled: Bool

    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        _isOn = isOn
        self.label = label()
    }

    public var body: some View {
        HStack(spacing: 6) {
            box
            label
        }
        .opacity(isEnabled ? 1 : Theme.disabledOpacity)
        .contentShape(Rectangle())
        .gesture(ButtonGesture().onEnded { _ in isOn.toggle() })
        .spacingPreference(.toggleControl)
        .semantics { semantics, environment in
            (semantics.role, semantics.value, semantics.isEnabled) = (.toggle, isOn ? "1" : "0", environment.isEnabled)
        }
    }

    private var box: some View {
        let shape = RoundedRectangle(cornerRadius: 4)
        return ZStack {
            if isOn {
                shape.fill(.tint)
                Path { $0.addLines([CGPoint(x: 4, y: 8.5), CGPoint(x: 7, y: 11.5), CGPoint(x: 12, y: 5)]) }
                    .stroke(Theme.onAccent, style: StrokeStyle(lineWidth: 1.8, lineCap: .round, lineJoin: .round))
            } else {
                shape.strokeBorder(Theme.controlOutline)
            }
        }
        .frame(width: 16, height: 16)
    }
}

extension Toggle where Label == Text {
    public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(titleKey) } }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(title) } }
}
