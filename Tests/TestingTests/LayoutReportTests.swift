import CasementTesting
import Testing

private struct Badge: View {
    var body: some View { Text("abc").font(.system(size: 10)).padding(5) }
}

/// In the box font at size 10, a character is 10 × 10 with its baseline at 8.
@MainActor struct LayoutReportTests {
    private func row() throws -> TestWindow {
        try TestWindow(width: 200, height: 40, font: .boxes) {
            HStack(spacing: 10) {
                Color.red.named("rest")
                Badge().named("badge")
                Button(action: {}, label: { Color.blue.frame(width: 20, height: 20) })
                    .buttonStyle(.plain).accessibilityLabel("Go")
            }
        }
    }

    @Test func theTreeNamesWhatTheAuthorWrote() throws {
        #expect(
            try row().layoutTree == """
                Window 200 × 40 at (0, 0)
                  HStack 200 × 40 at (0, 0)
                    Color #rest 120 × 40 at (0, 0)
                    Badge › Text "abc" #badge 40 × 20 at (130, 10) [30 × 10 at (135, 15)]
                    Button "Go" 20 × 20 at (180, 10)
                """)
    }

    @Test func containersAndLeavesHaveTheirOwnNames() throws {
        struct Feed: View {
            var body: some View { ScrollView { LazyVStack { Circle().frame(height: 10) } } }
        }
        let window = try TestWindow(width: 400, height: 400) {
            ZStack {
                Feed()
                Grid { GridRow { Divider() } }
                GeometryReader { _ in Image(systemName: "star").background(Capsule().fill(.red)) }
            }
        }
        let names = window.layoutTree.split(separator: "\n").map { $0.prefix { !$0.isNumber }.dropLast() }
        #expect(
            names == [
                "Window", "  ZStack", "    Feed › ScrollView", "      LazyVStack", "        Circle", "    Grid",
                "      Divider", "    GeometryReader", "      Image", "        Capsule",
            ])
    }

    @Test func explainsHowTheStackWasShared() throws {
        #expect(
            try row().explain("badge") == """
                Badge › Text "abc" #badge
                Frame:
                  40 × 20 at (130, 10)
                  guides: firstTextBaseline 13, lastTextBaseline 13, center 10
                  touches no safe-area inset
                Sizing:
                  .padding(5) was offered 80 × 40 and took 40 × 20
                  the view itself was offered 70 × 30 and took 30 × 10
                Flexibility:
                  width: least 10, ideal 40, most 40
                  height: least 20, ideal 20, most 20
                  priority 0
                In its HStack:
                  200 of width to share, less 20 of spacing
                  higher priorities choose first, and then the least flexible:
                  1. Button "Go": always 20, was offered 60 and took 20
                  2. this view: 10 to 40, was offered 80 and took 40
                  3. Color #rest: 0 to ∞, was offered 120 and took 120
                  of the others, Color #rest took the most: 120
                """)
    }

    @Test func explainsTruncationByAFrame() throws {
        let window = try TestWindow(width: 200, height: 40, font: .boxes) {
            Text("abcdefgh").font(.system(size: 10)).lineLimit(1).frame(maxWidth: 50)
        }
        let explanation = try window.explain("abcdefgh")
        #expect(explanation.contains(".frame(maxWidth: 50) was offered 200 × 40 and took 50 × 10"))
        #expect(explanation.contains("the text is truncated; unwrapped, it is 80 wide"))
    }

    @Test func explainingChangesNothing() throws {
        let window = try row()
        window.safeArea.top = 4
        var explanation = ""
        let work = try window.work { explanation = try window.explain("rest") }
        #expect(explanation.contains("safe-area insets of top: 4"))
        #expect(work.bodies == 0 && work.pixelsPainted == 0)
    }

    @Test func aSweepFindsTheSizeAtWhichEachFaultBegins() throws {
        let faults = try TestWindow.sweep(widths: 20...200, heights: 20...100, scales: [1, 2], font: .boxes) {
            VStack(spacing: 0) {
                Text("abcdefghi").font(.system(size: 10)).lineLimit(1)
                Color.red.frame(width: 55, height: 23)
            }
        }
        #expect(faults.count == 8)
        #expect(
            faults.prefix(2).map(\.description) == [
                "Text \"abcdefghi\" is truncated at 89 × 100, scale 1", "VStack overflows at 54 × 100, scale 1",
            ])
        #expect(faults.last?.description == "VStack overflows at 54 × 100, scale 2, right to left")
    }

    @Test func aSweepFindsTextThatWrapsOutOfRoom() throws {
        let faults = try TestWindow.sweep(
            widths: 40...100, heights: 10...50, scales: [1], directions: [.leftToRight], font: .boxes
        ) {
            Text("abc def").font(.system(size: 10))
        }
        #expect(faults.map(\.windowSize) == [CGSize(width: 40, height: 19)])
    }

    @Test func onlyAnUnclippedFrameOverflows() throws {
        let window = try TestWindow(width: 400, height: 300) {
            Color.red.frame(width: 50).frame(width: 40).named("burst")
            Color.red.frame(width: 50).frame(width: 40).clipped()
            Toggle("Wrap", isOn: .constant(true))
            Slider(value: .constant(0.5))
            List(0..<50, id: \.self) { Text("Row \($0)") }
        }
        #expect(window.layoutFaults.map(\.view) == ["Color #burst"])
    }
}
