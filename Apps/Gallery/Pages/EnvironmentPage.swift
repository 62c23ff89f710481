import SwiftUI

extension Page {
    static let environment: Page = Page(
        "environment", title: "Environment", symbol: "slider.horizontal.3",
        summary: "One view adapts to the text size, the colour scheme and the room that it is given."
    ) {
        Demo(
            "Text size", note: "Text styles and `@ScaledMetric` values follow the user's choice.",
            code: ".dynamicTypeSize(…)", height: 190
        ) {
            Choosing(["Default": DynamicTypeSize.large, "Small": .xSmall, "Large": .xxxLarge, "Huge": .accessibility2])
            {
                Reminder().dynamicTypeSize($0)
            }
        }
        Demo(
            "Colour scheme", note: "Any part of a window can have its own.",
            code: ".environment(\\.colorScheme, .dark)",
            width: 680, height: 130
        ) {
            HStack(spacing: 0) {
                ForEach(ColorScheme.allCases, id: \.self) { scheme in
                    Reminder().padding().frame(maxWidth: .infinity, maxHeight: .infinity).background()
                        .environment(\.colorScheme, scheme)
                }
            }
            .clipShape(.rect(cornerRadius: 10))
        }
    }
}

/// A row that becomes a column when it no longer fits.
private struct Reminder: View {
    @ScaledMetric private var side: CGFloat = 40

    var body: some View {
        ViewThatFits(in: .horizontal) {
            HStack(spacing: 12) { parts }
            VStack(alignment: .leading) { parts }
        }
    }

    @ViewBuilder private var parts: some View {
        Tile(symbol: "drop.fill", color: Palette.sky, side: side)
        VStack(alignment: .leading) {
            Text("Water the tomatoes").font(.headline)
            Text("Every evening until the rain").foregroundStyle(.secondary)
        }
    }
}
