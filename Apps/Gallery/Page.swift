import SwiftUI

/// One topic. To add one, define it in a file under Pages and list it in `Chapter.all`.
@MainActor struct Page {
    /// Its name on the command line.
    let id: String
    let title: String
    let symbol: String
    let summary: LocalizedStringKey
    let content: () -> AnyView

    init(
        _ id: String, title: String, symbol: String, summary: LocalizedStringKey,
        @ViewBuilder content: @escaping () -> some View
    ) {
        self.id = id
        self.title = title
        self.symbol = symbol
        self.summary = summary
        self.content = { AnyView(content()) }
    }
}

/// A group of pages in the sidebar.
@MainActor struct Chapter {
    let title: String
    let pages: [Page]

    static let all: [Chapter] = [
        Chapter(title: "Start", pages: [.overview]),
        Chapter(
            title: "Layout",
            pages: [.proposals, .frames, .stacks, .flexibility, .idealSizes, .layers, .guides, .geometry, .environment]),
        Chapter(title: "Containers", pages: [.grids, .flow, .rightToLeft, .millionRows]),
        Chapter(title: "Content", pages: [.text, .pictures, .drawing, .animation]),
        Chapter(title: "Interface", pages: [.controls, .lists]),
    ]

    static var pages: [Page] { all.flatMap(\.pages) }
}

struct PageView: View {
    let page: Page

    var body: some View {
        ScrollView {
            VStack(alignment: .leading, spacing: 28) {
                VStack(alignment: .leading, spacing: 6) {
                    Text(page.title).font(.largeTitle.bold())
                    Text(page.summary).font(.system(size: 14)).foregroundStyle(.secondary).lineSpacing(3)
                }
                page.content()
            }
            .frame(maxWidth: 780, alignment: .leading)
            .padding(EdgeInsets(top: 28, leading: 36, bottom: 32, trailing: 36))
            .frame(maxWidth: .infinity)
        }
    }
}
