import CXSync
import CXft
import CasementGraphics
import TestSupport
import Testing

@testable import CasementX11

/// The habits that keep a window quick and steady on any server, and right beside other programs.
@MainActor struct ProtocolTests {
    let desktop: Desktop
    var window: XWindow { desktop.window }
    var outsider: XServer { desktop.outsider }
    var display: OpaquePointer { outsider.display }

    init() throws { desktop = try Desktop() }

    @Test func aWindowNamesItsMachineItsLeaderAndItsIcon() throws {
        let icon = Bitmap(width: 2, height: 1, pixels: [0xFF10_2030, 0x8080_0000])
        let window = XWindow(connection: desktop.connection, configuration: .init(width: 9, height: 9, icon: icon))
        desktop.settle()
        let words = outsider.words(ofProperty: outsider.atoms[.icon], of: window.id).map { $0 & 0xFFFF_FFFF }
        #expect(words == [2, 1, 0xFF10_2030, 0x80FF_0000], "EWMH's colours are not premultiplied")
        #expect(outsider.words(ofProperty: outsider.atoms[.clientLeader], of: window.id) == [window.id])
        #expect(
            try outsider.bytes(ofProperty: .clientMachine, of: window.id)
                == output(of: "uname", "-n").dropLast().map { $0 })
    }

    @Test func aPopupSaysWhatAndWhoseItIs() throws {
        let popup = XWindow(popupOf: window, role: .tooltip)
        desktop.settle()
        let report = try desktop.run("xprop -id \(popup.id); xwininfo -id \(popup.id)")
        let owner = "WM_TRANSIENT_FOR(WINDOW): window id # 0x\(String(window.id, radix: 16))"
        for line in ["_NET_WM_WINDOW_TYPE_TOOLTIP", owner, "Override Redirect State: yes"] {
            #expect(report.contains(line))
        }
        withExtendedLifetime(popup) {}
    }

    @Test func aPopupKeepsOffThePanelsOfThePresentDesktop() {
        let (atoms, root) = (outsider.atoms, outsider.root)
        let areas: [UInt] = [0, 24, 640, 456, 48, 0, 592, 480, 900, 900, 9, 9]
        outsider.setProperty(atoms[.workArea], of: root, type: .cardinalType, words: areas)
        let cases: [(UInt, PixelRect)] = [
            (1, rect(48, 0, 592, 480)), (2, rect(0, 0, 640, 480)), (0xFFFF_FFFF, rect(0, 24, 640, 456)),
        ]
        for (number, area) in cases {
            outsider.setProperty(atoms[.currentDesktop], of: root, type: .cardinalType, words: [number])
            desktop.settle()
            #expect(desktop.connection.freeArea(around: rect(100, 100, 5, 5)) == area)
        }
    }

    @Test func aGrabIsWholeOrNothingAndIsNoNewsToTheViews() throws {
        try desktop.show()
        try desktop.run("xdotool mousemove 5 5 windowfocus \(window.id)")
        let (mode, now) = (GrabModeAsync, Time(CurrentTime))
        func outsiderGetsPointer() -> Bool {
            desktop.settle()
            defer {
                XUngrabPointer(display, now)
                desktop.settle()
            }
            return XGrabPointer(display, outsider.root, False, 0, mode, mode, 0, 0, now) == GrabSuccess
        }
        desktop.input = []
        XGrabKeyboard(display, outsider.root, False, mode, mode, now)
        #expect(!window.grabInput() && outsiderGetsPointer())
        XUngrabKeyboard(display, now)
        desktop.settle()
        #expect(window.grabInput() && !outsiderGetsPointer())
        window.releaseInput()
        #expect(outsiderGetsPointer())
        #expect(desktop.input.allSatisfy { $0 == .pointerMoved(PointerState(position: CGPoint(x: 5, y: 5))) })
    }

    @Test func aMenuThatCannotHaveTheGrabClosesAndTheNextHasIt() throws {
        let program = try desktop.openProgram()
        let (mode, now) = (GrabModeAsync, Time(CurrentTime))
        func outsiderGetsKeyboard() -> Bool {
            XGrabKeyboard(display, outsider.root, False, mode, mode, now) == GrabSuccess
        }
        func openMenu() throws -> Window {
            try desktop.run("xdotool mousemove 150 180 click 3")
            return try desktop.nextEvent(MapNotify).xmap.window
        }
        XSelectInput(display, outsider.root, SubstructureNotifyMask)
        try #require(outsiderGetsKeyboard())
        #expect(try openMenu() == desktop.nextEvent(UnmapNotify).xunmap.window)
        XUngrabKeyboard(display, now)
        XSelectInput(display, program, FocusChangeMask)
        desktop.settle()
        _ = try openMenu()
        try desktop.wait { try desktop.nextEvent(FocusIn).xfocus.mode == NotifyGrab }
        #expect(!outsiderGetsKeyboard())
    }

    @Test func aHeldKeyIsOnePressThenRepeatsAndOneRelease() throws {
        let desktop = try Desktop(repeatsKeys: true)
        try desktop.show()
        try desktop.run("xdotool windowfocus \(desktop.window.id) key shift")
        desktop.input = []
        var phases: [KeyEvent.Phase] {
            desktop.input.compactMap { if case .key(let key) = $0 { key.phase } else { nil } }
        }
        try desktop.run("xdotool keydown a")
        try desktop.wait { phases.count > 3 }
        try desktop.run("xdotool keyup a")
        #expect(phases == [.down] + Array(repeating: .repeat, count: phases.count - 2) + [.up])
    }

    @Test func theSideButtonsAreBackAndForward() throws {
        try desktop.show()
        try desktop.run("xdotool mousemove 5 5 click 8 click 9")
        let buttons = desktop.input.compactMap { if case .pointerDown(let button, _) = $0 { button } else { nil } }
        #expect(buttons == [.back, .forward])
    }

    @Test func twoHundredPacedResizesShowNoBlankFrame() throws {
        try desktop.show()
        let counter = try #require(outsider.words(ofProperty: outsider.atoms[.syncCounter], of: window.id).first)
        func value() -> Int {
            desktop.settle()
            var value = XSyncValue()
            XSyncQueryCounter(display, counter, &value)
            return Int(value.lo)
        }
        for step in 1...200 {
            desktop.send(.syncRequest, value: step)
            XResizeWindow(display, window.id, UInt32(200 + step), UInt32(100 + step))
            try #require(try desktop.screenPixel(199, 99) == 0xFF0000, "The server keeps the old pixels.")
            try #require(value() == step - 1)
            desktop.paint(.red)
            try #require(try value() == step && desktop.screenPixel(Int32(199 + step), Int32(99 + step)) == 0xFF0000)
        }
    }

    @Test func aGrowingWindowSeldomNeedsANewPixmap() {
        // Identifiers are handed out in order, so the gap between two counts the resources that were made.
        let first = window.server.makeHiddenWindow()
        for side in 201...500 {
            window.resize(width: side, height: side)
            desktop.paint(.red)
        }
        #expect(window.server.makeHiddenWindow() - first < 10)
    }

    @Test func eightSmallFramesAreAnsweredOnce() throws {
        try desktop.show()
        window.present([])
        desktop.settle()
        for x in 0..<8 { window.present([.box(rect(x, 0, 5, 5)), .box(rect(190, 90 - x, 5, 5))]) }
        desktop.connection.sync()
        #expect(XQLength(window.server.display) == 1)
    }

    @Test func recordingTheUsersTimeDoesNotWakeTheProgram() throws {
        try desktop.show()
        window.properties.recordUserActivity(at: 1000)
        desktop.connection.sync()
        #expect(XQLength(window.server.display) == 0)
    }

    @Test func aFurtherWindowOpensWithNoRoundTrip() throws {
        try desktop.show()
        // While the outsider holds the server, a round trip would last until it gives up.
        XGrabServer(display)
        XSync(display, False)
        nonisolated(unsafe) let display = display
        let giveUp = DispatchWorkItem { @Sendable in
            XUngrabServer(display)
            XFlush(display)
        }
        DispatchQueue.global().asyncAfter(deadline: .now() + 120, execute: giveUp)
        let other = XWindow(connection: desktop.connection, configuration: .init(width: 50, height: 50))
        other.present([.box(rect(0, 0, 5, 5))])
        other.show()
        #expect(giveUp.wait(timeout: .now()) == .timedOut)
        giveUp.cancel()
        XUngrabServer(display)
        XSync(display, False)
    }

    @Test func aPictureLargerThanAnyRequestIsUploaded() throws {
        let side = 2100
        let bitmap = Bitmap(width: side, height: side, pixels: Array(repeating: 0xFF12_3456, count: side * side))
        let picture = try Shared.picture([.image(bitmap, rect(100 - side, 100 - side, side, side))])
        #expect(picture[99, 99] == 0x123456)
    }

    @Test func framesAndResizesOfARealProgramWriteNoProperty() throws {
        let other = try desktop.openProgram()
        XSelectInput(display, other, PropertyChangeMask)
        for height in UInt32(321)...340 {
            XResizeWindow(display, other, 300, height)
            try desktop.wait { try desktop.screenPixel(299, Int32(height) - 1, of: other) == 0xFF0000 }
        }
        var event = XEvent()
        #expect(XCheckTypedEvent(display, PropertyNotify, &event) == False)
    }

    @Test func settingsFollowOneDaemonAfterAnotherAndEndWithTheLast() throws {
        var interval: Double { desktop.connection.settings.doubleClickInterval }
        try desktop.publishSettings("Net/DoubleClickTime 250")
        try desktop.wait { interval == 0.25 }
        let daemon = try desktop.publishSettings("Net/DoubleClickTime 900")
        try desktop.wait { interval == 0.9 }
        daemon.send(SIGKILL)
        try desktop.wait { interval == 0.4 }
    }

    @Test func junkInARunningDaemonsPropertyMeansTheDefaults() throws {
        let name = outsider.atoms[.settings]
        try desktop.publishSettings("Net/DoubleClickTime 250")
        try desktop.wait { desktop.connection.settings.doubleClickInterval == 0.25 }
        let daemon = XGetSelectionOwner(display, outsider.atoms[.settingsSelection])
        let good = outsider.bytes(ofProperty: name, of: daemon)
        for junk in [Array(good.dropLast()), [], Array(repeating: 255, count: 999)] {
            for (bytes, interval) in [(junk, 0.4), (good, 0.25)] {
                outsider.setProperty(name, of: daemon, type: name, bytes: bytes)
                desktop.settle()
                #expect(desktop.connection.settings.doubleClickInterval == interval)
            }
        }
    }
}
