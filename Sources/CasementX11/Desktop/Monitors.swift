internal import CXRandR
internal import CXft
import CasementGraphics

/// The monitors, and the part of them that panels leave free. Each is read on first use and kept until it changes.
final class Monitors {
    struct Monitor {
        var frame: PixelRect
        var refreshRate: Double?
    }

    private let server: XServer
    private var knownMonitors: [Monitor]?
    private var knownWorkArea: PixelRect?

    init(server: XServer) { self.server = server }

    var all: [Monitor] {
        let monitors = knownMonitors ?? readMonitors()
        knownMonitors = monitors
        return monitors
    }

    /// One rectangle for all monitors; empty if no window manager states it.
    var workArea: PixelRect {
        let area = knownWorkArea ?? readWorkArea()
        knownWorkArea = area
        return area
    }

    /// Returns whether the event changed the monitors or the work area.
    func handle(_ event: XEvent) -> Bool {
        guard event.xany.window == server.root else { return false }
        switch event.type {
        case ConfigureNotify:
            knownMonitors = nil
        case PropertyNotify
        where [server.atoms[.workArea], server.atoms[.currentDesktop]].contains(event.xproperty.atom):
            knownWorkArea = nil
        default:
            return false
        }
        return true
    }

    private func readWorkArea() -> PixelRect {
        let areas = server.words(ofProperty: server.atoms[.workArea], of: server.root)
        guard areas.count >= 4 else { return .zero }
        let desktop = server.words(ofProperty: server.atoms[.currentDesktop], of: server.root).first ?? 0
        let start = desktop < areas.count / 4 ? Int(desktop) * 4 : 0
        let area = areas[start..<start + 4].map { Int(Int32(truncatingIfNeeded: $0)) }
        return PixelRect(x: area[0], y: area[1], width: area[2], height: area[3])
    }

    private func readMonitors() -> [Monitor] {
        var (firstEvent, firstError): (Int32, Int32) = (0, 0)
        guard server.isAlive, XRRQueryExtension(server.display, &firstEvent, &firstError) != 0,
            let resources = XRRGetScreenResourcesCurrent(server.display, server.root)
        else { return [] }
        defer { XRRFreeScreenResources(resources) }
        let modes = UnsafeBufferPointer(start: resources.pointee.modes, count: Int(resources.pointee.nmode))
        let controllers = UnsafeBufferPointer(start: resources.pointee.crtcs, count: Int(resources.pointee.ncrtc))
        return controllers.compactMap { controller in
            guard let reply = XRRGetCrtcInfo(server.display, resources, controller) else { return nil }
            defer { XRRFreeCrtcInfo(reply) }
            let info = reply.pointee
            guard let mode = modes.first(where: { $0.id == info.mode }) else { return nil }
            let rate = Double(mode.dotClock) / (Double(mode.hTotal) * Double(mode.vTotal))
            return Monitor(
                frame: PixelRect(x: Int(info.x), y: Int(info.y), width: Int(info.width), height: Int(info.height)),
                refreshRate: (1...1000).contains(rate) ? rate : nil)
        }
    }
}
