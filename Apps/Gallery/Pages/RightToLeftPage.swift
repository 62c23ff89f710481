import SwiftUI

extension Page {
    static let rightToLeft: Page = Page(
        "right-to-left", title: "Right to left", symbol: "arrow.left.arrow.right",
        summary: "Write a layout once with *leading* and *trailing*, and it is mirrored wherever the language asks."
    ) {
        Demo(
            "One view, three languages", note: "Stacks, padding, shapes and gradients turn round; letters do not.",
            code: ".environment(\\.layoutDirection, .rightToLeft)", height: 260
        ) {
            VStack(spacing: 14) {
                Download(title: "Downloading the map", detail: "3 of 5 files")
                Divider()
                Group {
                    Download(title: "جارٍ تنزيل الخريطة", detail: "٣ من ٥ ملفات")
                    Divider()
                    Download(title: "מוריד את המפה", detail: "3 מתוך 5 קבצים")
                }
                .environment(\.layoutDirection, .rightToLeft)
            }
            .padding(20)
        }
        Demo(
            "Both directions in a line", note: "Each run of a paragraph keeps its own direction, wherever it wraps.",
            code: "Text(\"… שלום … مرحبا …\")", height: 90
        ) {
            Text("The sign said **ברוכים הבאים** on one side and **أهلاً وسهلاً** on the other.").font(.title3).padding()
        }
    }
}

private struct Download: View {
    let title: String
    let detail: String

    var body: some View {
        HStack(spacing: 12) {
            Tile(symbol: "map.fill", color: Palette.jade)
            VStack(alignment: .leading, spacing: 8) {
                HStack {
                    Text(title).font(.headline)
                    Spacer()
                    Text(detail).foregroundStyle(.secondary)
                }
                GeometryReader { proxy in
                    Capsule().fill(.quaternary)
                    Capsule().fill(Palette.dusk).frame(width: proxy.size.width * 0.6)
                }
                .frame(height: 6)
            }
        }
    }
}
