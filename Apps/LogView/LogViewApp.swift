import SwiftUI

/// Shows log files of any size as they grow. Run it as `LogView [FILE...]`.
@main struct LogViewApp: App {
    init() {
        if CommandLine.arguments.contains("--help") {
            print("Usage: LogView [FILE...]")
            exit(0)
        }
    }

    var body: some Scene {
        WindowGroup("LogView", for: URL.self) { LogWindow(firstURL: $0.wrappedValue) }
            .defaultSize(width: 980, height: 620)
            .commands { LogCommands() }
    }
}

extension FocusedValues {
    @Entry var log: Log?
}

private struct LogCommands: Commands {
    @FocusedValue(\.log) private var log: Log?
    @Environment(\.pasteboard) private var pasteboard: Pasteboard

    var body: some Commands {
        CommandGroup(replacing: .newItem) { Button("Open…") { log?.isChoosingFile = true }.keyboardShortcut("o") }
        CommandGroup(replacing: .pasteboard) {
            Button("Copy") { log?.copySelection(to: pasteboard) }.keyboardShortcut("c").disabled(log?.selection == nil)
            Button("Select All") { log?.selectAll() }.keyboardShortcut("a")
        }
        CommandGroup(after: .toolbar) {
            Toggle("Follow", isOn: Binding(get: { log?.isFollowing == true }, set: { log?.isFollowing = $0 }))
                .keyboardShortcut("t")
        }
    }
}
