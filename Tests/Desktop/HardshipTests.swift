import Foundation
import TestSupport
import Testing

/// Desktops that are odd, broken or changing, and programs that go too far.
@Suite(.serialized) struct DesktopHardshipTests {
    func expectToWork(_ app: AppWindow, line: Int = #line) async throws {
        try await app.shows("FF0000", at: 299, 319, line: line)
        try app.xdotool("windowfocus --sync \(app.id) \(app.over(.name)) click 1", "key a")
        try await app.hears("name a", line: line)
    }

    @Test(arguments: [16, 30]) func theScreenHasAnotherDepth(depth: Int) async throws {
        let app = try await Screen(depth: depth).open()
        try await expectToWork(app)
        #expect(app.program.errors == "")
    }

    @Test func theWindowManagerDiesAndAnotherStarts() async throws {
        let screen = try await Screen()
        let first = try await screen.startWindowManager()
        let app = try await screen.open()
        first.send(SIGKILL)
        try await eventually { try screen.run("xwininfo -root -children").contains("Desktop test") }
        try await app.shows("FF0000", at: 299, 319)
        try await screen.startWindowManager()
        try await eventually { (try? screen.run("wmctrl -l"))?.contains("Desktop test") == true }
        try await expectToWork(app)
        try screen.run("wmctrl -i -c \(app.id)")
        try await eventually { app.program.status == 0 }
        #expect(app.program.errors == "")
    }

    @Test func theScaleFollowsTheResourcesAndIgnoresJunk() async throws {
        let screen = try await Screen()
        func setDPI(_ value: String) throws {
            try screen.run("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: \(value)'")
        }
        try setDPI("nan")
        let app = try await screen.open()
        for (value, width) in [("144", 450), ("-96", 300), ("120", 375), ("1e99", 300)] {
            try setDPI(value)
            try await eventually(value) { try screen.run("xwininfo -id \(app.id)").contains("Width: \(width)") }
        }
        try await expectToWork(app)
    }

    @Test func inputWaitsForAnActionThatRunsTheLoop() async throws {
        let app = try await Screen().open(environment: ["WAITS_IN_ACTION": "1"])
        try app.xdotool("key ctrl+w sleep 0.3 key ctrl+s")
        try await eventually { app.program.lines.contains("waited") && app.program.lines.contains("save") }
        #expect(app.program.lines.suffix(3) == ["close", "waited", "save"])
    }

    @Test func noFontIsInstalled() async throws {
        let screen = try await Screen()
        try screen.run("echo '<fontconfig/>' > ~/fonts.conf")
        let program = try screen.launch(
            Program.built("DesktopProgram"), environment: ["FONTCONFIG_FILE": screen.home.path + "/fonts.conf"])
        try await eventually { program.status != nil }
        #expect(program.status == 1 && program.errors.contains("fonts-dejavu-core"))
    }

    @Test func theIconsAreNotInstalled() async throws {
        let screen = try await Screen()
        let app = try await screen.open(environment: ["XDG_DATA_DIRS": screen.home.path])
        try await expectToWork(app)
        #expect(app.program.errors.contains("apt install bootstrap-icons"))
    }

    @Test func theServerIsFiftyMillisecondsAway() async throws {
        let screen = try await Screen()
        let link = try await screen.startRelay("slow_link.py")
        let app = try await screen.open(environment: ["DISPLAY": link.lines[0]])
        try await expectToWork(app)
        try await screen.offer(Data("b".utf8), in: "clipboard")
        try app.xdotool("type \(String(repeating: "a", count: 50))")
        try app.xdotool("key ctrl+v")
        try await app.hears("name \(String(repeating: "a", count: 51))b")
        link.send(SIGKILL)
        try await eventually { app.program.status == 1 }
        #expect(app.program.errors.contains("has closed the connection"))
    }

    @Test func whatWasStoredOutlivesTheServer() async throws {
        let (first, second) = (try await Screen(), try await Screen())
        let app = try await first.open(environment: ["HOME": second.home.path])
        try app.xdotool("key ctrl+s")
        try await app.hears("save")
        first.server.stop()
        try await eventually { app.program.status == 1 }
        let again = try await second.open()
        try await eventually { again.program.lines.contains("saves 1") }
    }

    @Test func aPasteOverTheLimitIsRefusedAndTheNextWorks() async throws {
        let app = try await Screen().open()
        try app.screen.launch(
            "sh", "-c", "head -c 257M /dev/zero > ~/big && exec xclip -quiet -selection clipboard ~/big")
        try await eventually { (try? app.screen.run("xclip -o -selection clipboard -target TARGETS")) != nil }
        try app.xdotool("key ctrl+v")
        try await eventually(app.program.errors) { app.program.errors.contains("the limit of 256 MiB") }
        let status = try String(contentsOfFile: "/proc/\(app.program.id)/status", encoding: .utf8)
        let peak = status.split(separator: "\n").first { $0.hasPrefix("VmHWM") }.flatMap { Int($0.filter(\.isNumber)) }
        #expect(try #require(peak) < 1 << 20, "KiB")
        try await app.screen.offer(Data("b".utf8), in: "primary")
        try app.xdotool("\(app.over(.name)) click 2")
        try await app.hears("name b")
    }

    @Test func viewsNestTwoThousandDeep() async throws {
        let app = try await Screen().open(levels: 2000)
        try await expectToWork(app)
        try app.xdotool("windowclose \(app.id)")
        try await eventually { app.program.status == 0 }
    }

    @Test(arguments: ["", "ulimit -s 8192;"]) func aViewThatContainsItselfIsNamed(preamble: String) async throws {
        let screen = try await Screen()
        let program = try screen.launch(
            "sh", "-c", "\(preamble) ulimit -t 100; exec \"$0\" -1", Program.built("DesktopProgram"))
        try await eventually { program.status != nil }
        #expect(program.status == 1 && program.errors.contains("Does Nest contain itself"), "\(program.errors)")
    }
}
