import SwiftUI

extension Page {
    static let geometry: Page = Page(
        "geometry", title: "Geometry", symbol: "viewfinder",
        summary: "Sizes in proportion to the room, and room that is kept clear for bars."
    ) {
        Demo(
            "Reading the size", note: "A `GeometryReader` takes all that it is offered and tells its content.",
            code: "GeometryReader { a.frame(width: $0.size.width / 3) }", height: 100
        ) {
            GeometryReader { proxy in
                HStack(spacing: 0) {
                    Block("a third", Palette.amber).frame(width: proxy.size.width / 3)
                    Block("two thirds", Palette.accent)
                }
            }
            .padding()
        }
        Demo(
            "Safe areas", note: "A bar insets the content. Scrolling passes under it, and a background may ignore it.",
            code: ".safeAreaInset(edge: .top) { bar }  .ignoresSafeArea()", height: 220
        ) {
            ScrollView {
                VStack { ForEach(0..<8) { Block("", Palette.hue($0)).frame(height: 44) } }.padding(12)
            }
            .background { Palette.dusk.opacity(0.2).ignoresSafeArea() }
            .safeAreaInset(edge: .top, spacing: 0) {
                Text("A bar").font(.headline).frame(maxWidth: .infinity).padding(10).background(.regularMaterial)
            }
            .clipShape(.rect(cornerRadius: 10))
        }
    }
}
