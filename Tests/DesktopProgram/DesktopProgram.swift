import SwiftUI

/// The program that the desktop tests drive. It prints a line for everything that it hears.
///
/// Its window is 300 points wide, and each of its rows is 40 tall.
@main struct DesktopProgram: App {
    var body: some Scene {
        WindowGroup("Desktop test") { Nest(levels: CommandLine.arguments.dropFirst().first.flatMap(Int.init) ?? 0) }
            .defaultSize(width: 300, height: 320)
    }
}

private func report(_ line: String) { FileHandle.standardOutput.write(Data((line + "\n").utf8)) }

private struct Nest: View {
    let levels: Int

    var body: some View {
        if levels == 0 { Rows() } else { AnyView(VStack { Nest(levels: levels - 1) }.padding(0)) }
    }
}

private struct Rows: View {
    @State private var name: String = ""
    @State private var password: String = ""
    @State private var document: String = ""
    @AppStorage("saves") private var saves: Int = 0
    @Environment(\.pasteboard) private var pasteboard: Pasteboard

    var body: some View {
        VStack(spacing: 0) {
            Group {
                TextField("Name", text: $name).onChange(of: name) { report("name \(name)") }
                SecureField("Password", text: $password).onChange(of: password) { report("password \(password)") }
                TextEditor(text: $document).onChange(of: document) { report("document \(document.utf8.count)") }
                HStack {
                    Button("Save") {
                        saves += 1
                        report("save")
                    }.keyboardShortcut("s")
                    Button("Close", action: close).keyboardShortcut("w")
                    Button("Types") { Task { report("types \(await pasteboard.types())") } }.keyboardShortcut("t")
                }
                Color.green.overlay { Image(systemName: "bell") }.draggable("dragged é").contextMenu {
                    Button("Item") { report("item") }
                }
                dropRow(for: String.self)
                dropRow(for: URL.self)
            }
            .frame(height: 40)
            Color(red: 1, green: 0, blue: 0).onGeometryChange(for: CGSize.self, of: \.size) {
                report("size \(Int($0.width)) \(Int($0.height) + 280)")
            }
        }
        .onAppear { if saves > 0 { report("saves \(saves)") } }
        .onDisappear { report("gone") }
    }

    private func close() {
        report("close")
        guard getenv("WAITS_IN_ACTION") != nil else { return }
        RunLoop.current.run(until: Date(timeIntervalSinceNow: 1))
        report("waited")
    }

    private func dropRow<Payload: Transferable>(for type: Payload.Type) -> some View {
        Color.blue.dropDestination(for: type) { items, _ in
            report("dropped \(items.map { "\($0)" }.joined(separator: " "))")
            return true
        }
    }
}
