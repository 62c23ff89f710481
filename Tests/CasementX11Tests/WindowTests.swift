import CXSync
import CXft
import CasementGraphics
import Testing

@testable import CasementX11

@MainActor struct WindowTests {
    let desktop: Desktop
    var window: XWindow { desktop.window }
    var display: OpaquePointer { desktop.outsider.display }

    init() throws { desktop = try Desktop() }

    @Test func aWindowDescribesItself() throws {
        window.setSizeLimits(min: (50, 40), max: (300, .max))
        try desktop.show()
        let properties = try desktop.run("xprop -id \(window.id)")
        for line in [
            #"_NET_WM_NAME(UTF8_STRING) = "Café ☕""#, #"WM_CLASS(STRING) = "a", "B""#, "minimum size: 50 by 40",
            "maximum size: 300 by 16384", "_NET_WM_PID(CARDINAL) = \(getpid())", "_NET_WM_WINDOW_TYPE_NORMAL",
            "WM_DELETE_WINDOW, _NET_WM_PING, _NET_WM_SYNC_REQUEST", "accepts input or input focus: True",
        ] {
            #expect(properties.contains(line))
        }
    }

    @Test func unchangedPropertiesAreNotWritten() {
        window.setSizeLimits(min: (50, 40), max: (.max, .max))
        let next = XNextRequest(window.server.display)
        window.setSizeLimits(min: (50, 40), max: (99999, .max))
        window.title = "Café ☕"
        #expect(XNextRequest(window.server.display) == next)
    }

    @Test func exposuresAreServedWithoutPainting() throws {
        try desktop.show()
        #expect(try desktop.screenPixel(15, 15) == 0xFF0000)
        var expected = window.statistics
        let cover = XCreateSimpleWindow(display, desktop.outsider.root, 10, 10, 30, 30, 0, 0, 0x00FF00)
        XMapWindow(display, cover)
        XDestroyWindow(display, cover)
        desktop.settle()
        expected.exposesServed += 1
        #expect(try desktop.screenPixel(15, 15) == 0xFF0000)
        #expect(window.statistics == expected && desktop.news.isEmpty)
    }

    @Test func aBurstOfResizesIsOneAndOwnResizesAreNone() throws {
        try desktop.show()
        for width in UInt32(201)...300 { XResizeWindow(display, window.id, width, 100) }
        desktop.settle()
        window.resize(width: 50, height: 50)
        desktop.connection.sync()
        window.resize(width: 60, height: 0)
        desktop.connection.drainEvents()
        desktop.settle()
        #expect(desktop.news == ["300x100"])
        #expect((window.width, window.height) == (60, 1))
    }

    @Test func nothingIsPaintedWhileUnmapped() throws {
        try desktop.show()
        XUnmapWindow(display, window.id)
        desktop.settle()
        for color in [RGBA.green, .blue] { desktop.paint(color) }
        #expect(window.statistics.framesPresented == 1 && !window.isVisible)
        XMapWindow(display, window.id)
        desktop.settle()
        #expect(try desktop.screenPixel(5, 5) == 0x0000FF)
        #expect(window.statistics.framesPresented == 2 && window.isVisible)
    }

    @Test func aServerThatIsBehindGetsOnlyTheLatestFrame() throws {
        window.resize(width: 400, height: 400)
        try desktop.show()
        for shade in UInt32(1)...50 { desktop.paint(RGBA(hex: shade)) }
        desktop.settle()
        #expect(window.statistics.framesPresented == 1 + 3)
        #expect(try desktop.screenPixel(5, 5) == 50)
    }

    @Test func aServerThatIsBehindGetsAtMostSixteenSmallFrames() throws {
        try desktop.show()
        window.present([])
        desktop.settle()
        let before = window.statistics.framesPresented
        for x in 1...50 { window.present([.box(rect(x, 0, 5, 5))]) }
        #expect((9...16).contains(window.statistics.framesPresented - before))
    }

    @Test func theSyncCounterAdvancesOnceTheSizeIsPainted() throws {
        try desktop.show()
        let counter = try #require(
            desktop.outsider.words(ofProperty: desktop.outsider.atoms[.syncCounter], of: window.id).first)
        func value() -> UInt32 {
            desktop.settle()
            var value = XSyncValue()
            XSyncQueryCounter(display, counter, &value)
            return value.lo
        }
        desktop.send(.syncRequest, value: 7)
        XResizeWindow(display, window.id, 250, 100)
        #expect(value() == 0)
        desktop.paint(.red)
        #expect(value() == 7)
        desktop.send(.syncRequest, value: 8)
        XMoveWindow(display, window.id, 5, 5)
        #expect(value() == 8)
    }

    @Test func aPingIsReturnedToTheRoot() throws {
        try desktop.show()
        XSelectInput(display, desktop.outsider.root, SubstructureNotifyMask)
        desktop.send(.ping, value: 42)
        desktop.settle()
        XSync(display, False)
        var reply = XEvent()
        #expect(XCheckTypedWindowEvent(display, desktop.outsider.root, ClientMessage, &reply) == True)
        #expect(reply.xclient.data.l.2 == 42)
    }

    /// Input comes by the core protocol until the pointer has first entered, and by XInput afterwards.
    @Test(arguments: [false, true]) func pointerInputIsDecoded(hasEntered: Bool) throws {
        try desktop.show()
        if hasEntered { try desktop.run("xdotool mousemove 1 1") }
        desktop.input = []
        try desktop.run(
            "xdotool mousemove 5 5 mousemove 20 30 keydown shift click 3 keyup shift click 4 click 7 mousemove 500 400")
        let (plain, shifted) = (
            PointerState(position: CGPoint(x: 20, y: 30)),
            PointerState(position: CGPoint(x: 20, y: 30), modifiers: .shift)
        )
        #expect(
            desktop.input == [
                .pointerMoved(plain), .pointerDown(.secondary, shifted), .pointerUp(.secondary, shifted),
                .scroll(CGVector(dx: 0, dy: -1), plain), .scroll(CGVector(dx: 1, dy: 0), plain), .pointerExited,
            ])
    }

    @Test func onlyAWindowThatCoversItsMonitorHasInsets() throws {
        let outsider = desktop.outsider
        outsider.setProperty(
            outsider.atoms[.workArea], of: outsider.root, type: .cardinalType, words: [48, 24, 592, 426])
        try desktop.show()
        #expect(window.workAreaInsets == .zero)
        window.resize(width: 640, height: 480)
        desktop.settle()
        #expect(window.workAreaInsets == WorkAreaInsets(top: 24, left: 48, bottom: 30, right: 0))
        outsider.setProperty(
            outsider.atoms[.state], of: window.id, type: .atomType, words: [outsider.atoms[.fullScreenState]])
        desktop.settle()
        #expect(window.workAreaInsets == .zero && desktop.news == ["insets", "insets"])
        #expect(desktop.connection.refreshRate == 60)
    }

    @Test func aWindowManagerFocusesResizesAndClosesTheWindow() throws {
        try desktop.startWindowManager()
        try desktop.show()
        try desktop.wait { desktop.input.contains(.focusChanged(isFocused: true)) }
        try desktop.run("wmctrl -i -r \(window.id) -e 0,-1,-1,320,240")
        try desktop.wait { desktop.news == ["320x240"] }
        desktop.paint(.red)
        try desktop.run("wmctrl -i -c \(window.id)")
        try desktop.wait { desktop.news.last == "close" }
        #expect(try desktop.screenPixel(319, 239) == 0xFF0000)
    }

    @Test func settingsFollowADaemonThatStartsLater() throws {
        var changes = 0
        desktop.connection.onSettingsChange = { changes += 1 }
        try desktop.publishSettings("Net/DoubleClickTime 250\nGtk/FontName \"Noto Sans 10\"")
        try desktop.wait { changes == 1 }
        #expect(desktop.connection.settings.doubleClickInterval == 0.25)
        #expect(desktop.connection.settings.font.family == "Noto Sans")
    }

    @Test func aDeadOrMissingServerIsReported() throws {
        var messages: [String] = []
        desktop.connection.onDisconnect = { messages.append($0) }
        try desktop.show()
        desktop.server.stop()
        for shade in UInt32(0)..<2000 {
            desktop.connection.drainEvents()
            desktop.paint(RGBA(hex: shade))
            window.title = "\(shade)"
        }
        #expect(messages.count == 1 && messages[0].contains("DISPLAY=\(desktop.server.displayName)"))
        #expect(window.snapshot().pixels.isEmpty)
        let failure = #expect(throws: XConnection.Failure.self) { try XConnection(displayName: "not a display") }
        #expect(failure?.description.contains("DISPLAY=not a display") == true)
    }
}
