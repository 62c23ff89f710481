import SwiftUI

extension Page {
    static let guides: Page = Page(
        "guides", title: "Alignment guides", symbol: "text.alignleft",
        summary: "A guide is a line that a view offers its container. Any view can move one, or define a new one."
    ) {
        Demo(
            "A guide of your own", note: "It passes through nested stacks, so views in different rows can line up.",
            code: ".alignmentGuide(.stop) { $0[HorizontalAlignment.center] }", height: 190
        ) {
            Choosing(["stop": HorizontalAlignment.stop, "leading": .leading, "center": .center]) { alignment in
                VStack(alignment: alignment, spacing: 12) {
                    Stop(time: "Dawn", place: "Leave the harbour", color: Palette.amber)
                    Stop(time: "A little after noon", place: "Lighthouse", color: Palette.jade)
                    Stop(time: "By nightfall", place: "Camp beside the river", color: Palette.accent)
                }
            }
        }
        Demo(
            "Moving a guide", note: "Each step puts its leading guide further to its left, and the stack grows to fit.",
            code: ".alignmentGuide(.leading) { _ in -36 * step }", height: 170
        ) {
            VStack(alignment: .leading, spacing: 4) {
                ForEach(0..<4) { step in
                    Chip(title: "Step \(step + 1)", color: Palette.hue(step))
                        .alignmentGuide(.leading) { _ in -36 * CGFloat(step) }
                }
            }
            .padding(6)
            .outlined(.gray)
        }
    }
}

extension HorizontalAlignment {
    private enum StopID: AlignmentID {
        static func defaultValue(in dimensions: ViewDimensions) -> CGFloat { dimensions.width / 2 }
    }

    fileprivate static let stop: HorizontalAlignment = HorizontalAlignment(StopID.self)
}

private struct Stop: View {
    let time: String
    let place: String
    let color: Color

    var body: some View {
        HStack(spacing: 10) {
            Text(time).foregroundStyle(.secondary)
            Circle().strokeBorder(color, lineWidth: 4).frame(width: 16, height: 16)
                .alignmentGuide(.stop) { $0[HorizontalAlignment.center] }
            Text(place).bold()
        }
    }
}
