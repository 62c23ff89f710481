import Foundation
import TestSupport
import Testing

/// Keys are given by their codes, as a keyboard gives them.
@Suite(.serialized) struct DesktopKeyboardTests {
    enum Code {
        static let (w, e, a, s, q) = (25, 26, 38, 39, 24)
        static let (equal, capsLock, numLock, menu, keypad1) = (21, 66, 77, 135, 87)
    }

    func open(layout: String, environment: [String: String] = [:]) async throws -> AppWindow {
        let screen = try await Screen()
        // The server gives the layout only to keyboards that have been used.
        try screen.run("xdotool key shift && setxkbmap \(layout)")
        return try await screen.open(environment: environment)
    }

    @Test(arguments: [("us", "a"), ("ru", "ф"), ("ru,us", "ф"), ("il", "ש"), ("gr", "α")])
    func shortcutsWorkUnderAnyLayoutAndWithTheLocks(layout: String, letter: String) async throws {
        let app = try await open(layout: layout)
        try app.xdotool("key \(Code.a) ctrl+\(Code.s) \(Code.capsLock) \(Code.numLock) ctrl+\(Code.w)")
        try await eventually("\(app.program.lines)") { app.program.lines.contains("close") }
        #expect(app.program.lines.contains("name \(letter)") && app.program.lines.contains("save"))
    }

    @Test func theLocksAndTheLayoutChangeWhatIsTyped() async throws {
        let app = try await open(layout: "us")
        try app.xdotool(
            "key \(Code.capsLock) \(Code.a) shift+\(Code.a) \(Code.capsLock) \(Code.numLock) \(Code.keypad1)")
        try await app.hears("name Aa1")
        try app.screen.run("setxkbmap fr && xdotool key \(Code.a)")
        try await app.hears("name Aa1q")
    }

    @Test(arguments: [[:], ["LC_ALL": "en_IL.utf8"], ["LC_ALL": "C"], ["XMODIFIERS": "@im=ibus"]])
    func aDeadKeyTypesItsLetterOnce(environment: [String: String]) async throws {
        let app = try await open(layout: "de", environment: environment)
        try app.xdotool("key \(Code.equal) \(Code.a) \(Code.equal) shift+\(Code.e) \(Code.equal) BackSpace \(Code.s)")
        try await app.hears("name áÉs")
        try app.xdotool("key \(Code.equal) \(Code.q)")
        try await app.hears("name áÉs'q")
        #expect(app.program.errors == "")
    }

    @Test func composeWorksInAPasswordToo() async throws {
        let app = try await open(layout: "us -option compose:menu")
        try app.xdotool("key Tab \(Code.menu) \(Code.a) \(Code.e)")
        try await app.hears("password æ")
    }

    @Test func altDoesNotStickWhenItIsLetGoElsewhere() async throws {
        let screen = try await Screen()
        let (other, app) = (try await screen.open(), try await screen.open())
        try app.xdotool("keydown alt windowfocus --sync \(other.id) keyup alt windowfocus --sync \(app.id) key a")
        try await app.hears("name a")
    }

    @Test func aHeldKeyRepeats() async throws {
        let app = try await Screen(repeatsKeys: true).open()
        try app.xdotool("keydown a")
        try await eventually { app.program.lines.last?.hasPrefix("name aaa") == true }
    }

    // MARK: An input method

    /// Korean, in which the keys g, k and s make 한. Shift-Space turns it on.
    func startInputMethod(on screen: Screen) async throws -> Program {
        let server = try screen.launch(
            "stdbuf", "-oL", "uim-xim", "--engine=byeoru", environment: screen.koreanLocale())
        try await eventually(server.errors) { server.lines.contains { $0.contains("XMODIFIERS=@im=uim registered") } }
        try screen.settle()
        return server
    }

    @Test func anInputMethodComposesInlineButNeverSeesAPassword() async throws {
        let screen = try await Screen()
        _ = try await startInputMethod(on: screen)
        let app = try await screen.open(environment: screen.koreanLocale())
        try app.xdotool("key shift+space g k s r m")
        try await app.hears("name 한")
        // Only a program that has the pre-edit can keep it when a click moves the focus.
        try app.xdotool("\(app.over(.password)) click 1")
        try await app.hears("name 한그")
        try app.xdotool("key g k s")
        try await app.hears("password gks")
        #expect(app.program.lines.last { $0.hasPrefix("name") } == "name 한그")
    }

    @Test func candidatesOpenUnderTheCaretOfAScrolledField() async throws {
        let screen = try await Screen()
        _ = try await startInputMethod(on: screen)
        let app = try await screen.open(environment: screen.koreanLocale().merging(["CASEMENT_SCALE": "1.5"]) { $1 })
        let line = String(repeating: "w", count: 40)
        try app.xdotool("type \(line)")
        try await app.hears("name \(line)")
        try app.xdotool("key shift+space g k s", "key F9")
        // The field ends at 450 and is centred in the top 60 pixels. uim leaves a gap of its own.
        var corner: [Int] = []
        try await eventually("The candidates are at \(corner).") {
            let window = "$(xdotool search --onlyvisible --class uim-candwin)"
            corner = ((try? screen.run("xdotool getwindowgeometry --shell \(window) | sed -n 's/^[XY]=//p'")) ?? "")
                .split(separator: "\n").compactMap { Int($0) }
            return corner.count == 2 && (430...450).contains(corner[0]) && (40...90).contains(corner[1])
        }
    }

    @Test func typingGoesOnWhileTheInputMethodComesAndGoes() async throws {
        let screen = try await Screen()
        let app = try await screen.open(environment: screen.koreanLocale())
        var text = "name "
        for _ in 0..<2 {
            try app.xdotool("key a")
            try await app.hears(text + "a")
            let server = try await startInputMethod(on: app.screen)
            try app.xdotool("key shift+space g k s r m")
            try await app.hears(text + "a한")
            try screen.settle()
            server.send(SIGKILL)
            text += "a한그"
            try await app.hears(text)
        }
    }

    @Test(arguments: [SIGCONT, SIGKILL]) func typingGoesOnWhileTheInputMethodIsFrozen(ending: Int32) async throws {
        let screen = try await Screen()
        let server = try await startInputMethod(on: screen)
        let app = try await screen.open(environment: screen.koreanLocale().merging(Screen.limitedPatience) { $1 })
        try app.xdotool("key a")
        try await app.hears("name a")
        try screen.settle()
        server.send(SIGSTOP)
        try app.xdotool("\(app.over(.password)) click 1 \(app.over(.name)) click 1", "key b")
        try await eventually { app.program.errors.contains("the input method does not answer") }
        try app.xdotool("key c")
        try await eventually("\(app.program.lines)") { app.program.lines.last?.hasSuffix("c") == true }

        server.send(ending)
        try screen.settle()
        if ending == SIGKILL { _ = try await startInputMethod(on: screen) }
        try app.xdotool("key shift+space g k s r m")
        try await eventually("\(app.program.lines)") { app.program.lines.last?.hasSuffix("한") == true }
    }

    @Test func anInputMethodThatIsFrozenFromTheStartIsUsedOnceItThaws() async throws {
        let screen = try await Screen()
        let server = try await startInputMethod(on: screen)
        server.send(SIGSTOP)
        let app = try await screen.open(environment: screen.koreanLocale().merging(Screen.limitedPatience) { $1 })
        try app.xdotool("key a")
        try await app.hears("name a")
        server.send(SIGCONT)
        try app.xdotool("key shift+space g k s r m")
        try await app.hears("name a한")
    }
}
