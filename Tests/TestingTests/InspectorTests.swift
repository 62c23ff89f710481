import CasementTesting
import Testing

private struct TallyApp: App {
    @State private var count = 0

    var body: some Scene {
        WindowGroup("Tally") {
            HStack(spacing: 0) {
                Color.white.frame(width: 50 + 10 * CGFloat(count)).named("bar").onTapGesture { count += 1 }
                Spacer().frame(height: 40)
                Text("\(count)").named("count")
            }
        }
        .defaultSize(width: 200, height: 100)
    }
}

@MainActor struct InspectorTests {
    let app: TestApp
    let window: TestWindow

    init() throws {
        app = try TestApp(TallyApp(), scale: 1, font: .boxes, opening: [], isInspected: true)
        window = try app.window()
    }

    private func openPanel() throws -> TestWindow {
        try window.press(.function(12))
        return try app.window("Inspector")
    }

    @Test func isAbsentUnlessAskedFor() throws {
        let plain = try TestApp(TallyApp())
        try plain.window().press(.function(12))
        #expect(plain.windows.count == 1)
    }

    @Test func followsThePointerUntilAClickAndThenFollowsTheView() throws {
        let panel = try openPanel()
        window.movePointer(to: CGPoint(x: 100, y: 50))
        #expect(try panel.text(of: "chosen") == "Spacer")
        try window.click("bar")
        #expect(try window.text(of: "count") == "0")
        try window.hover(over: "count")
        #expect(try panel.text(of: "chosen") == "Color #bar" && panel.contains("50 × 100 at (0, 0)"))
        try window.click("bar")
        #expect(panel.contains("60 × 100 at (0, 0)"))
        try panel.click(.role(.button, "HStack"))
        #expect(try panel.text(of: "chosen") == "HStack")
        try panel.click(.role(.button, "Spacer"))
        #expect(try panel.text(of: "chosen") == "Spacer")
    }

    @Test func marksTheViewAndLeavesNoTrace() throws {
        let before = try window.snapshot()
        let panel = try openPanel()
        try window.hover(over: "bar")
        #expect(try window.snapshot()[20, 20] != 0xFFFFFF && window.snapshot()[100, 5] == 0xFFFFFF)
        try panel.press(.function(12))
        #expect(try window.snapshot() == before && !panel.isOpen)
    }

    @Test func flashesWhatIsRepaintedAndThenRests() throws {
        let panel = try openPanel()
        try panel.click("Pick a view")
        try panel.click("Flash repaints")
        try window.click("bar")
        #expect(try window.snapshot()[55, 20] != 0xFFFFFF && window.snapshot()[120, 2] == 0xFFFFFF)
        try window.advance(by: .seconds(1))
        #expect(try window.snapshot()[55, 20] == 0xFFFFFF)
        #expect(try window.work { try window.advance(by: .seconds(1)) }.pixelsPainted == 0)
    }

    @Test func doesNotKeepTheAppRunning() throws {
        _ = try openPanel()
        try window.close()
        #expect(!app.isRunning)
    }
}
