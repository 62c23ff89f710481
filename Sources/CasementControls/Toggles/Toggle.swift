/// A control that is on or off: a checkbox, or in a grouped form a switch.
public struct Toggle<Label: View>: View {
    private let isOn: Binding<Bool>
    private let label: Label
    private var isMixed: Bool = false
    @Environment(\.controlContext) private var context: ControlContext

    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        self.isOn = isOn
        self.label = label()
    }

    /// One toggle for several values, which shows a dash while they differ.
    public init<Sources: RandomAccessCollection>(
        sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>, @ViewBuilder label: () -> Label
    ) {
        let values = sources.map { $0[keyPath: isOn] }
        let all = Binding(
            get: { !values.isEmpty && values.allSatisfy(\.wrappedValue) },
            set: { for value in values { value.wrappedValue = $0 } })
        self.init(isOn: all, label: label)
        isMixed = !all.wrappedValue && values.contains(where: \.wrappedValue)
    }

    public var body: some View {
        let configuration = ToggleStyleConfiguration(label: _StylePart(label), isOn: isOn, isMixed: isMixed)
        if context == .menu || context == .closedMenu {
            MenuItem(label: configuration.label, isChecked: isOn.wrappedValue) { isOn.wrappedValue.toggle() }
        } else {
            Styled(configuration) { DefaultToggleStyle().makeBody(configuration: $0) }
                .onShortcut { isOn.wrappedValue.toggle() }
        }
    }
}

extension Toggle where Label == Text {
    public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Text(title) }
    }
}

extension Toggle where Label == CasementViews.Label<Text, Image> {
    public init(_ titleKey: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
    }
}

extension Toggle where Label == ToggleStyleConfiguration.Label {
    /// The toggle that a style was given, to be shown in the style that is in force outside that one.
    public init(_ configuration: ToggleStyleConfiguration) {
        self.init(isOn: configuration.$isOn) { configuration.label }
        isMixed = configuration.isMixed
    }
}
