import SwiftUI

/// A smooth line through evenly spaced values from 0 to 1.
struct Curve: Shape {
    let values: [CGFloat]
    /// Whether it goes on round the area below it.
    var isClosed: Bool = false

    func path(in rect: CGRect) -> Path {
        let step = rect.width / CGFloat(max(values.count - 1, 1))
        let points = values.enumerated().map {
            CGPoint(x: rect.minX + step * CGFloat($0), y: rect.maxY - rect.height * $1)
        }
        return Path { path in
            path.move(to: points.first ?? .zero)
            for (start, end) in zip(points, points.dropFirst()) {
                let middle = (start.x + end.x) / 2
                path.addCurve(to: end, control1: CGPoint(x: middle, y: start.y), control2: CGPoint(x: middle, y: end.y))
            }
            guard isClosed else { return }
            path.addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
            path.addLine(to: CGPoint(x: rect.minX, y: rect.maxY))
            path.closeSubpath()
        }
    }
}

struct AreaChart: View {
    let values: [CGFloat]
    let color: Color

    var body: some View {
        Curve(values: values, isClosed: true)
            .fill(LinearGradient(colors: [color.opacity(0.35), color.opacity(0)], startPoint: .top, endPoint: .bottom))
            .overlay { Curve(values: values).stroke(color, style: StrokeStyle(lineWidth: 2.5, lineCap: .round)) }
    }
}

/// Concentric rings, each filled to a fraction.
struct Rings: View {
    let fractions: [CGFloat]

    var body: some View {
        ZStack {
            ForEach(fractions.indices, id: \.self) { index in
                let ring = Circle().inset(by: 5 + CGFloat(index) * 13)
                ring.stroke(Palette.hue(index).opacity(0.16), lineWidth: 10)
                ring.trim(to: fractions[index])
                    .stroke(Palette.hue(index), style: StrokeStyle(lineWidth: 10, lineCap: .round))
                    .rotationEffect(.degrees(-90))
            }
        }
    }
}
