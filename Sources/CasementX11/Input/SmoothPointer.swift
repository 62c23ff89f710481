internal import CXInput
internal import CXft
import CasementGraphics

/// Pointer input through XInput 2.1, which reports a touchpad's scrolling in fractions of a notch.
final class SmoothPointer {
    private let server: XServer
    private let opcode: Int32
    private var decoders: [Int32: ScrollDecoder] = [:]
    /// When a button last went down, by the server's clock.
    private(set) var lastPressTime: Time = 0

    /// Fails if the server is too old. Costs several round trips.
    init?(server: XServer) {
        var (opcode, firstEvent, firstError, major, minor): (Int32, Int32, Int32, Int32, Int32) = (0, 0, 0, 2, 1)
        guard XQueryExtension(server.display, "XInputExtension", &opcode, &firstEvent, &firstError) != 0,
            XIQueryVersion(server.display, &major, &minor) == Success, (major, minor) >= (2, 1)
        else { return nil }
        self.server = server
        self.opcode = opcode

        var count: Int32 = 0
        guard let devices = XIQueryDevice(server.display, XIAllMasterDevices, &count) else { return nil }
        defer { XIFreeDeviceInfo(devices) }
        for device in UnsafeBufferPointer(start: devices, count: Int(count)) {
            decoders[device.deviceid] = ScrollDecoder(classes: device.classes, count: device.num_classes)
        }
        // On the root, because the device may change while the pointer is anywhere.
        select([XI_DeviceChanged], on: server.root)
    }

    func attach(to window: Window) {
        select([XI_Motion, XI_ButtonPress, XI_ButtonRelease, XI_Enter, XI_Leave], on: window)
    }

    func decode(_ cookie: inout XGenericEventCookie) -> (Window, InputEvent)? {
        guard cookie.extension == opcode, XGetEventData(server.display, &cookie) != 0 else { return nil }
        defer { XFreeEventData(server.display, &cookie) }
        return decode(type: cookie.evtype, data: cookie.data)
    }

    func decode(type: Int32, data: UnsafeRawPointer) -> (Window, InputEvent)? {
        switch type {
        case XI_DeviceChanged:
            let change = data.load(as: XIDeviceChangedEvent.self)
            decoders[change.deviceid] = ScrollDecoder(classes: change.classes, count: change.num_classes)
            return nil
        case XI_Enter, XI_Leave:
            let crossing = data.load(as: XIEnterEvent.self)
            decoders[crossing.deviceid]?.forgetTotals()
            if type == XI_Leave { return crossing.mode == XINotifyGrab ? nil : (crossing.event, .pointerExited) }
            let position = CGPoint(x: crossing.event_x, y: crossing.event_y)
            return (crossing.event, .pointerMoved(PointerState(position: position, mask: crossing.mods.effective)))
        default:
            let event = data.load(as: XIDeviceEvent.self)
            return decode(event).map { (event.event, $0) }
        }
    }

    private func decode(_ event: XIDeviceEvent) -> InputEvent? {
        let pointer = PointerState(position: CGPoint(x: event.event_x, y: event.event_y), mask: event.mods.effective)
        let isEmulated = event.flags & XIPointerEmulated != 0
        if event.evtype == XI_Motion {
            // Emulated motion repeats what a real wheel button says.
            guard let step = decoders[event.deviceid]?.step(to: event.valuators.totals), !isEmulated else {
                return .pointerMoved(pointer)
            }
            return .scroll(step, pointer)
        }
        let isWheel = (4...7).contains(event.detail)
        if isWheel && isEmulated && decoders[event.deviceid]?.needsEmulatedClicks == false { return nil }
        if event.evtype == XI_ButtonPress { lastPressTime = event.time }
        return InputEvent(button: Int(event.detail), isPressed: event.evtype == XI_ButtonPress, pointer: pointer)
    }

    private func select(_ types: [Int32], on window: Window) {
        var bits = types.reduce(UInt32(0)) { $0 | 1 << $1 }.littleEndian
        withUnsafeMutableBytes(of: &bits) { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)
            var mask = XIEventMask(deviceid: XIAllMasterDevices, mask_len: Int32(bytes.count), mask: start)
            XISelectEvents(server.display, window, &mask, 1)
        }
    }
}

extension ScrollDecoder {
    fileprivate init(classes: UnsafeMutablePointer<UnsafeMutablePointer<XIAnyClassInfo>?>?, count: Int32) {
        self.init(axes: [:])
        for case let info? in UnsafeBufferPointer(start: classes, count: Int(count))
        where info.pointee.type == XIScrollClass {
            let scroll = UnsafeRawPointer(info).load(as: XIScrollClassInfo.self)
            axes[Int(scroll.number)] = Axis(
                isVertical: scroll.scroll_type == XIScrollTypeVertical, increment: scroll.increment)
        }
    }
}

extension XIValuatorState {
    /// The mask has a bit for each valuator that has a value.
    fileprivate var totals: [(valuator: Int, total: Double)] {
        let present = (0..<Int(mask_len) * 8).filter { mask[$0 / 8] >> ($0 % 8) & 1 == 1 }
        return present.enumerated().map { ($1, values[$0]) }
    }
}
