import SwiftUI

extension Page {
    static let stacks: Page = Page(
        "stacks", title: "Stacks", symbol: "rectangle.split.3x1",
        summary: "Rows and columns, nested and pushed apart by spacers, make most of an interface."
    ) {
        Demo(
            "Spacers", note: "A spacer takes the room that its siblings leave.",
            code: "HStack { tile; VStack(alignment: .leading) { … }; Spacer(); chip }", height: 90
        ) {
            HStack(spacing: 12) {
                Tile(symbol: "music.note", color: Palette.coral, side: 48)
                VStack(alignment: .leading, spacing: 2) {
                    Text("Harbour lights").font(.headline)
                    Text("Twelve songs for the last ferry home").foregroundStyle(.secondary)
                }
                Spacer()
                Chip(title: "48 min", color: Palette.coral).fixedSize()
            }
            .padding()
        }
        Demo(
            "Alignment", note: "A row lines its children up on one guide, which may be a baseline.",
            code: "HStack(alignment: …) { … }", height: 160
        ) {
            Choosing([
                "center": VerticalAlignment.center, "top": .top, "bottom": .bottom,
                "firstTextBaseline": .firstTextBaseline,
            ]) { alignment in
                HStack(alignment: alignment) {
                    Text("Large").font(.system(size: 48, weight: .bold)).padding(.horizontal, 8).outlined()
                    Text("medium").font(.title).padding(.horizontal, 8).outlined(Palette.coral)
                    Text("small, on\ntwo lines").font(.callout).padding(.horizontal, 8).outlined(Palette.jade)
                }
            }
        }
        Demo(
            "Changing direction", note: "The same children keep their identity when the layout changes.",
            code: "AnyLayout(isRow ? HStackLayout() : VStackLayout())", height: 220
        ) {
            Choosing(["HStack": AnyLayout(HStackLayout()), "VStack": AnyLayout(VStackLayout())]) { layout in
                layout { ForEach(0..<3) { Block("", Palette.hue($0)) } }
            }
        }
    }
}
