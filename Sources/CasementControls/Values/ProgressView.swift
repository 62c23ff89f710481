/// Shows that work is going on: as a bar if it knows how much is done, and as a spinner if not.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
    private let configuration: ProgressViewStyleConfiguration

    public init<Value: BinaryFloatingPoint>(
        value: Value?, total: Value = 1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        if let value { Double(value).check("ProgressView's value", as: .amount) }
        Double(total).check("ProgressView's total", as: total < 0 ? .limit : .amount)
        let (label, current) = (_StylePart(label()), _StylePart(currentValueLabel()))
        configuration = ProgressViewStyleConfiguration(
            fractionCompleted: value.map { total > 0 ? .fraction(of: Double($0), in: 0...Double(total)) : 0 },
            label: label.isEmpty ? nil : label, currentValueLabel: current.isEmpty ? nil : current)
    }

    /// The view that a style was given, to be shown in the style that is in force outside that one.
    public init(_ configuration: ProgressViewStyleConfiguration)
    where Label == _StylePart, CurrentValueLabel == _StylePart {
        self.configuration = configuration
    }

    public var body: some View {
        Styled(configuration) { DefaultProgressViewStyle().makeBody(configuration: $0) }
            .semantics(.progress, value: configuration.fractionCompleted.map { "\(Int(($0 * 100).rounded()))%" })
    }
}

extension ProgressView where CurrentValueLabel == EmptyView {
    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1, @ViewBuilder label: () -> Label) {
        self.init(value: value, total: total, label: label, currentValueLabel: EmptyView.init)
    }

    public init(@ViewBuilder label: () -> Label) { self.init(value: Double?.none, label: label) }
}

extension ProgressView where Label == EmptyView, CurrentValueLabel == EmptyView {
    public init() { self.init(label: EmptyView.init) }

    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1) {
        self.init(value: value, total: total, label: EmptyView.init)
    }
}

extension ProgressView where Label == Text, CurrentValueLabel == EmptyView {
    public init(_ titleKey: LocalizedStringKey) {
        self.init { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol) {
        self.init { Text(title) }
    }

    public init<Value: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: Value?, total: Value = 1) {
        self.init(value: value, total: total) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(_ title: some StringProtocol, value: Value?, total: Value = 1) {
        self.init(value: value, total: total) { Text(title) }
    }
}

/// A look for progress views.
@MainActor @preconcurrency public protocol ProgressViewStyle {
    associatedtype Body: View
    typealias Configuration = ProgressViewStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The labels and the state of a progress view.
public struct ProgressViewStyleConfiguration {
    public typealias Label = _StylePart
    public typealias CurrentValueLabel = _StylePart

    /// From 0 to 1; nil if it is not known.
    public let fractionCompleted: Double?
    public var label: Label?
    public var currentValueLabel: CurrentValueLabel?
}

nonisolated extension View {
    /// Sets the style of the progress views inside.
    public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
        self.style(style) { $0.makeBody(configuration: $1) }
    }
}

/// A bar if the progress is known, and otherwise a spinner.
public struct DefaultProgressViewStyle: ProgressViewStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        if configuration.fractionCompleted == nil {
            CircularProgressViewStyle().makeBody(configuration: configuration)
        } else {
            LinearProgressViewStyle().makeBody(configuration: configuration)
        }
    }
}

/// A bar.
public struct LinearProgressViewStyle: ProgressViewStyle {
    private let tint: AnyShapeStyle

    nonisolated public init() { tint = AnyShapeStyle(.tint) }
    nonisolated public init(tint: Color) { self.tint = AnyShapeStyle(tint) }

    public func makeBody(configuration: Configuration) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            configuration.label
            ProgressBar(fraction: configuration.fractionCompleted).foregroundStyle(tint)
            configuration.currentValueLabel.font(.subheadline).foregroundStyle(.secondary)
        }
    }
}

/// A ring.
public struct CircularProgressViewStyle: ProgressViewStyle {
    private let tint: AnyShapeStyle

    nonisolated public init() { tint = AnyShapeStyle(.tint) }
    nonisolated public init(tint: Color) { self.tint = AnyShapeStyle(tint) }

    public func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: 6) {
            Spinner(fraction: configuration.fractionCompleted).foregroundStyle(tint)
            configuration.label.foregroundStyle(.secondary)
            configuration.currentValueLabel.font(.subheadline).foregroundStyle(.secondary)
        }
    }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
    public static var automatic: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
    public static var linear: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
    public static var circular: Self { Self() }
}
