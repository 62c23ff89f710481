import Foundation
import TestSupport
import Testing

@Suite(.serialized) struct DesktopTransferTests {
    @Test func bothSelectionsWorkBothWays() async throws {
        let app = try await Screen().open()
        try await app.screen.offer(Data("é1".utf8), in: "clipboard")
        try await app.screen.offer(Data([0xFC]), in: "primary", as: "STRING")
        try app.xdotool("key ctrl+v")
        try await app.hears("name é1")
        try app.xdotool("\(app.over(.name)) click 2")
        try await app.hears("name é1ü")

        try app.xdotool("key ctrl+a ctrl+c End shift+Left")
        try await eventually { (try? app.screen.run("xclip -o -selection primary")) == "ü" }
        #expect(try app.screen.run("xclip -o -selection clipboard") == "é1ü")

        try await app.screen.offer(Data("new".utf8), in: "clipboard")
        try app.xdotool("key ctrl+v")
        try await app.hears("name é1new")
    }

    @Test func twentyMegabytesGoBothWays() async throws {
        let app = try await Screen().open()
        let text = Data(String(repeating: "nineteen characters\n", count: 1 << 20).utf8)
        let owner = try await app.screen.offer(text, in: "clipboard")
        try app.xdotool("\(app.over(.document)) click 1 key ctrl+v")
        try await app.hears("document \(text.count)")
        try app.xdotool("key ctrl+a ctrl+c")
        try await eventually { owner.status != nil }
        let isSame = try app.screen.launch("xclip", "-o", "-selection", "clipboard").finish() == text
        #expect(isSame)
    }

    @Test func aPictureIsNotPastedAsText() async throws {
        let app = try await Screen().open()
        try await app.screen.offer(Data("junk".utf8), in: "clipboard", as: "image/png")
        try app.xdotool("key ctrl+v ctrl+t")
        try await app.hears("types [public.png]")
        try app.xdotool("key a")
        try await app.hears("name a")
    }

    @Test func aFrozenOwnerHoldsNothingUp() async throws {
        let app = try await Screen().open(environment: Screen.limitedPatience)
        try await app.screen.offer(Data("never".utf8), in: "clipboard").send(SIGSTOP)
        try app.xdotool("key ctrl+v a")
        try await app.hears("name a")
        try await eventually { app.program.errors.contains("has stopped answering") }
        try await app.screen.offer(Data("b".utf8), in: "clipboard")
        try app.xdotool("key ctrl+v")
        try await app.hears("name ab")
    }

    @Test func dragsGoToAndFromGTK() async throws {
        let app = try await Screen().open()
        let script = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "gtk_peer.py").path
        let peer = try app.screen.launch("/usr/bin/python3", script, environment: ["NO_AT_BRIDGE": "1"])
        try await eventually(peer.errors) { peer.lines == ["ready"] }
        func drag(_ start: String, _ end: String) throws {
            try app.xdotool(
                start, "mousedown 1", "mousemove_relative 15 0", "mousemove_relative 15 0", end,
                "mousemove_relative 1 0", "mouseup 1")
        }
        try drag("mousemove 450 50", app.over(.fileDrop))
        try await app.hears("dropped file:///a%20b file:///c")
        try drag("mousemove 450 150", app.over(.textDrop))
        try await app.hears("dropped from GTK ü")
        try drag(app.over(.dragSource), "mousemove 450 150")
        try await eventually { peer.lines.last == "dragged é" }
        try drag(app.over(.dragSource), app.over(.textDrop))
        try await app.hears("dropped dragged é")
    }
}
