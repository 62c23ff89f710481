import Foundation
import TestSupport
import Testing

@Suite(.serialized) struct DesktopWindowTests {
    @Test(arguments: [false, true]) func aWindowOpensResizesIsUncoveredAndCloses(hasWindowManager: Bool) async throws {
        let screen = try await Screen(hasWindowManager: hasWindowManager)
        let app = try await screen.open()
        try await app.hears("size 300 320")
        try await app.shows("FF0000", at: 299, 319)

        try app.xdotool("windowmove \(app.id) 0 0", "windowsize \(app.id) 500 400")
        try await app.hears("size 500 400")
        try await app.shows("FF0000", at: 499, 399)

        let cover = try screen.launch("xmessage", "-geometry", "700x500+0+0", "-bg", "#00FF00", "")
        try await app.shows("00FF00", at: 400, 350)
        cover.send(SIGKILL)
        try await app.shows("FF0000", at: 400, 350)

        // With no window manager, nothing asks first.
        if hasWindowManager {
            try screen.run("wmctrl -i -c \(app.id)")
        } else {
            try app.xdotool("windowclose \(app.id)")
        }
        try await eventually { app.program.status != nil }
        #expect((app.program.status, app.program.lines.last, app.program.errors) == (0, "gone", ""))
    }

    @Test func theFirstFrameWaitsForFewRoundTrips() async throws {
        let screen = try await Screen()
        let counter = try await screen.startRelay("count_round_trips.py")
        _ = try await screen.open(environment: ["DISPLAY": counter.lines[0]])
        let count = try #require(counter.lines.dropFirst().first.flatMap { Int($0) })
        // Opening the display takes six, the atoms one, the settings daemon one, RENDER two and SYNC five.
        #expect((2...15).contains(count))
    }

    @Test func withNoDisplayTheProgramSaysSoAndFails() async throws {
        let program = try Program([Program.built("DesktopProgram")], environment: ["DISPLAY": ""])
        try await eventually { program.status != nil }
        #expect(program.status == 1)
        #expect(program.errors.contains("DISPLAY is not set") && program.errors.contains("xvfb-run"))
    }

    @Test func withADeadDisplayTheProgramSaysSoAndFails() async throws {
        // The server's own socket, with a screen that it lacks, cannot turn out to be somebody else's display.
        let screen = try await Screen()
        let name = screen.server.displayName + ".7"
        let program = try screen.launch(Program.built("DesktopProgram"), environment: ["DISPLAY": name])
        try await eventually { program.status != nil }
        #expect(program.status == 1)
        #expect(program.errors.contains("DISPLAY=\(name) does not answer"))
    }

    @Test func whenTheServerDiesTheProgramSaysSoAndFails() async throws {
        let app = try await Screen().open()
        app.screen.server.stop()
        try await eventually { app.program.status != nil }
        #expect(app.program.status == 1)
        #expect(app.program.errors.contains("DISPLAY=\(app.screen.server.displayName) has closed the connection"))
    }

    @Test func aCaretBlinksAndWithoutTheFocusTheProgramSleeps() async throws {
        let app = try await Screen().open()
        try await eventually {
            try app.xdotool("key Home")
            return try app.pictureCount(of: .name) > 1
        }
        try app.xdotool("key Home windowfocus $(xwininfo -root -int | awk '/Window id/ { print $4 }')")
        #expect(try await app.program.comesToRest())
    }

    @Test func aCaretThatTheDesktopKeepsSteadyLetsTheProgramSleep() async throws {
        let screen = try await Screen()
        try screen.run("echo 'Net/CursorBlink 0' > ~/.xsettingsd")
        try screen.launch("xsettingsd")
        let app = try await screen.open()
        try app.xdotool("key Home")
        try screen.settle()
        #expect(try app.pictureCount(of: .name) == 1)
        #expect(try await app.program.comesToRest())
    }

    @Test(arguments: [false, true]) func aMenuPassesTheEdgeAndLetsGoOfItsGrab(
        hasWindowManager: Bool
    ) async throws {
        let screen = try await Screen(hasWindowManager: hasWindowManager)
        let (other, app) = (try await screen.open(), try await screen.open())
        try app.xdotool("windowmove \(other.id) 450 250", "windowmove \(app.id) 0 0")
        func hasMenu() throws -> Bool {
            try screen.run("xwininfo -root -children | awk '/^ +0x/ { print $1 }' | xargs -n1 xprop -id").contains(
                "POPUP_MENU")
        }
        func openMenu() async throws {
            try app.xdotool("mousemove --window \(app.id) 295 180 click 3")
            try await eventually { (try? hasMenu()) == true }
        }
        try await openMenu()
        try app.xdotool("mousemove --window \(app.id) 325 195 click 1")
        try await app.hears("item")

        for ending in ["key Escape", "mousemove 700 50 click 1", "windowunmap \(app.id)"] {
            try await openMenu()
            try app.xdotool(ending)
            try await eventually { (try? hasMenu()) == false }
        }
        try other.xdotool("windowfocus --sync \(other.id) \(other.over(.password)) click 1", "key a")
        try await other.hears("password a")
    }
}
