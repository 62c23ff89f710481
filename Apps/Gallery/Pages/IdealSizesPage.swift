import SwiftUI

extension Page {
    static let idealSizes: Page = Page(
        "ideal-sizes", title: "Ideal sizes", symbol: "ruler",
        summary: "When nothing is proposed, a view answers with the size that it would like."
    ) {
        Demo(
            "Fixed size", note: "`fixedSize` proposes nothing on an axis, so text neither wraps nor truncates there.",
            code: ".fixedSize(horizontal: …, vertical: …).frame(width: 200, height: 20)", height: 140
        ) {
            Choosing(["Neither": Axis.Set(), "Horizontal": .horizontal, "Vertical": .vertical]) { axes in
                Text("This sentence is longer than the frame that holds it.")
                    .fixedSize(horizontal: axes.contains(.horizontal), vertical: axes.contains(.vertical))
                    .frame(width: 200, height: 20)
                    .outlined()
            }
        }
        Demo(
            "Equal heights", note: "Children that would fill any height, in a row that is only as tall as it must be.",
            code: "HStack { ….frame(maxHeight: .infinity) }.fixedSize(horizontal: false, vertical: true)", height: 130
        ) {
            HStack {
                Group {
                    Text("Short")
                    Text("This one has a good deal more to say, and so it decides how tall both of them are.")
                }
                .padding(12)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .outlined(Palette.jade)
            }
            .fixedSize(horizontal: false, vertical: true)
            .padding()
        }
        Demo(
            "In a scroll view", note: "Nothing is proposed along the scrolling axis. A shape then asks for 10 points.",
            code: "ScrollView(.horizontal) { shape.frame(idealWidth: 300) }", height: 100
        ) {
            ScrollView(.horizontal) {
                HStack {
                    RoundedRectangle(cornerRadius: 4).fill(Palette.coral)
                    Block("ideal 300", Palette.accent).frame(idealWidth: 300)
                    Block("ideal 400", Palette.sky).frame(idealWidth: 400)
                }
                .padding()
            }
        }
    }
}
