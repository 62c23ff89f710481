import CasementTesting
import Testing

@MainActor struct RowUpdateTests {
    struct Rows: View {
        let showsNumber: Bool
        let model: Model

        var body: some View {
            VStack {
                ForEach(0..<10) { row in Text(showsNumber && row == 4 ? "\(model.number)" : "-").named("row \(row)") }
            }
        }
    }

    @Test func aRowThatStartsToReadAnObjectFollowsItAndThenRunsAlone() throws {
        let model = Model()
        let window = try TestWindow { Rows(showsNumber: model.flag, model: model) }
        _ = window.work { model.flag = true }
        model.number = 1
        #expect(try window.text(of: "row 4") == "1")
        #expect(window.work { model.number = 2 }.bodies == 1)
        #expect(try window.text(of: "row 4") == "2")
    }

    struct Letters: View {
        let order: [Int]
        let shift: Int
        @State private var isRaised = false

        var body: some View {
            VStack {
                ForEach(order, id: \.self) { Text(verbatim: "\($0 == 2 && isRaised ? 9 : $0 + shift)") }
            }
            .named("all")
            Color.red.onTapGesture { isRaised.toggle() }.named("raise")
        }
    }

    @Test func rowsFollowAnyMixOfChangesToTheirDataAndTheirState() throws {
        let model = Model()
        let orders = [[0, 1, 2, 3], [3, 2, 1, 0], [0, 2, 3], [0, 1, 2, 3, 4]]
        let window = try TestWindow { Letters(order: orders[model.number / 2], shift: model.number % 2) }
        var (seed, isRaised) = (1, false)
        for _ in 0..<300 {
            seed = seed * 75 % 65537
            if seed % 3 == 0 {
                try window.click("raise")
                isRaised.toggle()
            } else {
                model.number = seed % 5 < 3 ? model.number ^ 1 : seed / 16 % 8
            }
            let wanted = orders[model.number / 2].map { $0 == 2 && isRaised ? 9 : $0 + model.number % 2 }
            try #require(window.text(of: "all").compactMap(\.wholeNumberValue) == wanted)
        }
    }

    struct LazyTitles: View {
        let suffix: Int
        @State private var name = "a"

        var body: some View {
            VStack {
                ForEach((0..<5).lazy.map { (id: $0, title: $0 == 3 ? name : "x") }, id: \.id) { [suffix] item in
                    Text(verbatim: "\(item.title)\(suffix)").named("row \(item.id)")
                }
            }
            Color.red.onTapGesture { name = "b" }.named("rename")
        }
    }

    @Test func aRowFollowsStateThatALazyCollectionReadsForIt() throws {
        let model = Model()
        let window = try TestWindow { LazyTitles(suffix: model.number) }
        for number in 1...3 { _ = window.work { model.number = number } }
        try window.click("rename")
        #expect(try window.text(of: "row 3") == "b3")
    }

    @Test func aLoopShowsDataThatIsSetAfterItIsMade() throws {
        var loop = ForEach(["a", "b"], id: \.self) { Text($0) }
        loop.data = ["c"]
        let window = try TestWindow { [loop] in VStack { loop }.named("all") }
        #expect(try window.text(of: "all") == "c")
    }
}
