import SwiftUI

extension Page {
    static let overview: Page = Page(
        "overview", title: "Overview", symbol: "sparkles",
        summary: "SwiftUI's views and layout in an X11 window. Drag the **ring** at the corner of any box to resize it."
    ) {
        Stage(size: CGSize(width: 736, height: 516), code: "ViewThatFits { wide; narrow }") { Dashboard() }
    }
}

private struct Dashboard: View {
    var body: some View {
        ScrollView {
            VStack(spacing: 12) {
                Banner()
                adaptiveRow(height: 144) {
                    Panel(title: "Tide", symbol: "water.waves", detail: "High at 16:40") {
                        AreaChart(values: [0.3, 0.62, 0.2, 0.74, 0.34, 0.95, 0.5, 0.7], color: Palette.sky)
                    }
                    Panel(title: "Today's walk", symbol: "flame.fill", detail: "11.4 km") { Progress() }
                }
                adaptiveRow(height: 156) {
                    Panel(title: "Phrase book", symbol: "globe", detail: "Hello") { Greetings() }
                    Panel(title: "Plans", symbol: "calendar", detail: "Saturday") { Plans() }
                }
            }
            .padding(14)
        }
    }

    private func adaptiveRow(height: CGFloat, @ViewBuilder _ panels: () -> some View) -> some View {
        let sized = panels().frame(idealWidth: 280, maxWidth: .infinity).frame(height: height)
        return ViewThatFits(in: .horizontal) {
            HStack(spacing: 12) { sized }
            VStack(spacing: 12) { sized }
        }
    }
}

private struct Banner: View {
    var body: some View {
        HStack(alignment: .top) {
            VStack(alignment: .leading, spacing: 2) {
                Label("Heron Bay", systemImage: "location.fill").font(.headline)
                Text("18°").font(.system(size: 54, weight: .light))
                Text("Clear until late evening")
            }
            Spacer()
            ViewThatFits {
                forecast(days: 5)
                forecast(days: 3)
                forecast(days: 1)
            }
        }
        .foregroundStyle(.white)
        .padding(18)
        .frame(height: 164, alignment: .top)
        .background {
            Palette.dusk
            Curve(values: [0.1, 0.2, 0.12, 0.34, 0.2, 0.3], isClosed: true).fill(.white.opacity(0.14))
            Curve(values: [0.04, 0.1, 0.2, 0.08, 0.22, 0.1, 0.16], isClosed: true).fill(.white.opacity(0.14))
        }
        .clipShape(.rect(cornerRadius: 10))
    }

    private func forecast(days: Int) -> some View {
        let week = [
            ("Sat", "sun.max.fill", 19), ("Sun", "cloud.sun.fill", 17), ("Mon", "cloud.rain.fill", 14),
            ("Tue", "wind", 15), ("Wed", "sun.max.fill", 20),
        ]
        return HStack(spacing: 6) {
            ForEach(week.prefix(days), id: \.0) { day, symbol, degrees in
                VStack(spacing: 7) {
                    Text(day).font(.subheadline)
                    Image(systemName: symbol).font(.title2)
                    Text("\(degrees)°").bold()
                }
                .frame(width: 50, height: 84)
                .background(.white.opacity(0.16), in: .rect(cornerRadius: 9))
            }
        }
    }
}

private struct Panel<Content: View>: View {
    let title: String
    let symbol: String
    let detail: String
    @ViewBuilder let content: Content

    var body: some View {
        VStack(alignment: .leading, spacing: 10) {
            HStack {
                Label(title, systemImage: symbol).font(.headline)
                Spacer()
                Text(detail).font(.callout).foregroundStyle(.secondary)
            }
            .lineLimit(1)
            content.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .leading)
        }
        .padding(14)
        .background(Palette.recess, in: .rect(cornerRadius: 10))
    }
}

private struct Progress: View {
    private let goals: [(name: String, fraction: CGFloat)] = [("Distance", 0.82), ("Climb", 0.64), ("Time", 0.45)]

    var body: some View {
        HStack(spacing: 22) {
            Rings(fractions: goals.map(\.fraction)).aspectRatio(1, contentMode: .fit)
            VStack(spacing: 9) {
                ForEach(goals.indices, id: \.self) { index in
                    HStack {
                        Circle().fill(Palette.hue(index)).frame(width: 8)
                        Text(goals[index].name)
                        Spacer()
                        Text("\(Int(goals[index].fraction * 100))%").bold().monospacedDigit()
                    }
                }
            }
        }
    }
}

private struct Greetings: View {
    private let words: [String] = [
        "Hello", "Bonjour", "Привет", "Γειά σου", "مرحبا", "שלום", "Olá", "Xin chào", "Cześć", "Hej", "Kia ora",
        "Merhaba",
    ]

    var body: some View {
        FlowLayout(spacing: 7) {
            ForEach(words.indices, id: \.self) { Chip(title: words[$0], color: Palette.hue($0)) }
        }
    }
}

private struct Plans: View {
    var body: some View {
        VStack(spacing: 7) {
            row("Ferry to the island", "09:15", Tile(symbol: "map.fill", color: Palette.sky, side: 26))
            row("Lunch at the boathouse", "12:30", Tile(symbol: "cup.and.saucer.fill", color: Palette.amber, side: 26))
            row("Sunset from the cliff path", "20:50", Tile(symbol: "camera.fill", color: Palette.coral, side: 26))
        }
    }

    private func row(_ title: String, _ time: String, _ tile: Tile) -> some View {
        HStack(spacing: 10) {
            tile
            Text(title)
            Spacer()
            Text(time).monospacedDigit().foregroundStyle(.secondary)
        }
    }
}
