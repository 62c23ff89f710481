import SwiftUI

/// The scenes that README.md describes, written as a user would write them.
@main
struct BenchmarkScenes: App {
    private enum Name: String {
        case hello, cards, counter, bound, list
    }

    private let scene: Name

    init() {
        guard CommandLine.arguments.count == 2, let name = Name(rawValue: CommandLine.arguments[1]) else {
            print("usage: BenchmarkScenes hello|cards|counter|bound|list")
            exit(2)
        }
        scene = name
    }

    var body: some Scene {
        WindowGroup {
            Group {
                switch scene {
                case .hello: Page { _ in Text("Hello, world") }
                case .cards: Page { _ in Cards() }
                case .counter: Page { clicks in Labels(clicks: clicks.wrappedValue) }
                case .bound: Page { clicks in BoundLabels(clicks: clicks) }
                case .list: Page { _ in Rows() }
                }
            }
            .font(.custom("DejaVu Sans", size: 13))
            .foregroundStyle(.black)
        }
        .defaultSize(width: scene == .hello ? 400 : scene == .list ? 800 : 1200, height: scene == .hello ? 300 : 800)
    }
}

private struct Page<Content: View>: View {
    @ViewBuilder let content: (Binding<Int>) -> Content
    @State private var clicks: Int = 0

    var body: some View {
        VStack(spacing: 0) {
            content($clicks).frame(maxWidth: .infinity, maxHeight: .infinity)
            HStack(spacing: 0) {
                Button {
                    clicks += 1
                } label: {
                    Text("Click").frame(maxWidth: .infinity, maxHeight: .infinity)
                }
                .frame(width: 120)
                Spacer()
                Color(red: clicks.isMultiple(of: 2) ? 1 : 0, green: clicks.isMultiple(of: 2) ? 0 : 1, blue: 1).frame(
                    width: 40)
            }
            .frame(height: 40)
        }
    }
}

private struct Cards: View {
    var body: some View {
        ScrollView {
            VStack(spacing: 8) {
                ForEach(0..<200) { row in
                    HStack(spacing: 8) {
                        ForEach(0..<3) { column in Card(index: 3 * row + column) }
                    }
                }
            }
            .padding(8)
        }
    }
}

private struct Card: View {
    let index: Int

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            Text("Card \(index)").bold()
            Text(words(index, 20...40))
        }
        .padding(8)
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
        .background(Color(red: 0xE0 / 255, green: 0xE8 / 255, blue: 0xF0 / 255))
    }
}

private struct Labels: LabelGrid {
    let clicks: Int
}

/// Only one of the labels reads the binding, so only that one runs again.
private struct BoundLabels: LabelGrid {
    @Binding var clicks: Int
}

private protocol LabelGrid: View {
    var clicks: Int { get }
}

extension LabelGrid {
    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            ForEach(0..<40) { row in
                HStack(spacing: 16) {
                    ForEach(0..<25) { column in Text(label(25 * row + column)) }
                }
                .frame(height: 19)
            }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }

    private func label(_ index: Int) -> String {
        if index == 500, clicks > 0 { return clicks.isMultiple(of: 2) ? "\(clicks)" : "\(clicks) clicks" }
        return (index < 10 ? "00" : index < 100 ? "0" : "") + String(index)
    }
}

private struct Rows: View {
    var body: some View {
        ScrollView {
            LazyVStack(alignment: .leading, spacing: 0) {
                ForEach(0..<1_000_000) { row in
                    HStack(spacing: 0) {
                        Text("Row \(String(row))").frame(width: 120, alignment: .leading)
                        Text(words(row, 8...12))
                    }
                    .frame(height: 20)
                }
            }
        }
    }
}

private let syllables: [String] = [
    "a", "ke", "lo", "mi", "nu", "ra", "sto", "the", "en", "ing", "qua", "or", "wi", "pel", "dy", "ch",
]

private func words(_ index: Int, _ count: ClosedRange<Int>) -> String {
    var state = UInt32(truncatingIfNeeded: index) &* 2_654_435_761
    func below(_ limit: Int) -> Int {
        state = state &* 1_664_525 &+ 1_013_904_223
        return Int(state >> 16) % limit
    }
    var text = ""
    for word in 0..<count.lowerBound + below(count.count) {
        if word > 0 { text += " " }
        for _ in 0...below(3) { text += syllables[below(16)] }
    }
    return text
}
