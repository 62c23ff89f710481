import SwiftUI

struct CounterView: View {
    @State private var count: Int = 0

    var body: some View {
        VStack(spacing: 16) {
            Text(String(count)).font(.system(size: 48, weight: .light)).monospacedDigit()
                .accessibilityIdentifier("count")
            Button("Count") { count += 1 }.keyboardShortcut(.defaultAction)
        }
        .card(width: 180)
    }
}
