/// The days of one month. Choosing one keeps the time of day.
struct MonthCalendar: View {
    private static var cell: CGSize { CGSize(width: 30, height: 24) }

    @Binding var date: Date
    let range: ClosedRange<Date>
    var takesInitialFocus: Bool = false
    /// Called for a click on a day, and for Return.
    var onChoice: (() -> Void)?
    /// From the month of the chosen date to the one that shows.
    @State private var monthsAhead: Int = 0
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let calendar = environment.localCalendar
        let shown = calendar.date(byAdding: .month, value: monthsAhead, to: date) ?? date
        let firstOfMonth = adding(1 - calendar.component(.day, from: shown), to: shown)
        let start = adding(
            -((calendar.component(.weekday, from: firstOfMonth) - calendar.firstWeekday + 7) % 7), to: firstOfMonth)
        VStack(spacing: 0) {
            HStack(spacing: 0) {
                Text(shown.formatted(environment.dateFormat.year().month(.wide))).fontWeight(.semibold).lineLimit(1)
                    .padding(.leading, 6)
                Spacer()
                arrow(.backward, name: "Previous Month", step: -1)
                arrow(.forward, name: "Next Month", step: 1)
            }
            week {
                Text(adding($0, to: start).formatted(environment.dateFormat.weekday(.narrow))).font(.subheadline)
                    .foregroundStyle(.secondary)
            }
            ForEach(0..<6) { row in week { day(adding(row * 7 + $0, to: start), inMonthOf: shown) } }
        }
        .frame(width: Self.cell.width * 7)
        .padding(8)
        .dimmed(unless: environment.isEnabled)
        .focusTarget(ring: takesInitialFocus ? nil : .standard, takesInitialFocus: takesInitialFocus, onKey: handle)
    }

    private func adding(_ days: Int, to start: Date) -> Date {
        environment.localCalendar.date(byAdding: .day, value: days, to: start) ?? start
    }

    private func week(@ViewBuilder content: @escaping (Int) -> some View) -> some View {
        HStack(spacing: 0) { ForEach(0..<7) { content($0).frame(width: Self.cell.width, height: Self.cell.height) } }
    }

    private func arrow(_ glyph: Glyph.Kind, name: LocalizedStringKey, step: Int) -> some View {
        Pressable(ring: nil, action: { monthsAhead += step }) { Bezel(state: $0, emphasis: .flat) { Glyph(glyph) } }
            .semantics(.button)
            .accessibilityLabel(name)
    }

    private func day(_ day: Date, inMonthOf month: Date) -> some View {
        let calendar = environment.localCalendar
        let isChosen = calendar.isDate(day, inSameDayAs: date)
        let isToday = calendar.isDate(day, inSameDayAs: environment.surface?.graph.clock.date ?? Date())
        let isAllowed =
            calendar.dateInterval(of: .day, for: day).map { $0.start <= range.upperBound && $0.end > range.lowerBound }
            ?? false
        let isInMonth = calendar.isDate(day, equalTo: month, toGranularity: .month)
        return Pressable(ring: nil, action: { choose(day, isFinal: true) }) { state in
            Text(verbatim: String(calendar.component(.day, from: day))).monospacedDigit().fontWeight(
                isToday ? .bold : nil
            )
            .foregroundStyle(isChosen ? Theme.onAccent : isInMonth ? .primary : .secondary)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(
                isChosen ? AnyShapeStyle(.tint) : AnyShapeStyle(state.shade), in: RoundedRectangle(cornerRadius: 5)
            )
            .dimmed(unless: isAllowed)
            .contentShape(Rectangle())
        }
        .semantics(.option, isSelected: isChosen)
        .accessibilityHidden(!isInMonth)
        .disabled(!isAllowed)
    }

    private func choose(_ day: Date, isFinal: Bool = false) {
        date = day
        monthsAhead = 0
        if isFinal { onChoice?() }
    }

    private func handle(_ event: KeyEvent) -> Bool {
        let forward = environment.layoutDirection == .leftToRight ? 1 : -1
        let steps: [KeyEquivalent: (Calendar.Component, Int)] = [
            .rightArrow: (.day, forward), .leftArrow: (.day, -forward), .downArrow: (.day, 7), .upArrow: (.day, -7),
            .pageDown: (.month, 1), .pageUp: (.month, -1),
        ]
        if let (unit, count) = steps[event.key] {
            choose(environment.localCalendar.date(byAdding: unit, value: count, to: date) ?? date)
        } else if let onChoice, event.matches(.return) || event.matches(.space) {
            onChoice()
        } else {
            return false
        }
        return true
    }
}
