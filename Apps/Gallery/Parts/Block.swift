import SwiftUI

/// A view that takes whatever it is offered, and says how wide that is.
struct Block: View {
    private let title: String
    private let color: Color

    init(_ title: String, _ color: Color) {
        self.title = title
        self.color = color
    }

    var body: some View {
        GeometryReader { proxy in
            VStack(spacing: 1) {
                Text(String(Int(proxy.size.width.rounded()))).font(.title3.bold().monospacedDigit())
                if !title.isEmpty { Text(title).font(.subheadline) }
            }
            .lineLimit(1)
            .frame(width: proxy.size.width, height: proxy.size.height)
        }
        .foregroundStyle(.white)
        .background(color, in: .rect(cornerRadius: 7))
    }
}

/// A symbol on a coloured square.
struct Tile: View {
    let symbol: String
    let color: Color
    var side: CGFloat = 40

    var body: some View {
        Image(systemName: symbol).resizable().foregroundStyle(.white)
            .padding(side * 0.26)
            .frame(width: side, height: side)
            .background(color.gradient, in: .rect(cornerRadius: side * 0.25))
    }
}

/// A word in a tinted capsule.
struct Chip: View {
    let title: String
    let color: Color

    var body: some View {
        Text(title).font(.callout.weight(.medium)).foregroundStyle(color.ink).lineLimit(1)
            .padding(.horizontal, 11)
            .padding(.vertical, 5)
            .background(color.opacity(0.14), in: .capsule)
    }
}
