import SwiftUI

extension Page {
    static let animation: Page = Page(
        "animation", title: "Animation", symbol: "play.circle",
        summary: "Change the state and say how. An animation that is interrupted goes on from where it is."
    ) {
        Demo(
            "Curves and springs", note: "The same change, timed in four ways.",
            code: ".animation(.bouncy, value: side)",
            height: 200
        ) { Race() }
        Demo(
            "Transitions", note: "Views come and go, and their neighbours make room.",
            code: ".transition(.scale.combined(with: .opacity))", height: 130
        ) {
            Choosing(["Three": 3, "Five": 5, "Eight": 8]) { count in
                HStack {
                    ForEach(0..<count, id: \.self) {
                        Tile(symbol: "star.fill", color: Palette.hue($0)).transition(.scale.combined(with: .opacity))
                    }
                }
            }
        }
        Demo(
            "Symbols", note: "A symbol can move to draw the eye, or give way to another.",
            code: ".symbolEffect(.wiggle, isActive: isOn)  .contentTransition(.symbolEffect(.replace))", height: 130
        ) {
            Choosing(["Off": false, "On": true]) { isOn in
                HStack(spacing: 36) {
                    Image(systemName: "bell.fill").symbolEffect(.wiggle, isActive: isOn).foregroundStyle(Palette.amber)
                    Image(systemName: "heart.fill").symbolEffect(.breathe, isActive: isOn).foregroundStyle(
                        Palette.coral)
                    Image(systemName: isOn ? "pause.circle.fill" : "play.circle.fill")
                        .contentTransition(.symbolEffect(.replace))
                        .foregroundStyle(Palette.accent)
                }
                .font(.system(size: 30))
            }
        }
        Demo(
            "Shapes and time", note: "A shape's numbers animate, and a timeline follows the clock.",
            code: ".trim(to: fraction)  TimelineView(.periodic(from: .now, by: 1))", height: 190
        ) {
            Choosing(["Morning": [0.3, 0.2, 0.1] as [CGFloat], "Evening": [0.95, 0.8, 0.7]]) { fractions in
                HStack(spacing: 40) {
                    Rings(fractions: fractions).aspectRatio(1, contentMode: .fit)
                    TimelineView(.periodic(from: .now, by: 1)) { context in
                        Text(context.date, format: .dateTime.hour().minute().second())
                            .font(.largeTitle.monospacedDigit())
                    }
                }
            }
        }
    }
}

private struct Race: View {
    private let runners: [(name: String, animation: Animation)] = [
        ("linear", .linear(duration: 0.8)), ("easeInOut", .easeInOut(duration: 0.8)),
        ("smooth", .smooth(duration: 0.8)), ("bouncy", .bouncy(duration: 0.8)),
    ]

    var body: some View {
        Choosing(["Start": Alignment.leading, "Middle": .center, "Finish": .trailing]) { side in
            Grid(alignment: .leading, horizontalSpacing: 14) {
                ForEach(runners.indices, id: \.self) { index in
                    GridRow {
                        Text(runners[index].name).foregroundStyle(.secondary)
                        Circle().fill(Palette.hue(index)).frame(width: 18, height: 18)
                            .frame(maxWidth: .infinity, alignment: side)
                            .padding(3)
                            .background(Palette.recess, in: .capsule)
                            .animation(runners[index].animation, value: side)
                    }
                }
            }
        }
    }
}
