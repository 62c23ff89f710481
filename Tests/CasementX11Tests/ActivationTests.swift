import CXft
import CasementGraphics
import TestSupport
import Testing

@testable import CasementX11

/// What a window manager needs to decide whether a window may take the focus.
@MainActor struct ActivationTests {
    let desktop: Desktop
    var outsider: XServer { desktop.outsider }

    init() throws { desktop = try Desktop() }

    func userTime(of window: Window) -> Time? {
        desktop.settle()
        return outsider.words(ofProperty: outsider.atoms[.userTime], of: window).first
    }

    func sendKey(_ type: Int32, code: UInt32, at time: Time) {
        var event = XEvent()
        (event.type, event.xkey.window, event.xkey.keycode, event.xkey.time) = (type, desktop.window.id, code, time)
        XSendEvent(outsider.display, desktop.window.id, False, NoEventMask, &event)
        desktop.settle()
    }

    func openAnother() -> XWindow {
        let window = XWindow(connection: desktop.connection, configuration: .init(width: 50, height: 50))
        window.show()
        return window
    }

    @Test func onlyAPressIsTheUsersActivity() throws {
        try desktop.show()
        #expect(userTime(of: desktop.window.id) == nil)
        sendKey(KeyPress, code: 38, at: 1000)
        sendKey(KeyRelease, code: 38, at: 2000)
        // An input method's text comes as a key with no code and no time. A time of 0 would ask for no focus.
        sendKey(KeyPress, code: 0, at: 0)
        #expect(userTime(of: desktop.window.id) == 1000)
    }

    @Test(arguments: [false, true]) func aClickHasItsTime(hasEntered: Bool) throws {
        try desktop.show()
        if hasEntered { try desktop.run("xdotool mousemove 1 1") }
        func now() -> Time {
            desktop.connection.clipboard.write([.utf8Text: { Data() }])
            desktop.settle()
            return desktop.connection.transfers.clipboard.ownedSince ?? 0
        }
        let before = now()
        try desktop.run("xdotool mousemove 5 5 click 1")
        let time = try #require(userTime(of: desktop.window.id))
        #expect(before <= time && time <= now())
    }

    @Test func aNewWindowHasTheTimeOfThePressThatOpenedIt() throws {
        try desktop.show()
        sendKey(KeyPress, code: 38, at: 1000)
        let other = openAnother()
        #expect(userTime(of: other.id) == 1000)
        withExtendedLifetime(other) {}
    }

    @Test func aRequestToActivateNamesTheTimeAndTheActiveWindow() throws {
        try desktop.show()
        let other = openAnother()
        XSetInputFocus(outsider.display, desktop.window.id, RevertToParent, Time(CurrentTime))
        XSelectInput(outsider.display, outsider.root, SubstructureNotifyMask)
        sendKey(KeyPress, code: 38, at: 1000)
        other.activate()
        let message = try desktop.nextEvent(ClientMessage).xclient
        #expect(message.message_type == outsider.atoms[.activeWindow] && message.window == other.id)
        #expect(message.data.l == (1, 1000, Int(desktop.window.id), 0, 0))
    }

    @Test func aWindowManagerActivatesAMinimisedWindow() throws {
        try desktop.startWindowManager()
        try desktop.show()
        try desktop.wait { desktop.input.last == .focusChanged(isFocused: true) }
        try desktop.run("xdotool key a windowminimize \(desktop.window.id)")
        try desktop.wait { !desktop.window.isVisible }
        desktop.input = []
        desktop.window.activate()
        try desktop.wait { desktop.window.isVisible && desktop.input.contains(.focusChanged(isFocused: true)) }
    }

    @Test(
        arguments: [
            (#"a "b"\c_TIME1_TIME4321"#, #"a\ \"b\"\\c_TIME1_TIME4321"#, 4321), ("quiet_TIME0", "quiet_TIME0", 0),
            ("timeless_TIME-1", "timeless_TIME-1", nil),
        ] as [(String, String, Time?)])
    func theLauncherHearsThatTheProgramIsUp(token: String, escaped: String, time: Time?) throws {
        XSelectInput(outsider.display, outsider.root, PropertyChangeMask)
        let window = try desktop.openProgram(environment: ["DESKTOP_STARTUP_ID": token])
        var message: [UInt8] = []
        while !message.contains(0) {
            let piece = try desktop.nextEvent(ClientMessage).xclient
            #expect(piece.message_type == outsider.atoms[message.isEmpty ? .startupInfoBegin : .startupInfo])
            message += withUnsafeBytes(of: piece.data) { Array($0.prefix(20)) }
        }
        #expect(String(decoding: message.prefix { $0 != 0 }, as: UTF8.self) == "remove: ID=\(escaped)")
        #expect(outsider.bytes(ofProperty: outsider.atoms[.startupID], of: window) == Array(token.utf8))
        #expect(userTime(of: window) == time)
    }
}
