import CasementTesting
import Testing

@MainActor struct PopupTests {
    let isOpen = Model(true)
    let log = Log()

    func window(anchorX: CGFloat = 0, width: CGFloat = 200) throws -> TestWindow {
        try show(width: width) {
            Color.red.frame(width: 40, height: 20)
                .popup(isPresented: isOpen.binding) {
                    Color.blue.frame(width: 298, height: 48).onTapGesture { log.add("in") }
                }
                .padding(.leading, anchorX)
            Spacer()
            Color.green.frame(height: 20).onTapGesture { log.add("out") }
        }
    }

    @Test func aPopupPassesTheWindowsEdgeButNotTheMonitors() throws {
        #expect(try window().popupFrames == [CGRect(x: 0, y: 20, width: 300, height: 50)])
        isOpen.value = true
        #expect(try window(anchorX: 1500, width: 1600).popupFrames == [CGRect(x: 1300, y: 20, width: 300, height: 50)])
    }

    @Test func aClickOutsideClosesItAndGoesNoFurther() throws {
        let window = try window()
        try window.click(250, 40)
        try window.click(10, 190)
        #expect((isOpen.value, window.popupFrames, log.take()) == (false, [], ["in"]))
    }

    @Test func escapeAndLosingTheFocusCloseIt() throws {
        let window = try window()
        try window.press(.escape)
        #expect(!isOpen.value)
        isOpen.value = true
        window.setActive(false)
        #expect(!isOpen.value)
    }

    @Test func aTooltipWaitsForThePointerToRestAndGoesAtAKey() throws {
        let window = try show { Color.red.frame(width: 40, height: 20).help("Tip").named("view") }
        try window.hover(over: "view")
        try window.advance(by: .seconds(0.4))
        #expect(window.popupFrames.isEmpty)
        try window.advance(by: .seconds(0.2))
        #expect(window.popupFrames.count == 1)
        try window.press("a")
        #expect(window.popupFrames.isEmpty)
    }

    @Test func thePointerTakesTheInnermostStyle() throws {
        let window = try show {
            Color.red.frame(width: 20, height: 20).pointerStyle(.link).padding(20).pointerStyle(.grabIdle)
        }
        for (x, shape) in [(30, .pointingHand), (5, .openHand), (100, .arrow)] as [(CGFloat, PointerShape)] {
            window.movePointer(to: CGPoint(x: x, y: 30))
            #expect(window.pointerShape == shape)
        }
    }
}
