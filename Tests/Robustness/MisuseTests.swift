import Testing

@testable import CasementTesting

/// Mistakes that programs make. Each leaves a sane picture, and one message that says where to look.
@MainActor struct MisuseTests {
    private struct Twin: Identifiable {
        let id: String
        let name: String
    }

    @Test func duplicateIdentitiesAllShowAndAreReportedOnce() throws {
        let twins = ["a", "b"].map { Twin(id: "the same twin", name: $0) }
        let window = try TestWindow(width: 100, height: 100) { VStack { ForEach(twins) { Text($0.name) } } }
        #expect(try window.frame(of: "a").maxY <= window.frame(of: "b").minY)
        #expect(Diagnostics.messages(containing: "the same twin").map { $0.contains("ForEach") } == [true])
    }

    @Test func aSelectionWithNoTagIsReportedOnce() throws {
        let window = try TestWindow(width: 200, height: 100) {
            Picker("Fruit", selection: .constant("no such fruit")) { Text("Fig").tag("fig") }
        }
        #expect(window.contains("Fruit"))
        #expect(Diagnostics.messages(containing: "no such fruit").map { $0.contains("Picker") } == [true])
    }

    private struct Scribbler: View {
        @State private var count = 0

        var body: some View {
            count += 1
            return Text("shown")
        }
    }

    @Test func stateWrittenInEveryBodyStopsAndNamesTheView() throws {
        let window = try TestWindow(width: 100, height: 100) { VStack { Scribbler() } }
        #expect(window.contains("shown"))
        #expect(Diagnostics.messages(containing: "Scribbler").count == 1)
    }

    private struct Seesaw: View {
        @State private var width: CGFloat = 10

        var body: some View {
            Color.red.frame(width: width).onGeometryChange(for: CGFloat.self, of: \.size.width) { width = 30 - $0 }
                .accessibilityIdentifier("seesaw")
        }
    }

    @Test func aLayoutThatNeverSettlesStopsAndNamesTheView() throws {
        let window = try TestWindow(width: 100, height: 100) { Seesaw() }
        #expect([10, 20].contains(try window.frame(of: "seesaw").width))
        #expect(Diagnostics.messages(containing: "Seesaw").count == 1)
    }

    /// In the tower, the first focus depends on how many rows are built.
    @Test(arguments: Workshop.Room.allCases.filter { $0 != .tower })
    func aWindowOfOnePixelRecoversItsPicture(room: Workshop.Room) throws {
        // The length of a lazy list, and so of its thumb, is an estimate.
        let scene = Workshop(room: room, stock: Stock()).scrollIndicators(.hidden)
        let fresh = try TestWindow(width: 700, height: 500) { scene }
        let window = try TestWindow(width: 1, height: 1) { scene }
        try window.resize(width: 700, height: 500)
        #expect(try window.snapshot() == fresh.snapshot())
    }
}
