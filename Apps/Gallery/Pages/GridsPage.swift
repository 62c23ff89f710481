import SwiftUI

extension Page {
    static let grids: Page = Page(
        "grids", title: "Grids", symbol: "square.grid.2x2",
        summary: "A `Grid` sizes its columns from all its cells. A lazy grid decides them first, and builds what shows."
    ) {
        Demo(
            "Rows and columns", note: "Cells can span columns, and each column can have its own alignment.",
            code: "Grid { GridRow { … }; Divider() }  .gridCellColumns(2)", height: 170
        ) { Rainfall() }
        Demo(
            "Adaptive columns", note: "As many columns as fit, each at least 72 points wide.",
            code: "LazyVGrid(columns: [GridItem(.adaptive(minimum: 72))])", height: 210
        ) {
            ScrollView {
                LazyVGrid(columns: [GridItem(.adaptive(minimum: 72))]) {
                    ForEach(0..<120) { index in
                        Color(hue: 0.58 + Double(index) / 60, saturation: 0.6, brightness: 0.88)
                            .frame(height: 56)
                            .overlay { Text(String(index + 1)).bold().foregroundStyle(.white) }
                            .clipShape(.rect(cornerRadius: 8))
                    }
                }
                .padding(14)
            }
        }
    }
}

private struct Rainfall: View {
    private let seasons: [(name: String, depth: Int)] = [
        ("Spring", 164), ("Summer", 72), ("Autumn", 231), ("Winter", 288),
    ]

    var body: some View {
        Grid(alignment: .leading, horizontalSpacing: 14, verticalSpacing: 9) {
            ForEach(seasons.indices, id: \.self) { index in
                GridRow {
                    Text(seasons[index].name)
                    GeometryReader { proxy in
                        Capsule().fill(Palette.hue(index))
                            .frame(width: proxy.size.width * CGFloat(seasons[index].depth) / 300)
                    }
                    .frame(height: 10)
                    Text("\(seasons[index].depth) mm").gridColumnAlignment(.trailing)
                }
            }
            Divider()
            GridRow {
                Text("Rain in the whole year").gridCellColumns(2)
                Text("\(seasons.map(\.depth).reduce(0, +)) mm")
            }
            .bold()
        }
        .monospacedDigit()
        .padding(20)
    }
}
