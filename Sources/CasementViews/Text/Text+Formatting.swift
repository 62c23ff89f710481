extension Text {
    /// A way of showing a date.
    public struct DateStyle: Equatable, Sendable {
        fileprivate enum Form: Equatable {
            case time, date
            case elapsed(ElapsedTime.Form)
        }

        fileprivate let form: Form

        /// 11:23 PM
        public static let time: DateStyle = DateStyle(form: .time)
        /// June 3, 2019
        public static let date: DateStyle = DateStyle(form: .date)
        /// 2 hr, 23 min; it keeps itself up to date.
        public static let relative: DateStyle = DateStyle(form: .elapsed(.relative))
        /// +2 hours; it keeps itself up to date.
        public static let offset: DateStyle = DateStyle(form: .elapsed(.offset))
        /// 2:32; it keeps itself up to date.
        public static let timer: DateStyle = DateStyle(form: .elapsed(.timer(showsHours: true)))
    }

    /// Shows a value in a format, with the environment's locale, calendar and time zone.
    public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
    where Format.FormatInput: Equatable, Format.FormatOutput == String {
        self.init(content: .formatted(FormattedValue(input, format: format)))
    }

    public init(_ subject: Any, formatter: Formatter) { self.init(verbatim: formatter.string(for: subject) ?? "") }

    public init(_ date: Date, style: DateStyle) {
        switch style.form {
        case .time: self.init(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
        case .date: self.init(date, format: Date.FormatStyle(date: .long, time: .omitted))
        case .elapsed(let form): self.init(content: .elapsed(ElapsedTime(origin: date, form: form)))
        }
    }

    /// Shows two times of one day, or two days.
    public init(_ dates: ClosedRange<Date>) {
        let isShort = dates.upperBound.timeIntervalSince(dates.lowerBound) < 24 * 3600
        let format: Date.IntervalFormatStyle = isShort ? .interval.hour().minute() : .interval.month().day()
        self.init(dates.lowerBound..<dates.upperBound, format: format)
    }

    public init(_ interval: DateInterval) { self.init(interval.start...interval.end) }

    /// A timer that runs during an interval, and stands still before it, after it and from `pauseTime` on.
    public init(
        timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
        let (start, end) = (timerInterval.lowerBound, timerInterval.upperBound)
        let running = start...max(start, min(end, pauseTime ?? end))
        let time = ElapsedTime(origin: countsDown ? end : start, form: .timer(showsHours: showsHours), running: running)
        self.init(content: .elapsed(time))
    }
}

/// A value and its format, whatever their types.
struct FormattedValue: Equatable, @unchecked Sendable {
    private let input: any Equatable
    private let format: AnyHashable
    private let make: (EnvironmentValues) -> String

    init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
    where Format.FormatInput: Equatable, Format.FormatOutput == String {
        self.input = input
        self.format = format
        make = { Self.adapting(format, to: $0).format(input) }
    }

    func string(in environment: EnvironmentValues) -> String { make(environment) }

    static func == (left: FormattedValue, right: FormattedValue) -> Bool {
        func isSame<Input: Equatable>(_ input: Input) -> Bool { input == right.input as? Input }
        return left.format == right.format && isSame(left.input)
    }

    private static func adapting<Format: FormatStyle>(_ format: Format, to environment: EnvironmentValues) -> Format {
        switch format.locale(environment.locale) {
        case var style as Date.FormatStyle:
            if style.timeZone == .autoupdatingCurrent { style.timeZone = environment.timeZone }
            style.calendar = environment.calendar
            return style as? Format ?? format
        case var style as Date.IntervalFormatStyle:
            if style.timeZone == .autoupdatingCurrent { style.timeZone = environment.timeZone }
            style.calendar = environment.calendar
            return style as? Format ?? format
        case let localized: return localized
        }
    }
}
