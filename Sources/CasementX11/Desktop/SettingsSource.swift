internal import CXft
import CasementGraphics

/// Follows the settings daemon, which may come, go and be replaced, and the root window's resources.
struct SettingsSource {
    private let server: XServer
    private var daemon: Window = 0
    private var desktop: XSettings = XSettings()
    private var resources: [UInt8]

    /// The root window must already report changes of structure and properties.
    init(server: XServer) {
        self.server = server
        resources = XResourceManagerString(server.display).map { Array(String(cString: $0).utf8) } ?? []
        findDaemon()
    }

    var settings: DesktopSettings {
        DesktopSettings(desktop: desktop, resources: resources, environment: environmentValue)
    }

    /// Returns whether the event concerned the settings.
    mutating func handle(_ event: XEvent) -> Bool {
        switch event.type {
        case PropertyNotify where event.xany.window == daemon:
            readDaemon()
        case PropertyNotify where event.xproperty.atom == .resourceManager:
            resources = server.bytes(ofProperty: .resourceManager, of: server.root)
        case DestroyNotify where event.xany.window == daemon,
            ClientMessage where event.xclient.message_type == server.atoms[.manager]:
            findDaemon()
        default:
            return false
        }
        return true
    }

    /// XSETTINGS has the server grabbed here. But a daemon that ends meanwhile reads as none, and the next announces itself.
    private mutating func findDaemon() {
        daemon = XGetSelectionOwner(server.display, server.atoms[.settingsSelection])
        if daemon != 0 { XSelectInput(server.display, daemon, StructureNotifyMask | PropertyChangeMask) }
        readDaemon()
    }

    private mutating func readDaemon() {
        desktop = XSettings(parsing: daemon == 0 ? [] : server.bytes(ofProperty: server.atoms[.settings], of: daemon))
    }
}
