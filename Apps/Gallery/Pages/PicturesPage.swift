import SwiftUI

extension Page {
    static let pictures: Page = Page(
        "pictures", title: "Pictures and symbols", symbol: "photo",
        summary: "PNG and JPEG files by name, and icons by their SF Symbols names."
    ) {
        Demo(
            "Fitting and filling", note: "A resizable picture takes any shape, unless it is told to keep its own.",
            code: "Image(\"hills\").resizable().scaledToFit()", height: 230
        ) {
            Choosing(["Fit": ContentMode?.some(.fit), "Fill": .fill, "Stretch": nil]) { mode in
                let picture = Image("hills").resizable()
                Color.clear
                    .overlay { if let mode { picture.aspectRatio(contentMode: mode) } else { picture } }
                    .clipShape(.rect(cornerRadius: 4))
                    .outlined()
            }
        }
        Demo(
            "Symbols", note: "They take the size and colour of the text around them, and have variants.",
            code: "Image(systemName: \"bell\").symbolVariant(.circle.fill)", height: 170
        ) {
            Choosing(["Plain": SymbolVariants.none, "Fill": .fill, "Circle": .circle.fill, "Slash": .slash]) {
                variant in
                FlowLayout(spacing: 20) {
                    ForEach(symbols.indices, id: \.self) {
                        Image(systemName: symbols[$0]).foregroundStyle(Palette.hue($0))
                    }
                }
                .font(.system(size: 24))
                .symbolVariant(variant)
                .symbolRenderingMode(.hierarchical)
            }
        }
    }

    private static let symbols: [String] = [
        "bell", "heart", "star", "bookmark", "camera", "folder", "cloud", "bolt", "flag", "house", "person",
        "gearshape",
        "envelope", "lock", "mic", "moon", "trash", "tag", "cart", "eye", "globe", "pin",
    ]
}
