import CXInput
import CasementGraphics
import Testing

@testable import CasementX11

/// Xvfb has no touchpad, so these make up the events of one, with 120 units to the notch on valuator 3.
@MainActor struct SmoothScrollingTests {
    let pointer: SmoothPointer
    let still = PointerState(position: .zero)

    init() throws {
        pointer = try #require(SmoothPointer(server: Shared.connection().server))
        changeDevice()
    }

    func changeDevice() {
        var axis = XIScrollClassInfo(
            type: XIScrollClass, sourceid: 9, number: 3, scroll_type: XIScrollTypeVertical, increment: 120, flags: 0)
        withUnsafeMutableBytes(of: &axis) { axis in
            var first = axis.baseAddress?.assumingMemoryBound(to: XIAnyClassInfo.self)
            withUnsafeMutablePointer(to: &first) { classes in
                var event = XIDeviceChangedEvent()
                (event.num_classes, event.classes) = (1, classes)
                _ = pointer.decode(type: XI_DeviceChanged, data: &event)
            }
        }
    }

    /// A report of valuators 1 and 3.
    func report(total: Double, isEmulated: Bool = false) -> InputEvent? {
        var (mask, values): (UInt8, [Double]) = (0b1010, [55, total])
        return withUnsafeMutablePointer(to: &mask) { mask in
            values.withUnsafeMutableBufferPointer { values in
                var event = XIDeviceEvent()
                (event.evtype, event.flags) = (XI_Motion, isEmulated ? XIPointerEmulated : 0)
                event.valuators = XIValuatorState(mask_len: 1, mask: mask, values: values.baseAddress)
                return pointer.decode(type: XI_Motion, data: &event)?.1
            }
        }
    }

    func click(isEmulated: Bool) -> InputEvent? {
        var event = XIDeviceEvent()
        (event.evtype, event.detail, event.flags) = (XI_ButtonPress, 5, isEmulated ? XIPointerEmulated : 0)
        return pointer.decode(type: XI_ButtonPress, data: &event)?.1
    }

    func scroll(_ notches: CGFloat) -> InputEvent { .scroll(CGVector(dx: 0, dy: notches), still) }

    @Test func totalsBecomeStepsAndTheirEmulatedClicksAreDropped() {
        _ = report(total: 1000)
        #expect(report(total: 1030) == scroll(0.25))
        #expect(report(total: 910) == scroll(-1))
        #expect(click(isEmulated: true) == nil)
    }

    @Test(arguments: [false, true]) func scrollingDoneElsewhereIsNoJumpAndNoNotchIsLost(byAnotherDevice: Bool) {
        _ = report(total: 0)
        var entry = XIEnterEvent()
        if byAnotherDevice { changeDevice() } else { _ = pointer.decode(type: XI_Enter, data: &entry) }
        #expect(report(total: 51 * 120) == .pointerMoved(still))
        #expect(click(isEmulated: true) == scroll(1))
        #expect(report(total: 52 * 120) == scroll(1))
    }

    @Test func aRealWheelClickCountsOnce() {
        _ = report(total: 0)
        #expect(click(isEmulated: false) == scroll(1))
        #expect(report(total: 120, isEmulated: true) == .pointerMoved(still))
    }
}
