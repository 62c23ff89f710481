internal import CXft

/// Every atom that Casement uses, interned in one round trip.
struct Atoms {
    enum Name: String, CaseIterable {
        case utf8String = "UTF8_STRING"
        case manager = "MANAGER"
        case settingsSelection = "_XSETTINGS_S"
        case settings = "_XSETTINGS_SETTINGS"
        case protocols = "WM_PROTOCOLS"
        case deleteWindow = "WM_DELETE_WINDOW"
        case clientLeader = "WM_CLIENT_LEADER"
        case ping = "_NET_WM_PING"
        case syncRequest = "_NET_WM_SYNC_REQUEST"
        case syncCounter = "_NET_WM_SYNC_REQUEST_COUNTER"
        case title = "_NET_WM_NAME"
        case icon = "_NET_WM_ICON"
        case processID = "_NET_WM_PID"
        case userTime = "_NET_WM_USER_TIME"
        case windowType = "_NET_WM_WINDOW_TYPE"
        case normalWindowType = "_NET_WM_WINDOW_TYPE_NORMAL"
        case menuWindowType = "_NET_WM_WINDOW_TYPE_POPUP_MENU"
        case tooltipWindowType = "_NET_WM_WINDOW_TYPE_TOOLTIP"
        case state = "_NET_WM_STATE"
        case fullScreenState = "_NET_WM_STATE_FULLSCREEN"
        case activeWindow = "_NET_ACTIVE_WINDOW"
        case workArea = "_NET_WORKAREA"
        case currentDesktop = "_NET_CURRENT_DESKTOP"
        case startupID = "_NET_STARTUP_ID"
        case startupInfoBegin = "_NET_STARTUP_INFO_BEGIN"
        case startupInfo = "_NET_STARTUP_INFO"
        case inputMethods = "XIM_SERVERS"
        case inputMethodMessage = "_XIM_PROTOCOL"
        case clipboard = "CLIPBOARD"
        case clipboardManager = "CLIPBOARD_MANAGER"
        case saveTargets = "SAVE_TARGETS"
        case targets = "TARGETS"
        case multiple = "MULTIPLE"
        case timestamp = "TIMESTAMP"
        case incremental = "INCR"
        case transfer = "_CASEMENT_TRANSFER"
        case dragAware = "XdndAware"
        case dragProxy = "XdndProxy"
        case dragSelection = "XdndSelection"
        case dragTypes = "XdndTypeList"
        case dragEnter = "XdndEnter"
        case dragPosition = "XdndPosition"
        case dragStatus = "XdndStatus"
        case dragLeave = "XdndLeave"
        case dragDrop = "XdndDrop"
        case dragFinished = "XdndFinished"
        case dragCopy = "XdndActionCopy"
    }

    private let atoms: [Name: Atom]

    init(display: OpaquePointer, screen: Int32) {
        var names = Name.allCases.map { strdup($0 == .settingsSelection ? "\($0.rawValue)\(screen)" : $0.rawValue) }
        defer { for name in names { free(name) } }
        var values = [Atom](repeating: 0, count: names.count)
        XInternAtoms(display, &names, Int32(names.count), False, &values)
        atoms = Dictionary(uniqueKeysWithValues: zip(Name.allCases, values))
    }

    subscript(name: Name) -> Atom { atoms[name, default: 0] }
}
