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

    @Test func aLoopShowsDataThatIsSetAfterItIsMade() throws {
        var loop = ForEach(["a", "b"], id: \.self) { Text($0) }
        loop.data = ["c"]
        let window = try TestWindow { [loop] in VStack { loop }.named("all") }
        #expect(try window.text(of: "all") == "c")
    }
}
