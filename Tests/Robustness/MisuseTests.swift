import Testing

@testable import CasementTesting

/// Mistakes that programs make. Each leaves a sane picture, and one message that says where to look.
@MainActor struct MisuseTests {
    private struct Twin: Identifiable {
        let id: String
        let name: String
    }

    /// Stands for the program's view that has the mistake in its body.
    private struct Culprit<Content: View>: View {
        @ViewBuilder let content: () -> Content

        var body: some View { content() }
    }

    private func expectOneReport(of text: String, from view: String, sourceLocation: SourceLocation = #_sourceLocation)
    {
        let messages = Diagnostics.messages(containing: text)
        #expect(
            messages.map { $0.hasPrefix("in Culprit: \(view)") } == [true], "\(messages)",
            sourceLocation: sourceLocation)
    }

    @Test func duplicateIdentitiesAllShowAndAreReportedOnce() throws {
        let twins = (0..<1000).map { Twin(id: $0 % 999 == 0 ? "the same twin" : "\($0)", name: "row \($0)") }
        let window = try TestWindow(width: 100, height: 100) { Culprit { VStack { ForEach(twins) { Text($0.name) } } } }
        #expect(try window.frame(of: "row 0").maxY <= window.frame(of: "row 999").minY)
        expectOneReport(of: "the same twin", from: "a ForEach")
    }

    @Test func aLazyListFindsDuplicatesAmongTheRowsThatItBuilds() throws {
        let reads = Box(0)
        let twins = (0..<1_000_000).lazy.map {
            reads.value += 1
            return Twin(id: "lazy twin \($0 % 30)", name: "a")
        }
        let window = try TestWindow(width: 100, height: 300) {
            Culprit { ScrollView { LazyVStack { ForEach(twins) { Text($0.name).frame(height: 20) } } } }
        }
        for _ in 0..<4 { try window.scroll(y: 200) }
        expectOneReport(of: "lazy twin", from: "a ForEach")
        #expect(reads.value < 2000)
    }

    @Test func aRowThatMovesIsNoDuplicate() throws {
        let stock = Stock()
        let window = try TestWindow(width: 100, height: 100) {
            ScrollView { LazyVStack { ForEach(stock.items.map { "mover \($0.id)" }, id: \.self) { Text($0) } } }
        }
        stock.items.reverse()
        for _ in 0..<stock.items.count { try window.scroll(y: 50) }
        #expect(Diagnostics.messages(containing: "mover") == [])
    }

    @Test func aSelectionWithNoTagIsReportedOnce() throws {
        let window = try TestWindow(width: 200, height: 100) {
            Culprit { Picker("Fruit", selection: .constant("no such fruit")) { Text("Fig").tag("fig") } }
            Culprit { TabView(selection: .constant("no such tab")) { Text("Page").tag("page") } }
        }
        #expect(window.contains("Fruit"))
        expectOneReport(of: "no such fruit", from: "Picker")
        expectOneReport(of: "no such tab", from: "TabView")
    }

    private struct Doodler: View {
        @State private var isDone = false

        var body: some View {
            if !isDone { isDone = true }
            return Text(isDone ? "done" : "not yet")
        }
    }

    @Test func stateWrittenOnceInABodyTakesEffectAndNamesTheView() throws {
        #expect(try TestWindow(width: 100, height: 100) { Doodler() }.contains("done"))
        #expect(Diagnostics.messages(containing: "in Doodler: state is written").count == 1)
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
    @Test func aWindowOfOnePixelRecoversItsPicture() throws {
        for room in Workshop.Room.allCases where room != .tower {
            // The length of a lazy list, and so of its thumb, is an estimate.
            let scene = Workshop(room: room, stock: Stock()).scrollIndicators(.hidden)
            let fresh = try TestWindow(width: 700, height: 500) { scene }
            let window = try TestWindow(width: 1, height: 1) { scene }
            try window.resize(width: 700, height: 500)
            #expect(try window.snapshot() == fresh.snapshot(), "\(room)")
        }
    }
}
