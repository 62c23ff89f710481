import SwiftUI

struct FlightView: View {
    @State private var isReturn: Bool = false
    @State private var start: String = Day.today.description
    @State private var end: String = Day.today.description
    @State private var isBooked: Bool = false

    var body: some View {
        VStack(alignment: .leading, spacing: 14) {
            Grid(alignment: .leading, horizontalSpacing: 12, verticalSpacing: 10) {
                GridRow {
                    Text("Flight").gridColumnAlignment(.trailing)
                    Picker("Flight", selection: $isReturn) {
                        Text("One-way flight").tag(false)
                        Text("Return flight").tag(true)
                    }
                    .labelsHidden()
                    .accessibilityIdentifier("kind")
                }
                dateRow("Depart", text: $start, isEnabled: true)
                dateRow("Return", text: $end, isEnabled: isReturn)
            }
            HStack {
                Text(problem ?? "").font(.callout).foregroundStyle(.secondary).lineLimit(1)
                Spacer()
                Button("Book") { isBooked = true }.keyboardShortcut(.defaultAction).disabled(problem != nil)
            }
        }
        .card(width: 320)
        .alert("Flight Booked", isPresented: $isBooked) {
            Button("OK") {}
        } message: {
            Text(
                isReturn
                    ? "You have booked a return flight from \(start) to \(end)."
                    : "You have booked a one-way flight on \(start).")
        }
    }

    private var problem: String? {
        guard let start = Day(start), let end = isReturn ? Day(end) : start else { return "Write dates as DD.MM.YYYY." }
        return end.date < start.date ? "The return is before the departure." : nil
    }

    private func dateRow(_ title: String, text: Binding<String>, isEnabled: Bool) -> some View {
        GridRow {
            Text(title).foregroundStyle(isEnabled ? .primary : .secondary)
            TextField("DD.MM.YYYY", text: text)
                .flagged(isEnabled && Day(text.wrappedValue) == nil)
                .disabled(!isEnabled)
                .accessibilityIdentifier(title.lowercased())
        }
    }
}

/// A day, written as the benchmark writes it: 27.03.2014.
private struct Day: CustomStringConvertible {
    private static let calendar: Calendar = Calendar(identifier: .gregorian)
    static var today: Day { Day(date: .now) }

    let date: Date

    var description: String {
        let parts = Self.calendar.dateComponents([.day, .month, .year], from: date)
        return String(format: "%02ld.%02ld.%04ld", parts.day ?? 0, parts.month ?? 0, parts.year ?? 0)
    }
}

extension Day {
    init?(_ text: String) {
        guard let match = text.wholeMatch(of: /\s*(\d\d?)\.(\d\d?)\.(\d{4})\s*/.asciiOnlyDigits()) else { return nil }
        let parts = DateComponents(year: Int(match.3), month: Int(match.2), day: Int(match.1))
        guard parts.isValidDate(in: Self.calendar), let date = Self.calendar.date(from: parts) else { return nil }
        self.date = date
    }
}
