/// The parts of a date that a picker shows.
public struct DatePickerComponents: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let date: DatePickerComponents = DatePickerComponents(rawValue: 1)
    public static let hourAndMinute: DatePickerComponents = DatePickerComponents(rawValue: 2)
}

/// The dates that a picker allows: a closed range, or one that is open at either end.
public protocol _DateRange {
    var _closed: ClosedRange<Date> { get }
}

extension ClosedRange<Date>: _DateRange { public var _closed: ClosedRange<Date> { self } }
extension PartialRangeFrom<Date>: _DateRange {
    public var _closed: ClosedRange<Date> { lowerBound...Swift.max(lowerBound, .distantFuture) }
}
extension PartialRangeThrough<Date>: _DateRange {
    public var _closed: ClosedRange<Date> { Swift.min(upperBound, .distantPast)...upperBound }
}

/// A control that chooses a date, a time or both, in the environment's locale, calendar and time zone.
public struct DatePicker<Label: View>: View {
    public typealias Components = DatePickerComponents

    private let selection: Binding<Date>
    private let range: ClosedRange<Date>
    private let components: Components
    private let label: Label
    @Environment(\.datePickerLook) private var look: _DatePickerLook

    public init(
        selection: Binding<Date>, in range: some _DateRange = Date.distantPast...Date.distantFuture,
        displayedComponents: Components = [.date, .hourAndMinute], @ViewBuilder label: () -> Label
    ) {
        self.selection = selection
        components = displayedComponents
        self.label = label()
        for bound in [range._closed.lowerBound, range._closed.upperBound] { bound.check() }
        let first = range._closed.lowerBound.withinCalendars
        self.range = first...max(first, range._closed.upperBound.withinCalendars)
    }

    public var body: some View {
        let _ = selection.wrappedValue.check()
        let date = Binding(
            get: { selection.wrappedValue.withinCalendars },
            set: { selection.wrappedValue = min(max($0, range.lowerBound), range.upperBound) })
        let time = DateField(date: date, components: .hourAndMinute)
        Labeled(label: label) {
            Group {
                if look == .calendar, components.contains(.date) {
                    VStack {
                        MonthCalendar(date: date, range: range).groupBackground()
                        if components.contains(.hourAndMinute) { time }
                    }
                } else {
                    HStack {
                        if components.contains(.date) { DateField(date: date, components: .date, calendarRange: range) }
                        if components.contains(.hourAndMinute) { time }
                    }
                }
            }
            .semantics(.picker, value: date.wrappedValue.formatted(.iso8601))
        }
    }
}

extension DatePicker where Label == Text {
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<Date>,
        in range: some _DateRange = Date.distantPast...Date.distantFuture,
        displayedComponents: Components = [.date, .hourAndMinute]
    ) {
        self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>,
        in range: some _DateRange = Date.distantPast...Date.distantFuture,
        displayedComponents: Components = [.date, .hourAndMinute]
    ) {
        self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
    }
}

/// A look for date pickers.
public protocol DatePickerStyle {
    var _look: _DatePickerLook { get }
}

public enum _DatePickerLook: Sendable {
    case field, calendar
}

/// A field with a button that opens a calendar.
public struct DefaultDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _look: _DatePickerLook { .field }
}

/// A field with a button that opens a calendar.
public struct CompactDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _look: _DatePickerLook { .field }
}

/// The same as `compact`.
public struct FieldDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _look: _DatePickerLook { .field }
}

/// The same as `compact`, whose parts step with the arrow keys.
public struct StepperFieldDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _look: _DatePickerLook { .field }
}

/// A field, since a desktop has no wheels.
public struct WheelDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _look: _DatePickerLook { .field }
}

/// A calendar that is always shown.
public struct GraphicalDatePickerStyle: DatePickerStyle {
    public init() {}

    public var _look: _DatePickerLook { .calendar }
}

extension DatePickerStyle where Self == DefaultDatePickerStyle {
    public static var automatic: Self { Self() }
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
    public static var compact: Self { Self() }
}

extension DatePickerStyle where Self == FieldDatePickerStyle {
    public static var field: Self { Self() }
}

extension DatePickerStyle where Self == StepperFieldDatePickerStyle {
    public static var stepperField: Self { Self() }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
    public static var wheel: Self { Self() }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
    public static var graphical: Self { Self() }
}

extension EnvironmentValues {
    @Entry fileprivate var datePickerLook: _DatePickerLook = .field

    /// The calendar, in the environment's locale and time zone.
    var localCalendar: Calendar {
        var calendar = calendar
        calendar.locale = locale
        calendar.timeZone = timeZone
        return calendar
    }

    var dateFormat: Date.FormatStyle { Date.FormatStyle(locale: locale, calendar: localCalendar, timeZone: timeZone) }
}

nonisolated extension View {
    /// Sets the style of the date pickers inside.
    public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
        environment(\.datePickerLook, style._look)
    }
}

extension Date {
    /// Foundation's calendars trap on a date that is not a number, or is far outside their years.
    fileprivate var withinCalendars: Date {
        timeIntervalSince1970.isNaN ? .distantPast : min(max(self, .distantPast), .distantFuture)
    }

    fileprivate func check() {
        if withinCalendars != self { Diagnostics.reportMistake("a DatePicker has a date outside the years 1 to 4001") }
    }
}
