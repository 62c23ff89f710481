import SwiftUI

struct LogWindow: View {
    var firstURL: URL?
    @State var log: Log = Log()
    @State private var isDropTarget: Bool = false
    @Environment(\.openWindow) private var openWindow: OpenWindowAction

    var body: some View {
        VStack(spacing: 0) {
            if log.generation == 0 {
                ContentUnavailableView {
                    Label("No Log Open", systemImage: "doc.text")
                } description: {
                    Text("Drop a file here, or choose one.")
                } actions: {
                    Button("Choose a File…") { log.isChoosingFile = true }.keyboardShortcut(.defaultAction)
                }
                .frame(maxWidth: .infinity, maxHeight: .infinity)
            } else {
                LinesView(log: log).toolbar {
                    Button("Open…", systemImage: "folder") { log.isChoosingFile = true }.help("Open a log (Ctrl-O)")
                    Toggle("Follow", systemImage: "arrow.down.to.line", isOn: $log.isFollowing)
                        .toggleStyle(.button)
                        .help("Keep the newest line in view (Ctrl-T)")
                }
                Divider()
                StatusBar(log: log)
            }
        }
        .frame(minWidth: 480, minHeight: 240)
        .overlay { if isDropTarget { Rectangle().strokeBorder(.tint, lineWidth: 3) } }
        .dropDestination(for: URL.self) { urls, _ in
            if let first = urls.first { log.open(first) }
            for url in urls.dropFirst() { openWindow(value: url) }
            return !urls.isEmpty
        } isTargeted: {
            isDropTarget = $0
        }
        .onOpenURL { if log.generation == 0 { log.open($0) } else { openWindow(value: $0) } }
        .onAppear { if let firstURL { log.open(firstURL) } }
        .task(id: log.generation) { await log.watch() }
        .focusedSceneValue(\.log, log)
        .fileImporter(isPresented: $log.isChoosingFile, allowedContentTypes: [.item]) { result in
            do { log.open(try result.get()) } catch { log.failure = error.localizedDescription }
        }
        .alert(log.failure ?? "", isPresented: hasFailed) { Button("OK") {} }
    }

    private var hasFailed: Binding<Bool> {
        Binding(get: { log.failure != nil }, set: { if !$0 { log.failure = nil } })
    }
}

private struct StatusBar: View {
    let log: Log

    var body: some View {
        if let index = log.index {
            HStack(spacing: 16) {
                Text(summary(of: index)).accessibilityIdentifier("summary")
                if let count = log.selection?.rows.count, count > 1 { Text("\(count.formatted()) selected") }
                if let status = log.status {
                    Label(status, systemImage: "info.circle").accessibilityIdentifier("notice")
                }
                Spacer(minLength: 0)
                if !index.isComplete {
                    ProgressView(value: Double(index.scannedBytes), total: Double(index.fileSize)).frame(width: 120)
                }
                Text(index.fileSize.formatted(.byteCount(style: .file, spellsOutZero: false)))
            }
            .font(.callout)
            .monospacedDigit()
            .foregroundStyle(.secondary)
            .lineLimit(1)
            .padding(.horizontal, 12)
            .frame(height: 26)
            .navigationTitle(index.file.url.lastPathComponent)
        }
    }

    private func summary(of index: LogIndex) -> String {
        let lines = "\(index.lineCount.formatted()) \(index.lineCount == 1 ? "line" : "lines")"
        return log.filter.isEmpty ? lines : "\(index.rowCount.formatted()) of \(lines)"
    }
}
