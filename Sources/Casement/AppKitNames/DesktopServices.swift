// The few calls to AppKit that SwiftUI programs make most, for which SwiftUI has no spelling outside a view.

/// Opens links and files with the desktop's programs.
@MainActor @preconcurrency public final class NSWorkspace {
    public static let shared: NSWorkspace = NSWorkspace()

    /// What stands in for the desktop in a test.
    package var diversion: ((URL) -> Void)?

    @discardableResult public func open(_ url: URL) -> Bool {
        var isAccepted = false
        var environment = EnvironmentValues()
        if let diversion { environment.divertLinks(to: diversion) }
        environment.openURL(url) { isAccepted = $0 }
        return isAccepted
    }
}

/// Writes text to the clipboard. Reading takes time on X11, so that is left to `Pasteboard`.
@MainActor @preconcurrency public final class NSPasteboard {
    public enum PasteboardType: Sendable {
        case string
    }

    public static let general: NSPasteboard = NSPasteboard()

    package var pasteboard: Pasteboard = .general

    public func clearContents() { pasteboard.clear() }

    @discardableResult public func setString(_ string: String, forType type: PasteboardType) -> Bool {
        pasteboard.write(string)
        return true
    }
}

/// The running program.
@MainActor @preconcurrency public final class NSApplication {
    public static let shared: NSApplication = NSApplication()

    package weak var session: Session?

    /// Closes every window, which ends the program.
    public func terminate(_ sender: Any?) { session?.directory.close { _, _ in true } }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor @preconcurrency public var NSApp: NSApplication { .shared }

// The XDG folders, under the names that Foundation has on Apple's systems.
extension URL {
    public static var documentsDirectory: URL { folder(.documentDirectory) }
    public static var downloadsDirectory: URL { folder(.downloadsDirectory) }
    public static var desktopDirectory: URL { folder(.desktopDirectory) }
    public static var picturesDirectory: URL { folder(.picturesDirectory) }
    public static var cachesDirectory: URL { folder(.cachesDirectory) }
    public static var applicationSupportDirectory: URL { folder(.applicationSupportDirectory) }

    private static func folder(_ kind: FileManager.SearchPathDirectory) -> URL {
        FileManager.default.urls(for: kind, in: .userDomainMask).first
            ?? FileManager.default.homeDirectoryForCurrentUser
    }
}
