/// A track that is filled, in the foreground style, up to a fraction. With none, a piece of it goes to and fro.
struct ProgressBar: View {
    let fraction: Double?

    var body: some View {
        GeometryReader { geometry in
            let width = geometry.size.width
            if let fraction {
                Capsule().frame(width: width * fraction)
            } else {
                Cycle(seconds: 2) {
                    Capsule().frame(width: width / 4).padding(.leading, width * 0.375 * (1 - cos($0 * 2 * .pi)))
                }
            }
        }
        .background(Theme.track, in: Capsule())
        .frame(idealWidth: 120, maxWidth: .infinity)
        .frame(height: 6)
    }
}

/// A ring that is filled up to a fraction. With none, a piece of it turns.
struct Spinner: View {
    let fraction: Double?
    @Environment(\.controlSize) private var size: ControlSize

    var body: some View {
        let side: CGFloat = size >= .regular ? 32 : size == .small ? 16 : 12
        ZStack {
            if let fraction {
                Ring(fraction: fraction, lineWidth: side / 8)
            } else {
                Cycle(seconds: 1) { Ring(start: $0, fraction: 0.3, lineWidth: side / 8) }
            }
        }
        .frame(width: side, height: side)
    }
}

/// Distances are in turns, clockwise from the top.
struct Ring: View {
    var start: Double = 0
    let fraction: Double
    /// How much of the circle the track covers.
    var extent: Double = 1
    let lineWidth: CGFloat

    var body: some View {
        let style = StrokeStyle(lineWidth: lineWidth, lineCap: .round)
        ZStack {
            Arc(start: extent == 1 ? 0 : start, length: extent).stroke(Theme.track, style: style)
            if fraction > 0 { Arc(start: start, length: fraction * extent).stroke(style: style) }
        }
        .padding(lineWidth / 2)
    }

    private struct Arc: Shape {
        let start: Double
        let length: Double

        func path(in rect: CGRect) -> Path {
            var path = Path()
            path.addArc(
                center: CGPoint(x: rect.midX, y: rect.midY), radius: min(rect.width, rect.height) / 2,
                startAngle: .degrees(start * 360 - 90), endAngle: .degrees((start + length) * 360 - 90),
                clockwise: false)
            return path
        }
    }
}

/// Gives its content a phase that runs from 0 to 1 again and again, for as long as it is shown.
private struct Cycle<Content: View>: View {
    let seconds: Double
    @ViewBuilder let content: (Double) -> Content

    var body: some View {
        TimelineView(.animation(minimumInterval: 1.0 / 30)) {
            content(($0.date.timeIntervalSinceReferenceDate / seconds).truncatingRemainder(dividingBy: 1))
        }
    }
}
