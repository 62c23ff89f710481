import SwiftUI

/// The last minute of processor and memory use.
struct Graphs: View {
    let model: MonitorModel

    var body: some View {
        let sample = model.sample
        HStack(spacing: 12) {
            Graph(
                title: "CPU", value: model.loadHistory.last.map(Amount.percentage) ?? "–",
                note: sample.cores == 1 ? "of 1 core" : "of \(sample.cores) cores", history: model.loadHistory,
                color: .blue
            )
            .accessibilityIdentifier("cpu graph")
            Graph(
                title: "Memory", value: Amount.size(sample.usedBytes), note: "of \(Amount.size(sample.totalBytes))",
                history: model.memoryHistory, color: .green
            )
            .accessibilityIdentifier("memory graph")
        }
        .padding(12)
    }
}

private struct Graph: View {
    let title: String
    let value: String
    let note: String
    let history: [Double]
    let color: Color

    var body: some View {
        VStack(spacing: 6) {
            HStack(alignment: .firstTextBaseline, spacing: 5) {
                Text(title).fontWeight(.semibold)
                Spacer()
                Text(value).fontWeight(.semibold).monospacedDigit()
                Text(note).foregroundStyle(.secondary)
            }
            .lineLimit(1)
            ZStack {
                VStack(spacing: 0) {
                    ForEach(0..<4) { _ in
                        Rectangle().fill(.quaternary).frame(height: 1).frame(maxHeight: .infinity, alignment: .top)
                    }
                }
                Curve(values: history, isClosed: true).fill(color.opacity(0.2))
                Curve(values: history, isClosed: false).stroke(
                    color, style: StrokeStyle(lineWidth: 1.5, lineJoin: .round))
            }
            .frame(height: 72)
        }
        .padding(10)
        .background(.quinary, in: RoundedRectangle(cornerRadius: 8))
    }
}

/// Values from 0 to 1, with the latest at the right edge.
private struct Curve: Shape {
    let values: [Double]
    let isClosed: Bool

    func path(in rect: CGRect) -> Path {
        let step = rect.width / CGFloat(MonitorModel.historyLength - 1)
        let points = values.reversed().enumerated().map { age, value in
            CGPoint(x: rect.maxX - CGFloat(age) * step, y: rect.maxY - value * rect.height)
        }
        var path = Path()
        guard let oldest = points.last else { return path }
        path.addLines(points + (isClosed ? [oldest.x, rect.maxX].map { CGPoint(x: $0, y: rect.maxY) } : []))
        return path
    }
}
