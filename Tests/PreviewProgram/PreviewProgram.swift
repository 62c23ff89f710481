import SwiftUI

/// A program whose previews the tests save and open.
@main struct PreviewProgram: App {
    var body: some Scene { WindowGroup("The app itself") { Color.clear } }
}

private func grey(_ level: Int) -> Color { Color(white: Double(level) / 255) }

#Preview { grey(1) }

#Preview("Fixed/small", traits: .fixedLayout(width: 30, height: 20)) { grey(2) }

#Preview("State", traits: .sizeThatFitsLayout) {
    @Previewable @State var levels: [Int] = [
        9  // } is no brace here
    ]
    .map { $0 + 1 }
    @Previewable @State var note: String?
    grey(levels[0]).frame(width: 40, height: 10).onAppear { levels = [3] }.help(note ?? "{")
}

private struct Swatch_Previews: PreviewProvider {
    static var previews: some View {
        ForEach([4, 5], id: \.self) { grey($0).frame(width: 50, height: 60) }.previewLayout(.sizeThatFits)
        grey(6).previewDisplayName("Named").previewLayout(.fixed(width: 70, height: 80))
    }
}
