/// A swatch that opens sliders for a colour.
public struct ColorPicker<Label: View>: View {
    @Binding private var color: Color
    private let supportsOpacity: Bool
    private let label: Label
    @State private var isOpen: Bool = false
    @Environment(\.self) private var environment: EnvironmentValues

    public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        _color = selection
        self.supportsOpacity = supportsOpacity
        self.label = label()
    }

    public var body: some View {
        Labeled(label: label) {
            Pressable(ring: FocusRing(environment.bezelShape), action: { isOpen = true }) { state in
                Bezel(state: state) {
                    swatch.frame(width: 30, height: environment.controlSize.height - 8).padding(.horizontal, -6)
                }
            }
            .semantics(.picker)
            .popover(isPresented: $isOpen) {
                Form {
                    swatch.frame(height: 36)
                    slider("Red", \.red, tint: .red)
                    slider("Green", \.green, tint: .green)
                    slider("Blue", \.blue, tint: .blue)
                    if supportsOpacity { slider("Opacity", \.alpha, tint: .gray) }
                }
                .formStyle(.columns)
                .frame(width: 240)
                .padding(12)
            }
        }
    }

    private var swatch: some View {
        let shape = RoundedRectangle(cornerRadius: 3)
        return shape.fill(color).overlay { shape.strokeBorder(Theme.separator) }
    }

    private func slider(_ title: LocalizedStringKey, _ channel: WritableKeyPath<RGBA, Float>, tint: Color) -> some View
    {
        let level = Binding(
            get: { color.rgba(in: environment)[keyPath: channel] },
            set: { level in
                var rgba = color.rgba(in: environment)
                rgba[keyPath: channel] = level
                color = Color(rgba)
            })
        return Slider(value: level) { Text(title) }.tint(tint)
    }
}

extension ColorPicker where Label == Text {
    public init(_ titleKey: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
    }
}
