/// A date or a time whose parts are changed one at a time: with Up and Down, or by typing digits.
struct DateField: View {
    private typealias Field = AttributeScopes.FoundationAttributes.DateFieldAttribute.Field

    private struct Part {
        let text: String
        /// Nil for what lies between the fields.
        let field: Field?
    }

    @Binding var date: Date
    let components: DatePickerComponents
    /// With a range, the field has a button that opens a calendar.
    var calendarRange: ClosedRange<Date>?
    @State private var activeIndex: Int = 0
    /// The digits of a number that is not finished.
    @State private var typed: String = ""
    /// A day that was typed, which the month and the year that are typed next may yet allow.
    @State private var typedDay: Int?
    @State private var isFocused: Bool = false
    @State private var showsCalendar: Bool = false
    @Environment(\.self) private var environment: EnvironmentValues

    private var parts: [Part] {
        let base = environment.dateFormat
        let format = components == .date ? base.year().month(.twoDigits).day(.twoDigits) : base.hour().minute()
        let text = date.formatted(format.attributedStyle)
        return text.runs.map { Part(text: String(text[$0.range].characters), field: $0.dateField) }
    }

    var body: some View {
        let (parts, shape) = (parts, RoundedRectangle(cornerRadius: Theme.controlCornerRadius))
        let fields = parts.compactMap(\.field)
        HStack(spacing: 0) {
            ForEach(Array(parts.enumerated()), id: \.offset) { _, part in
                let index = part.field.flatMap(fields.firstIndex)
                let isActive = isFocused && index == activeIndex
                Text(isActive && !typed.isEmpty ? typed : part.text).monospacedDigit().fixedSize()
                    .padding(.horizontal, index == nil ? 0 : 1)
                    .background(SelectionFill().opacity(isActive ? 1 : 0), in: RoundedRectangle(cornerRadius: 3))
                    .onTapGesture { if let index { activate(index, among: fields) } }
            }
            .environment(\.layoutDirection, .leftToRight)
            if let calendarRange {
                Pressable(ring: nil, action: { showsCalendar = true }) { _ in
                    Glyph(.calendar, lineWidth: 1.1).foregroundStyle(.secondary).padding(.leading, 6).contentShape(
                        Rectangle())
                }
                .semantics(.button)
                .accessibilityLabel("Calendar")
                .popover(isPresented: $showsCalendar) {
                    MonthCalendar(date: $date, range: calendarRange, takesInitialFocus: true) {
                        typedDay = nil
                        showsCalendar = false
                    }
                }
            }
        }
        .padding(.horizontal, 6)
        .frame(minHeight: environment.controlSize.height)
        .background(Theme.fieldFill, in: shape)
        .overlay { shape.strokeBorder(Theme.controlOutline).allowsHitTesting(false) }
        .dimmed(unless: environment.isEnabled)
        .focusTarget(
            ring: FocusRing(shape, outset: 0, showsAfterClicks: true), takesFocusOnClick: true,
            onChange: { status in
                if !status.isFocused {
                    activate(0, among: fields)
                    typedDay = nil
                }
                isFocused = status.isFocused
            }, onKey: { handle($0, fields: fields) },
            onInterruption: { if !typed.isEmpty { activate(activeIndex, among: fields) } })
    }

    private func activate(_ index: Int, among fields: [Field]) {
        if let number = Int(typed), fields.indices.contains(activeIndex) { set(fields[activeIndex], to: number) }
        typed = ""
        activeIndex = min(max(index, 0), fields.count - 1)
    }

    private func handle(_ event: KeyEvent, fields: [Field]) -> Bool {
        guard !event.chord.contains(.command), fields.indices.contains(activeIndex) else { return false }
        let field = fields[activeIndex]
        switch event.key {
        case .leftArrow, .rightArrow: activate(activeIndex + (event.key == .leftArrow ? -1 : 1), among: fields)
        case .space where calendarRange != nil: showsCalendar = true
        case .return:
            // The default button comes next, and must see the number that is being typed.
            activate(activeIndex, among: fields)
            return false
        case .upArrow, .downArrow:
            typed = ""
            typedDay = nil
            let step = (event.key == .upArrow ? 1 : -1) * (field == .amPM ? 12 : 1)
            date = environment.localCalendar.date(byAdding: Self.unit(of: field), value: step, to: date) ?? date
        case .delete: typed = String(typed.dropLast())
        default:
            guard let digit = event.text.first?.wholeNumberValue, field != .amPM else { return false }
            typed += String(digit)
            let limit = environment.localCalendar.maximumRange(of: Self.unit(of: field))?.upperBound ?? .max
            if typed.count == (field == .year ? 4 : 2) || (Int(typed) ?? 0) * 10 >= limit {
                activate(activeIndex + 1, among: fields)
            }
        }
        return true
    }

    private func set(_ field: Field, to number: Int) {
        var number = number
        if field == .hour, parts.contains(where: { $0.field == .amPM }), (1...12).contains(number) {
            let isAfternoon = environment.localCalendar.component(.hour, from: date) >= 12
            number = number % 12 + (isAfternoon ? 12 : 0)
        }
        if field == .day { typedDay = number }
        let changed = setting(Self.unit(of: field), to: number, in: date)
        date = typedDay.map { setting(.day, to: $0, in: changed) } ?? changed
    }

    /// A number that the unit cannot have changes nothing.
    private func setting(_ unit: Calendar.Component, to number: Int, in date: Date) -> Date {
        let calendar = environment.localCalendar
        let allowed = unit == .day ? calendar.range(of: .day, in: .month, for: date) : calendar.maximumRange(of: unit)
        guard allowed?.contains(number) == true else { return date }
        return calendar.date(byAdding: unit, value: number - calendar.component(unit, from: date), to: date) ?? date
    }

    private static func unit(of field: Field) -> Calendar.Component {
        [.year: .year, .month: .month, .day: .day, .minute: .minute][field] ?? .hour
    }
}
