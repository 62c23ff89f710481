import SwiftUI

extension Page {
    static let layers: Page = Page(
        "layers", title: "Layers", symbol: "square.stack.3d.up",
        summary: "A `ZStack` is as large as its children. An overlay or a background never changes a size."
    ) {
        Demo(
            "Three ways to place a badge", note: "Only the guide makes room for it, as the dashed frames show.",
            code: "ZStack(alignment: .topTrailing) { tile; badge }", height: 150
        ) {
            HStack(alignment: .bottom, spacing: 56) {
                specimen("As it is") { badge }
                specimen("offset") { badge.offset(x: 11, y: -11) }
                specimen("alignmentGuide") {
                    badge.alignmentGuide(.trailing) { $0.width / 2 }.alignmentGuide(.top) { $0.height / 2 }
                }
            }
        }
        Demo(
            "Background and overlay", note: "Both are offered exactly the size of the view that they decorate.",
            code: "Text(…).background { … }.overlay(alignment: .bottomTrailing) { … }", height: 150
        ) {
            Text("The text decides how large this card is. Make the box narrower, and the layers follow.")
                .font(.title3).foregroundStyle(.white)
                .padding(22)
                .background(Palette.dusk, in: .rect(cornerRadius: 12))
                .overlay(alignment: .bottomTrailing) {
                    Image(systemName: "heart.fill").foregroundStyle(.white).padding(10)
                }
                .padding()
        }
    }

    private static var badge: some View {
        Text("3").font(.headline).foregroundStyle(.white).frame(width: 22, height: 22)
            .background(Palette.coral, in: .circle)
    }

    private static func specimen(_ title: String, badge: () -> some View) -> some View {
        VStack(spacing: 10) {
            ZStack(alignment: .topTrailing) {
                Tile(symbol: "envelope.fill", color: Palette.sky, side: 60)
                badge()
            }
            .padding(2)
            .outlined()
            Text(title).font(.callout).foregroundStyle(.secondary)
        }
    }
}
