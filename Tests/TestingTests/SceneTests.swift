import CasementTesting
import Testing

private struct Actions: View {
    let run: (EnvironmentValues) -> Void
    @Environment(\.self) private var environment

    var body: some View { Button("Run") { run(environment) } }
}

private struct Counter: View {
    @State private var count = 0

    var body: some View { Button("Count \(count)") { count += 1 } }
}

private struct PhaseLog: View {
    let log: Model<[String]>
    @Environment(\.scenePhase) private var phase

    var body: some View {
        Color.clear.onChange(of: phase) { log.value.append("\(phase)") }.onDisappear { log.value.append("gone") }
    }
}

private struct SharedApp: App {
    @State private var total = 0
    @AppStorage("unit") private var unit = "kg"

    var body: some Scene {
        WindowGroup("Total \(total)") {
            Button("\(total) \(unit)") { total += 1 }
        }
        .commands {
            CommandMenu("Tally") { Button("Reset") { total = 0 }.keyboardShortcut("r").disabled(total == 0) }
        }
        Settings { Button("Pounds") { unit = "lb" }.frame(width: 220, height: 90) }
    }
}

@MainActor struct SceneTests {
    let log = Model<[String]>([])

    @Test func onlyTheFirstSceneOpensAndEachWindowHasItsOwnState() throws {
        let app = try TestApp {
            Settings { Text("Options") }
            WindowGroup("Main", id: "main") {
                Counter()
                Actions { $0.openWindow(id: "main") }
            }
            Window("Other", id: "other") { Text("Other") }
        }
        let first = try app.window()
        try first.click("Count 0")
        try first.click("Run")
        #expect(app.windows.map(\.title) == ["Main", "Main"] && app.windows.map(\.isActive) == [false, true])
        #expect(app.windows.map { $0.contains("Count 1") } == [true, false])
        #expect(failure { try app.window("Main") }.contains("2 windows are titled"))
        try app.windows[1].close()
        #expect(first.isActive && app.isRunning)
    }

    @Test func aSingleWindowComesToTheFrontInsteadOfOpeningAgain() throws {
        let app = try TestApp {
            WindowGroup("Main") { Actions { $0.openWindow(id: "tools") } }
            Window("Tools", id: "tools") { Actions { $0.dismiss() } }
        }
        let main = try app.window()
        for _ in 0..<2 { try main.click("Run") }
        let tools = try app.window("Tools")
        #expect(tools.isActive && !main.isActive)
        try tools.click("Run")
        #expect(!tools.isOpen && app.windows.count == 1)
        #expect(failure { try tools.click("Run") }.contains("has closed"))
    }

    @Test func aValueHasOneWindow() throws {
        let app = try TestApp {
            WindowGroup("Main") {
                Actions { environment in for value in [1, 2, 1] { environment.openWindow(value: value) } }.named("open")
                Actions { $0.dismissWindow(value: 2) }.named("close")
            }
            WindowGroup(for: Int.self) { $number in Text("Item").navigationTitle("Item \(number ?? 0)") }
        }
        try app.window().click("open")
        #expect(app.windows.map(\.title) == ["Main", "Item 1", "Item 2"])
        try app.window("Main").click("close")
        #expect(app.windows.map(\.title) == ["Main", "Item 1"])
    }

    @Test func appStateReachesWindowsMenusAndSettings() throws {
        let app = try TestApp(SharedApp())
        let main = try app.window("Total 0")
        #expect(failure { try main.choose("Reset", from: "Tally") }.contains("disabled"))
        try main.press(.escape)
        try main.click("0 kg")
        #expect(main.title == "Total 1")
        try main.press("r", modifiers: .command)
        try main.choose("Settings…", from: "File")
        let settings = try app.window("Settings")
        #expect(settings.size == CGSize(width: 220, height: 90) && !settings.contains("File"))
        try settings.click("Pounds")
        #expect(main.contains("0 lb"))
        try main.press("w", modifiers: .command)
        #expect(app.windows.map(\.title) == ["Settings"])
    }

    @Test func commandsGoBeforeAfterAndInPlaceOfTheStandardOnes() throws {
        let window = try TestApp {
            WindowGroup { Color.clear }.commands {
                CommandGroup(replacing: .appTermination) { Button("Leave") {} }
                CommandGroup(after: .newItem) { Button("Open") {} }
                CommandGroup(before: .newItem) { Button("New") {} }
                CommandGroup(replacing: .help) { Button("Manual") {} }
                CommandMenu("Tools") { Button("Sort") {} }
            }
        }.window()
        #expect(window.views(.role(.menu)).map(\.label) == ["File", "Tools", "Help"])
        try window.click("File")
        #expect(window.views(.role(.menuItem)).map(\.label) == ["New", "New Window", "Open", "Leave"])
    }

    @Test func newWindowGivesWayToTheContentsOwnShortcut() throws {
        let isTaken = Model(true)
        let app = try TestApp {
            WindowGroup { Button("Add") { isTaken.value = false }.keyboardShortcut("n").disabled(!isTaken.value) }
                .commands { EmptyCommands() }
        }
        let window = try app.window()
        try window.press("n", modifiers: .command)
        #expect(app.windows.count == 1)
        try window.press("n", modifiers: .command)
        #expect(app.windows.count == 2)
    }

    @Test func theWindowMenuFollowsTitles() throws {
        let title = Model("Log")
        let app = try TestApp {
            WindowGroup("Main") { Color.clear }.commands { EmptyCommands() }
            Window(title.value, id: "log") { Color.clear }
        }
        title.value = "Journal"
        try app.window().choose("Journal", from: "Window")
        #expect(try app.window("Journal").isActive)
        try app.window("Main").press("q", modifiers: .command)
        #expect(!app.isRunning)
    }

    @Test func viewsHearOfTheEndBeforeTheyGo() throws {
        let app = try TestApp { WindowGroup { PhaseLog(log: log) } }
        let window = try app.window()
        window.setActive(false)
        window.setActive(true)
        try window.close()
        #expect(log.value == ["inactive", "active", "background", "gone"] && !app.isRunning)
    }

    @Test func closingEveryWindowOneByOneInAnActionIsTheEndToo() throws {
        let app = try TestApp {
            Window("A", id: "a") {
                PhaseLog(log: log)
                Actions { $0.openWindow(id: "b") }
            }
            Window("B", id: "b") {
                Actions { environment in for id in ["a", "b"] { environment.dismissWindow(id: id) } }
            }
        }
        try app.window().click("Run")
        try app.window("B").click("Run")
        #expect(log.value == ["background", "gone"] && !app.isRunning)
    }

    @Test(arguments: ["a", "b"]) func replacingTheLastWindowIsNotTheEnd(next: String) throws {
        let app = try TestApp {
            Window("a", id: "a") {
                PhaseLog(log: log)
                Actions {
                    $0.dismissWindow()
                    $0.openWindow(id: next)
                }
            }
            Window("b", id: "b") { Color.clear }
        }
        try app.window().click("Run")
        #expect(app.windows.map(\.title) == [next] && !log.value.contains("background"))
    }

    @Test func aSceneThatLeavesTakesItsWindowsAlong() throws {
        let hasExtra = Model(true)
        let app = try TestApp {
            WindowGroup("Main") {
                PhaseLog(log: log)
                Actions { $0.openWindow(id: "extra") }
            }
            if hasExtra.value { Window("Extra", id: "extra") { Color.clear } }
        }
        try app.window().click("Run")
        hasExtra.value = false
        try app.window().close()
        #expect(log.value == ["background", "gone"])
    }

    @Test func windowsKeepWithinTheirContentsLimits() throws {
        let window = try TestApp {
            WindowGroup { Color.red.frame(minWidth: 300, maxWidth: 500, minHeight: 100, maxHeight: 400) }
                .defaultSize(width: 200, height: 200)
                .windowResizability(.contentSize)
        }.window()
        #expect(window.size == CGSize(width: 300, height: 200))
        try window.resize(width: 900, height: 20)
        #expect(window.size == CGSize(width: 500, height: 100))
    }

    @Test func callsOutsideTheEnvironmentStayInTheTest() throws {
        let link = try #require(URL(string: "casement-test:a"))
        let app = try TestApp {
            WindowGroup {
                Button("Open") { NSWorkspace.shared.open(link) }
                Button("Copy") { NSPasteboard.general.setString("copied", forType: .string) }
                Button("Quit") { NSApp.terminate(nil) }
            }
        }
        let (window, other) = (try app.window(), try TestWindow(width: 10, height: 10) {})
        for name in ["Open", "Copy", "Quit"] { try window.click(name) }
        #expect(window.openedURLs == [link] && window.pasteboardText == "copied" && !app.isRunning)
        #expect(other.openedURLs.isEmpty && other.pasteboardText == nil)
    }

    @Test func anUnknownSceneIsReported() throws {
        let app = try TestApp { WindowGroup { Actions { $0.openWindow(id: "nowhere") } } }
        try app.window().click("Run")
        #expect(app.windows.count == 1 && !Diagnostics.messages(containing: "id \"nowhere\"").isEmpty)
    }
}
