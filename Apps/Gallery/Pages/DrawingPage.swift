import SwiftUI

extension Page {
    static let drawing: Page = Page(
        "drawing", title: "Drawing", symbol: "paintbrush",
        summary: "Shapes, gradients and effects, antialiased at any scale."
    ) {
        Demo(
            "Shapes and paint", note: "Any path can be filled, traced, dashed or trimmed.",
            code: "Star().fill(…)  Circle().trim(to: 0.7).stroke(…)", width: 620, height: 130
        ) { Shapes() }
        Demo(
            "Effects", note: "They change what is drawn, and never the layout.",
            code: ".shadow  .blur  .rotationEffect  .rotation3DEffect  .grayscale  .mask", width: 620, height: 120
        ) {
            HStack(spacing: 30) {
                let tile = Tile(symbol: "bolt.fill", color: Palette.plum, side: 60)
                tile.shadow(color: Palette.plum.opacity(0.6), radius: 7, y: 6)
                tile.blur(radius: 3)
                tile.rotationEffect(.degrees(15))
                tile.rotation3DEffect(.degrees(45), axis: (x: 0, y: 1, z: 0))
                tile.grayscale(1)
                tile.mask { LinearGradient(colors: [.black, .clear], startPoint: .top, endPoint: .bottom) }
            }
        }
        Demo(
            "Canvas", note: "For many marks, draw them directly.", code: "Canvas { context, size in … }", width: 620,
            height: 220
        ) { Sunflower() }
    }
}

private struct Shapes: View {
    var body: some View {
        HStack(spacing: 22) {
            Group {
                Star().fill(Palette.amber.gradient)
                UnevenRoundedRectangle(topLeadingRadius: 36, bottomTrailingRadius: 36).fill(Palette.dusk)
                Circle().fill(
                    RadialGradient(colors: [.mint, Palette.sky], center: .topLeading, startRadius: 10, endRadius: 90))
                Circle().strokeBorder(
                    AngularGradient(colors: (0...6).map(Palette.hue), center: .center), lineWidth: 14)
                Circle().inset(by: 5).trim(to: 0.7)
                    .stroke(Palette.coral, style: StrokeStyle(lineWidth: 10, lineCap: .round))
                RoundedRectangle(cornerRadius: 18)
                    .strokeBorder(Palette.jade, style: StrokeStyle(lineWidth: 3, lineCap: .round, dash: [6, 7]))
            }
            .aspectRatio(1, contentMode: .fit)
        }
        .padding(20)
    }
}

private struct Star: Shape {
    func path(in rect: CGRect) -> Path {
        Path { path in
            path.addLines(
                (0..<10).map { corner in
                    let radius: CGFloat = rect.width * (corner.isMultiple(of: 2) ? 0.52 : 0.24)
                    let angle: CGFloat = CGFloat(corner) * .pi / 5
                    return CGPoint(x: rect.midX + radius * sin(angle), y: rect.midY - radius * cos(angle))
                })
            path.closeSubpath()
        }
    }
}

/// Seeds that each lie a golden angle on from the last.
private struct Sunflower: View {
    var body: some View {
        Canvas { context, size in
            context.translateBy(x: size.width / 2, y: size.height / 2)
            for seed in 1...700 {
                let growth: CGFloat = (CGFloat(seed) / 700).squareRoot()
                let (angle, side): (CGFloat, CGFloat) = (CGFloat(seed) * 2.399_963, 3 + 5 * growth)
                let x: CGFloat = cos(angle) * growth * (size.width / 2 - 8)
                let y: CGFloat = sin(angle) * growth * (size.height / 2 - 8)
                context.fill(
                    Path(ellipseIn: CGRect(x: x - side / 2, y: y - side / 2, width: side, height: side)),
                    with: .color(Color(hue: 1.1 - 0.48 * growth, saturation: 0.62, brightness: 0.94)))
            }
        }
        .padding(10)
    }
}
