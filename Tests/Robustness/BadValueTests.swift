import TestSupport
import Testing

@testable import CasementTesting

@Suite(.serialized) struct BadValueTests {
    @Test func eachParameterTakesEachBadValue() async throws {
        for group in await NumericUse.groups.indices { try await EachValueTrial(group: group).isolated() }
    }

    @Test func aBadNumberIsNamedOnceAndAGoodOneNever() async throws { try await NamingTrial().isolated() }

    @Test func randomTreesTakeBadValues() async throws {
        for batch in 0..<4 { try await RandomTreeTrial(seed: Effort.seed * 4 + batch).isolated() }
    }
}

/// 9e11 is the worst that passes the checks, and so reaches layout and drawing.
private let badValues: [CGFloat] = [.nan, .infinity, -.infinity, -1, -1e12, -9e11, 0, 1e-12, 9e11, 1e12, 1e300]

struct EachValueTrial: Trial {
    let group: Int

    func run() throws {
        let rounds: [[CGFloat]] = [[1, 1]] + badValues.flatMap { [[$0, 10], [10, $0], [$0, $0]] }
        for use in NumericUse.groups[group] {
            let reports = try Numbers.exercise([use], with: rounds, seed: Effort.seed)
            #expect(reports[0] == [], "\(use.name) complains of good values: \(reports[0])")
            for (round, messages) in zip(rounds, reports) where use.refuses(round[0]) && use.refuses(round[1]) {
                #expect(messages != [], "\(use.name) takes \(round) in silence")
            }
        }
    }
}

struct RandomTreeTrial: Trial {
    let seed: Int

    var seconds: Int { Cap.usualSeconds + Effort.count / 200 }

    func run() throws {
        var random = SeededGenerator(seed)
        for tree in 0..<Effort.count / 200 {
            let chain = (0..<2 + random.below(4)).map { _ in random.pick(NumericUse.all) }
            let rounds = (0..<4).map { _ in
                (0..<2 * chain.count).map { _ in random.pick(random.isOne(in: 3) ? badValues : [1, 10, 100]) }
            }
            try Numbers.exercise(chain, with: rounds, seed: tree)
        }
    }
}

@MainActor @Observable private final class Numbers {
    var values: [CGFloat]

    init(_ values: [CGFloat]) { self.values = values }

    /// Nests the uses, and gives them each round of numbers in turn. What lies beside them must not be disturbed, and
    /// whatever is reported must name the view. Returns the reports of each round.
    @discardableResult static func exercise(_ uses: [NumericUse], with rounds: [[CGFloat]], seed: Int) throws
        -> [[String]]
    {
        let numbers = Numbers(rounds[0])
        Cap.note("\(uses.map(\.name)) \(rounds[0])")
        _ = Diagnostics.takeMessages()
        let window = try TestWindow(width: 240, height: 160) {
            Color.white.overlay(Suspect(uses: uses, values: numbers.values)).overlay(alignment: .bottomLeading) {
                Color(red: 0, green: 1, blue: 0).frame(width: 4, height: 4)
            }
        }
        // The text engine knows no view. Nor is one left to name when a path is drawn by a view that has been removed,
        // or when only the toolkit's own containers are restless, round a huge view.
        let excuses = ["1024 pixels"] + (uses.count > 1 ? ["a Path has", "state kept changing"] : [])
        var monkey = Monkey(window, seed: seed)
        return try rounds.enumerated().map { index, round in
            let step = "\(uses.map(\.name)) \(round)"
            Cap.note(step)
            withAnimation(index.isMultiple(of: 2) ? nil : .default) { numbers.values = round }
            try window.advance(by: .milliseconds(40))
            for _ in 0..<3 { try monkey.act() }
            try window.resize(width: 240, height: 160)
            let picture = try window.snapshot()
            if window.popupFrames.isEmpty, window.host.surface.root.cover == nil {
                #expect(picture[1, 158] == 0x00FF00, "\(step)")
            }
            let reports = Diagnostics.takeMessages()
            let unnamed = reports.filter { !$0.contains("Suspect") }
            #expect(unnamed.allSatisfy { excuses.contains(where: $0.contains) }, "\(step): \(unnamed)")
            return reports
        }
    }
}

private struct Suspect: View {
    let uses: [NumericUse]
    let values: [CGFloat]

    var body: some View {
        uses.enumerated().reduce(AnyView(Sample())) { content, use in
            use.element.apply(content, values[2 * use.offset], values[2 * use.offset + 1])
        }
    }
}

private struct Sample: View {
    @State private var text = "Edit me"

    var body: some View {
        VStack {
            Text("Words that wrap \(Image(systemName: "star"))")
            HStack {
                Image(systemName: "heart")
                TextField("Field", text: $text)
                Circle().frame(width: 20)
            }
        }
    }
}
