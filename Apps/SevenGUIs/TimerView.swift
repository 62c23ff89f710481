import SwiftUI

/// Counts up to a duration that can be changed at any time. Raising it starts a finished timer again.
struct TimerView: View {
    @State private var duration: Double = 15
    @State private var elapsed: Double = 0

    var body: some View {
        Grid(alignment: .leading, horizontalSpacing: 12, verticalSpacing: 16) {
            GridRow {
                Text("Elapsed").gridColumnAlignment(.trailing)
                ProgressView(value: elapsed < duration ? elapsed / duration : 1)
                seconds(elapsed).accessibilityIdentifier("elapsed")
            }
            GridRow {
                Text("Duration")
                Slider(value: $duration, in: 0...30).accessibilityIdentifier("duration")
                seconds(duration)
            }
            Button("Reset") { elapsed = 0 }.frame(maxWidth: .infinity, alignment: .trailing)
        }
        .card(width: 360)
        .background { if elapsed < duration { clock } }
    }

    /// Exists only while the timer runs, so a finished one does no work and counts no time.
    private var clock: some View {
        TimelineView(.animation(minimumInterval: 0.05)) { context in
            Color.clear.onChange(of: context.date) { old, new in
                elapsed = min(duration, elapsed + max(0, new.timeIntervalSince(old)))
            }
        }
    }

    private func seconds(_ value: Double) -> some View {
        Text(String(format: "%.1f s", value)).monospacedDigit().frame(minWidth: 48, alignment: .trailing)
    }
}
