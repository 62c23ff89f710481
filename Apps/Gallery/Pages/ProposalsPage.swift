import SwiftUI

extension Page {
    static let proposals: Page = Page(
        "proposals", title: "Proposals", symbol: "arrow.up.left.and.arrow.down.right",
        summary: "A parent proposes a size, its child chooses one, and the parent places the child."
    ) {
        Demo(
            "Three kinds of answer",
            note: "A symbol ignores the proposal, text takes no more than it needs, and a shape takes it all.",
            code: "HStack { Image(…); Text(…); Rectangle() }"
        ) {
            HStack(spacing: 12) {
                Image(systemName: "leaf.fill").font(.system(size: 32)).foregroundStyle(Palette.jade).outlined(
                    Palette.jade)
                Text("Text wraps when it must").padding(6).outlined(Palette.coral)
                Block("shape", Palette.accent)
            }
            .padding()
        }
        Demo(
            "Modifiers are parents", note: "Each one wraps what comes before it, so their order matters.",
            code: ".padding().background(…)  or  .background(…).padding()"
        ) {
            HStack(spacing: 24) {
                Text("Padding first").padding().background(Palette.accent).outlined()
                Text("Background first").background(Palette.accent).padding().outlined()
            }
            .foregroundStyle(.white)
        }
        Demo(
            "A group is not a container", note: "A modifier on a group goes to each of its members.",
            code: "Group { … }.padding().background(…)", height: 90
        ) {
            HStack {
                Group {
                    Text("One")
                    Text("Two")
                    Text("Three")
                }
                .padding(12)
                .outlined(Palette.plum)
            }
        }
    }
}
