import SwiftUI

struct Sidebar: View {
    @Binding var selection: Page
    @Binding var scheme: ColorScheme?
    @Environment(\.colorScheme) private var shownScheme: ColorScheme

    var body: some View {
        VStack(spacing: 0) {
            header
            ScrollView {
                VStack(alignment: .leading, spacing: 1) {
                    ForEach(Chapter.all, id: \.title) { chapter in
                        Text(chapter.title).font(.subheadline.weight(.semibold)).foregroundStyle(.secondary)
                            .padding(EdgeInsets(top: 12, leading: 10, bottom: 4, trailing: 0))
                        ForEach(chapter.pages, id: \.id) { page in
                            SidebarRow(page: page, isSelected: page.id == selection.id).onTapGesture {
                                selection = page
                            }
                        }
                    }
                }
                .padding([.horizontal, .bottom], 10)
            }
        }
        .frame(width: 216)
        .background(Palette.recess)
    }

    private var header: some View {
        HStack(spacing: 9) {
            Logo().frame(width: 26, height: 26)
            Text("Casement").font(.title3.bold())
            Spacer()
            Image(systemName: shownScheme == .dark ? "sun.max" : "moon")
                .foregroundStyle(.secondary)
                .frame(width: 26, height: 26)
                .contentShape(.rect)
                .onTapGesture { scheme = shownScheme == .dark ? .light : .dark }
        }
        .padding(EdgeInsets(top: 18, leading: 18, bottom: 6, trailing: 12))
    }
}

private struct SidebarRow: View {
    let page: Page
    let isSelected: Bool
    @State private var isHovered: Bool = false

    var body: some View {
        HStack(spacing: 9) {
            Image(systemName: page.symbol).foregroundStyle(isSelected ? .white : Palette.accent.ink).frame(width: 18)
            Text(page.title).foregroundStyle(isSelected ? Color.white : .primary)
        }
        .padding(.horizontal, 10)
        .frame(maxWidth: .infinity, minHeight: 25, alignment: .leading)
        .background(isSelected ? Palette.accent : .primary.opacity(isHovered ? 0.06 : 0), in: .rect(cornerRadius: 7))
        .contentShape(.rect)
        .onHover { isHovered = $0 }
    }
}

/// A window of four panes.
private struct Logo: View {
    var body: some View {
        Grid(horizontalSpacing: 2, verticalSpacing: 2) {
            ForEach(0..<2) { row in
                GridRow {
                    ForEach(0..<2) { RoundedRectangle(cornerRadius: 1.5).fill(.white.opacity($0 == row ? 1 : 0.6)) }
                }
            }
        }
        .padding(6)
        .background(Palette.dusk, in: .rect(cornerRadius: 7))
    }
}
