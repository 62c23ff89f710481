import SwiftUI

extension Page {
    static let flexibility: Page = Page(
        "flexibility", title: "Flexibility", symbol: "arrow.left.and.right",
        summary: "A stack offers an equal share of what is left to each child in turn, the least flexible first."
    ) {
        Demo(
            "Least flexible first", note: "A child's flexibility is the range of widths that it can take.",
            code: "HStack { a.frame(width: 90); b.frame(maxWidth: 160); c }", height: 100
        ) {
            HStack {
                Block("exactly 90", Palette.coral).frame(width: 90)
                Block("up to 160", Palette.amber).frame(maxWidth: 160)
                Block("the rest", Palette.accent)
            }
            .padding()
        }
        Demo(
            "One pass only",
            note: "The first child takes its half before the second names its minimum, so the row overflows.",
            code: "HStack(spacing: 0) { a.frame(maxWidth: 240); b.frame(minWidth: 240) }", width: 380, height: 100
        ) {
            HStack(spacing: 0) {
                Block("up to 240", Palette.sky).frame(maxWidth: 240)
                Block("at least 240", Palette.plum).frame(minWidth: 240)
            }
            .padding(.vertical)
        }
        Demo(
            "Priority", note: "A higher priority is served first, and the others are sure of their minimum only.",
            code: "Text(…).layoutPriority(1)", width: 440, height: 120
        ) {
            Choosing(["Equal": 0.0, "First": 1, "Second": -1]) { priority in
                HStack {
                    Text("The night train to the northern coast").padding(8).outlined().layoutPriority(priority)
                    Text("leaves from platform nine at ten").padding(8).outlined(Palette.coral)
                }
                .lineLimit(1)
            }
        }
    }
}
