import SwiftUI

extension Page {
    static let text: Page = Page(
        "text", title: "Text", symbol: "textformat",
        summary: "Any script that has a font installed, measured with the same numbers that draw it."
    ) {
        Demo(
            "Styles in one paragraph", note: "Literals may hold Markdown, and texts add up.",
            code: "Text(\"**bold**\") + Text(…).foregroundStyle(…)", height: 150
        ) {
            VStack(alignment: .leading, spacing: 8) {
                Text("Set in style").font(.system(size: 34, weight: .heavy)).foregroundStyle(Palette.dusk)
                Text("Words can be **bold**, *italic*, `monospaced` or ~~struck out~~; ")
                    + Text("underlined").underline(color: Palette.coral) + Text(", ")
                    + Text("spaced").tracking(3).foregroundStyle(Palette.jade) + Text(" or raised, as in mc")
                    + Text("2").font(.caption).baselineOffset(5)
                    + Text(". Symbols \(Image(systemName: "star.fill")) sit in the line.")
            }
            .lineSpacing(3)
            .padding(20)
        }
        Demo(
            "Scripts and emoji", note: "Whatever the font lacks comes from another, on the same baseline.",
            code: "Text(\"नमस्ते\")", height: 130
        ) {
            FlowLayout(spacing: 18) {
                ForEach(
                    ["Grüße", "Καλημέρα", "Здравствуйте", "مرحبا", "नमस्ते", "สวัสดี", "こんにちは", "你好", "안녕하세요", "👋🏽🇳🇿🌍"],
                    id: \.self
                ) {
                    Text($0).font(.title)
                }
            }
            .padding()
        }
        Demo(
            "When it does not fit", note: "Text wraps, at soft hyphens too, and then shrinks or is cut.",
            code: ".lineLimit(1).truncationMode(.middle)  .minimumScaleFactor(0.5)", width: 300, height: 170
        ) {
            VStack(alignment: .leading, spacing: 10) {
                Text("Typesetters hyphenate an uncharac\u{AD}ter\u{AD}is\u{AD}ti\u{AD}cally long word.")
                Group {
                    Text(verbatim: "~/Pictures/Holidays/Heron Bay/The lighthouse at dusk.png").truncationMode(.middle)
                    Text("This line loses its end when there is no room for it.")
                    Text("This one shrinks before it is cut.").font(.title).minimumScaleFactor(0.5)
                }
                .lineLimit(1)
            }
            .padding()
        }
    }
}
