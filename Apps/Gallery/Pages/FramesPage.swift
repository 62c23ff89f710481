import SwiftUI

extension Page {
    static let frames: Page = Page(
        "frames", title: "Frames", symbol: "crop",
        summary: "A frame does not resize a view. It is a new parent, which makes its own proposal."
    ) {
        Demo(
            "Alignment", note: "A child that is smaller than its frame sits where the frame says.",
            code: ".frame(maxWidth: .infinity, maxHeight: .infinity, alignment: …)", height: 180
        ) {
            Choosing(["center": Alignment.center, "topLeading": .topLeading, "bottom": .bottom, "trailing": .trailing])
            {
                Tile(symbol: "paperplane.fill", color: Palette.accent)
                    .padding(6)
                    .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: $0)
                    .outlined()
            }
        }
        Demo(
            "Fixed and flexible", note: "A flexible frame follows the proposal between its bounds.",
            code: ".frame(width: 160)  .frame(minWidth: 200, maxWidth: 360)  .frame(maxWidth: .infinity)", height: 180
        ) {
            VStack {
                Block("exactly 160", Palette.coral).frame(width: 160)
                Block("200 to 360", Palette.amber).frame(minWidth: 200, maxWidth: 360)
                Block("no limit", Palette.jade).frame(maxWidth: .infinity)
            }
            .padding()
        }
        Demo(
            "The child has the last word", note: "An image keeps its size in any frame, until it is made resizable.",
            code: "Image(…).resizable().frame(width: 64, height: 64)"
        ) {
            HStack(spacing: 32) {
                Group {
                    Image(systemName: "clock")
                    Image(systemName: "clock").resizable()
                }
                .frame(width: 64, height: 64)
                .outlined()
            }
        }
    }
}
