import SwiftUI

struct MonitorView: View {
    @Bindable var model: MonitorModel
    @FocusState private var isInTable: Bool

    var body: some View {
        VStack(spacing: 0) {
            Graphs(model: model)
            Divider()
            ProcessTable(model: model).focused($isInTable)
        }
        .frame(minWidth: 640, minHeight: 320)
        .navigationTitle("Monitor")
        .searchable(text: $model.search)
        .onSubmit(of: .search) { isInTable = true }
        .toolbar {
            Button(model.isPaused ? "Resume" : "Pause", systemImage: model.isPaused ? "play.fill" : "pause.fill") {
                model.isPaused.toggle()
            }
            .help("Stop or start the updates (Ctrl-P)")
            Button("End Process…", systemImage: "xmark.octagon") { model.askToEnd(model.selection) }
                .disabled(model.selection.isEmpty)
                .help("End the selected processes (Delete)")
        }
        .confirmationDialog(question, isPresented: isPresent($model.doomed), presenting: model.doomed) { processes in
            Button("End", role: .destructive) { model.end(processes, signal: SIGTERM) }
            Button("Kill", role: .destructive) { model.end(processes, signal: SIGKILL) }
            Button("Cancel", role: .cancel) {}
        } message: { _ in
            Text("End asks a process to quit. Kill stops it at once. Either may lose unsaved work.")
        }
        .alert(model.failure ?? "", isPresented: isPresent($model.failure)) { Button("OK") {} }
    }

    private var question: String {
        let doomed = model.doomed ?? []
        return doomed.count == 1 ? "End “\(doomed[0].name)” (\(doomed[0].id.pid))?" : "End \(doomed.count) processes?"
    }

    private func isPresent(_ value: Binding<(some Any)?>) -> Binding<Bool> {
        Binding(get: { value.wrappedValue != nil }, set: { if !$0 { value.wrappedValue = nil } })
    }
}

private struct ProcessTable: View {
    private typealias Column = TableColumn<ProcessRecord, ProcessOrder, Text, Text>
    private typealias Cell = (ProcessRecord) -> Text

    @Bindable var model: MonitorModel
    @Environment(\.pasteboard) private var pasteboard: Pasteboard

    var body: some View {
        Table(model.rows, selection: $model.selection, sortOrder: $model.order) {
            column("Name", .name) { Text($0.name) }.width(min: 90, ideal: 170)
            amounts("PID", .pid, width: 70) { Text(String($0.id.pid)) }
            amounts("CPU", .load, width: 70) {
                Text(Amount.percentage($0.load)).foregroundStyle($0.load > 0 ? .primary : .secondary)
            }
            amounts("Memory", .memory, width: 88) { Text(Amount.size($0.residentBytes)) }
            amounts("Threads", .threads, width: 80) { Text(String($0.threads)) }
            column("User", .user) { Text($0.user) }.width(min: 60, ideal: 90)
            column("State", .state) { Text($0.state.title) }.width(min: 76, ideal: 84)
            column("Command", .command) { Text($0.command).foregroundStyle(.secondary) }.width(min: 100)
        }
        .monospacedDigit()
        .contextMenu(forSelectionType: ProcessRecord.ID.self) { ids in
            Button("Copy PID") { copy(ids) { String($0.id.pid) } }
            Button("Copy Command") { copy(ids, \.command) }
            Divider()
            Button("End Process…", role: .destructive) { model.askToEnd(ids) }
        }
        .onDeleteCommand { model.askToEnd(model.selection) }
        .overlay { if model.rows.isEmpty, !model.search.isEmpty { ContentUnavailableView.search(text: model.search) } }
        .navigationSubtitle(summary)
    }

    private var summary: String {
        "\(model.rows.count) \(model.rows.count == 1 ? "process" : "processes")\(model.isPaused ? ", paused" : "")"
    }

    private func column(_ title: String, _ key: ProcessOrder.Column, cell: @escaping Cell) -> Column {
        TableColumn(title, sortUsing: ProcessOrder(key), content: cell)
    }

    private func amounts(_ title: String, _ key: ProcessOrder.Column, width: CGFloat, cell: @escaping Cell) -> Column {
        column(title, key, cell: cell).width(min: width, ideal: width + 6).alignment(.numeric)
    }

    private func copy(_ ids: Set<ProcessRecord.ID>, _ text: (ProcessRecord) -> String) {
        pasteboard.write(model.rows.filter { ids.contains($0.id) }.map(text).joined(separator: "\n"))
    }
}

/// Writes amounts with one decimal place.
enum Amount {
    static func percentage(_ share: Double) -> String { tenths(share * 100) + "%" }

    static func size(_ bytes: Int) -> String {
        var (value, units) = (Double(bytes) / 1024, ["KiB", "MiB", "GiB", "TiB"][...])
        while value >= 1000, units.count > 1 { (value, units) = (value / 1024, units.dropFirst()) }
        return "\(tenths(value)) \(units[units.startIndex])"
    }

    private static func tenths(_ value: Double) -> String {
        let count = Int(exactly: (value * 10).rounded()) ?? 0
        return "\(count / 10).\(abs(count % 10))"
    }
}
