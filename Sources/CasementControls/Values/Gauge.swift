/// Shows where a value lies in a range.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View>: View {
    private let configuration: GaugeStyleConfiguration

    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
        @ViewBuilder maximumValueLabel: () -> BoundsLabel
    ) {
        func part<Part: View>(_ view: Part) -> _StylePart? { Part.self == EmptyView.self ? nil : _StylePart(view) }
        for number in [value, bounds.lowerBound, bounds.upperBound] {
            Double(number).check("Gauge's value or bound", as: .amount)
        }
        configuration = GaugeStyleConfiguration(
            value: .fraction(of: Double(value), in: Double(bounds.lowerBound)...Double(bounds.upperBound)),
            label: _StylePart(label()), currentValueLabel: part(currentValueLabel()),
            minimumValueLabel: part(minimumValueLabel()), maximumValueLabel: part(maximumValueLabel()))
    }

    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) where BoundsLabel == EmptyView {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: EmptyView.init, maximumValueLabel: EmptyView.init)
    }

    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label
    )
    where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView {
        self.init(value: value, in: bounds, label: label, currentValueLabel: EmptyView.init)
    }

    public var body: some View {
        Styled(configuration) { LinearCapacityGaugeStyle().makeBody(configuration: $0) }
            .semantics(.progress, value: "\(Int((configuration.value * 100).rounded()))%")
    }
}

/// A look for gauges.
@MainActor @preconcurrency public protocol GaugeStyle {
    associatedtype Body: View
    typealias Configuration = GaugeStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The labels and the value of a gauge.
public struct GaugeStyleConfiguration {
    /// From 0 to 1.
    public var value: Double
    public var label: _StylePart
    public var currentValueLabel: _StylePart?
    public var minimumValueLabel: _StylePart?
    public var maximumValueLabel: _StylePart?
}

nonisolated extension View {
    /// Sets the style of the gauges inside.
    public func gaugeStyle(_ style: some GaugeStyle) -> some View {
        self.style(style) { $0.makeBody(configuration: $1) }
    }
}

/// A bar that fills.
public struct LinearCapacityGaugeStyle: GaugeStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: 4) {
            configuration.label
            HStack {
                configuration.minimumValueLabel
                ProgressBar(fraction: configuration.value).foregroundStyle(.tint)
                configuration.maximumValueLabel
            }
            configuration.currentValueLabel
        }
    }
}

/// A ring that is open at the bottom, where the label is.
public struct AccessoryCircularGaugeStyle: GaugeStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Ring(start: -1.0 / 3, fraction: configuration.value, extent: 2.0 / 3, lineWidth: 6).foregroundStyle(.tint)
            .frame(width: 58, height: 58)
            .overlay { configuration.currentValueLabel.font(.title3) }
            .overlay(alignment: .bottom) { configuration.label.font(.caption) }
            .lineLimit(1)
    }
}

/// A closed ring that fills.
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Ring(fraction: configuration.value, lineWidth: 6).foregroundStyle(.tint)
            .frame(width: 58, height: 58)
            .overlay { (configuration.currentValueLabel ?? configuration.label).lineLimit(1) }
    }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
    public static var automatic: Self { Self() }
    public static var linearCapacity: Self { Self() }
    public static var accessoryLinear: Self { Self() }
    public static var accessoryLinearCapacity: Self { Self() }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
    public static var accessoryCircular: Self { Self() }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
    public static var accessoryCircularCapacity: Self { Self() }
}
