import SwiftUI

/// Shows the machine's processes and load.
@main struct MonitorApp: App {
    @State private var model: MonitorModel = MonitorModel()

    var body: some Scene {
        Window("Monitor", id: "main") { MonitorView(model: model).task(id: model.isPaused) { await model.run() } }
            .defaultSize(width: 940, height: 640)
            .commands {
                CommandGroup(replacing: .newItem) {}
                CommandGroup(after: .toolbar) {
                    Toggle("Pause", isOn: $model.isPaused).keyboardShortcut("p")
                    Toggle("Show Kernel Threads", isOn: $model.showsKernelThreads).keyboardShortcut("k")
                }
                CommandMenu("Process") {
                    Button("End Process…") { model.askToEnd(model.selection) }
                        .keyboardShortcut("e")
                        .disabled(model.selection.isEmpty)
                }
            }
    }
}
