import SwiftUI

/// Typing a number in either field updates the other. Anything else leaves the other as it is.
struct TemperatureView: View {
    @State private var celsius: String = ""
    @State private var fahrenheit: String = ""

    var body: some View {
        HStack(alignment: .firstTextBaseline, spacing: 14) {
            field("Celsius", text: $celsius, other: $fahrenheit) { $0 * 9 / 5 + 32 }
            Text("=").font(.title3).foregroundStyle(.secondary)
            field("Fahrenheit", text: $fahrenheit, other: $celsius) { ($0 - 32) * 5 / 9 }
        }
        .card(width: 300)
    }

    private func field(
        _ unit: String, text: Binding<String>, other: Binding<String>, convert: @escaping (Double) -> Double
    ) -> some View {
        let converting = Binding<String>(
            get: { text.wrappedValue },
            set: { new in
                guard new != text.wrappedValue else { return }
                text.wrappedValue = new
                if let converted = Double(decimal: new).map(convert), converted.isFinite {
                    other.wrappedValue = converted.decimal(places: 2)
                }
            })
        let isUnfinished = ["", "-"].contains(text.wrappedValue)
        return VStack(alignment: .leading, spacing: 6) {
            TextField(unit, text: converting, prompt: Text(verbatim: ""))
                .flagged(!isUnfinished && Double(decimal: text.wrappedValue) == nil)
                .accessibilityIdentifier(unit.lowercased())
            Text(unit).foregroundStyle(.secondary)
        }
    }
}
