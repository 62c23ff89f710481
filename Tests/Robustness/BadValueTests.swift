import TestSupport
import Testing

@testable import CasementTesting

@Suite(.serialized) struct BadValueTests {
    @Test(arguments: await MainActor.run { NumericUse.all.map(\.name) })
    func eachParameterTakesEachBadValue(name: String) async throws {
        try await EachValueTrial(name: name).isolated()
    }

    @Test(arguments: 0..<4) func randomTreesTakeBadValues(batch: Int) async throws {
        try await RandomTreeTrial(seed: Effort.seed * 4 + batch).isolated()
    }
}

private let badValues: [CGFloat] = [.nan, .infinity, -.infinity, -1, -1e12, 0, 1e-12, 1e12, 1e300]

struct EachValueTrial: Trial {
    let name: String

    var seconds: Int { 15 }

    func run() throws {
        let use = try #require(NumericUse.all.first { $0.name == name })
        try Numbers.exercise([use], with: badValues.flatMap { [[$0, 10], [10, $0], [$0, $0]] }, seed: Effort.seed)
    }
}

struct RandomTreeTrial: Trial {
    let seed: Int

    var seconds: Int { 30 + Effort.count / 200 }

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

    /// Nests the uses, and gives them each round of numbers in turn. What lies beside them must not be disturbed.
    static func exercise(_ uses: [NumericUse], with rounds: [[CGFloat]], seed: Int) throws {
        let numbers = Numbers(rounds[0])
        Cap.note("\(uses.map(\.name)) \(rounds[0])")
        let window = try TestWindow(width: 240, height: 160) {
            let tree = uses.enumerated().reduce(AnyView(Sample())) { content, use in
                use.element.apply(content, numbers.values[2 * use.offset], numbers.values[2 * use.offset + 1])
            }
            Color.white.overlay(tree).overlay(alignment: .bottomLeading) {
                Color(red: 0, green: 1, blue: 0).frame(width: 4, height: 4)
            }
        }
        var monkey = Monkey(window, seed: seed)
        for (index, round) in rounds.enumerated() {
            let step = "\(uses.map(\.name)) \(round)"
            Cap.note(step)
            withAnimation(index.isMultiple(of: 2) ? nil : .default) { numbers.values = round }
            try window.advance(by: .milliseconds(40))
            for _ in 0..<3 { try monkey.act() }
            try window.resize(width: 240, height: 160)
            guard window.popupFrames.isEmpty, window.host.surface.root.cover == nil else { continue }
            #expect(try window.snapshot()[1, 158] == 0x00FF00, "\(step)")
        }
        #expect(Diagnostics.messages(containing: "X server refused").isEmpty, "\(uses.map(\.name))")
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
