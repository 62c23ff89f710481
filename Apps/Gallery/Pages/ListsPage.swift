import SwiftUI

extension Page {
    static let lists: Page = Page(
        "lists", title: "Lists and dialogs", symbol: "list.bullet",
        summary: "Lists and tables build only the rows that show. Dialogs take the keys until they close."
    ) {
        Demo(
            "A table", note: "Click a title to sort, and drag the line beside it to resize.",
            code: "Table(planets, selection: $chosen, sortOrder: $order) { TableColumn(…) }", width: 600, height: 230
        ) { Planets() }
        Demo(
            "Dialogs", note: "Return and Escape work their buttons.", code: ".sheet  .alert  .popover  .fileImporter",
            width: 600, height: 90
        ) { Dialogs() }
        Demo(
            "Tabs and a list", note: "Drag a row to move it. Delete removes the selected ones.",
            code: "ForEach(…).onMove { … }.onDelete { … }", width: 600, height: 260
        ) { Tabs() }
    }
}

private struct Planet: Identifiable {
    let id: String
    let days: Int
    let kilometres: Int

    static let all: [Planet] = [
        ("Mercury", 88, 4879), ("Venus", 225, 12104), ("Earth", 365, 12756), ("Mars", 687, 6792),
        ("Jupiter", 4331, 142984),
        ("Saturn", 10747, 120536), ("Uranus", 30589, 51118), ("Neptune", 59800, 49528),
    ].map(Planet.init)
}

private struct Planets: View {
    @State private var chosen: Set<String> = ["Earth"]
    @State private var order: [KeyPathComparator<Planet>] = [KeyPathComparator(\.days)]

    var body: some View {
        Table(Planet.all.sorted(using: order), selection: $chosen, sortOrder: $order) {
            TableColumn("Planet", value: \.id)
            TableColumn("Year", value: \.days) { Text("\($0.days) days") }.alignment(.numeric)
            TableColumn("Diameter", value: \.kilometres) { Text("\($0.kilometres) km") }.alignment(.numeric)
        }
        .monospacedDigit()
        .scrollContentBackground(.hidden)
    }
}

private struct Dialogs: View {
    @State private var showsSheet: Bool = false
    @State private var showsAlert: Bool = false
    @State private var showsPopover: Bool = false
    @State private var showsChooser: Bool = false
    @State private var name: String = "Untitled"

    var body: some View {
        VStack(spacing: 10) {
            HStack {
                Button("Rename…") { showsSheet = true }
                Button("Clear…") { showsAlert = true }
                Button("Count") { showsPopover = true }.popover(isPresented: $showsPopover) {
                    Text("\(name.count) characters").padding()
                }
                Button("Choose a File…") { showsChooser = true }
            }
            Text(name).foregroundStyle(.secondary)
        }
        .sheet(isPresented: $showsSheet) { Rename(name: $name, draft: name) }
        .alert("Clear the name?", isPresented: $showsAlert) {
            Button("Clear", role: .destructive) { name = "Untitled" }
        } message: {
            Text("“\(name)” will be forgotten.")
        }
        .fileImporter(isPresented: $showsChooser, allowedContentTypes: [.item]) {
            name = (try? $0.get().lastPathComponent) ?? name
        }
    }
}

private struct Rename: View {
    @Binding var name: String
    @State var draft: String
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View {
        Form { TextField("Name", text: $draft) }
            .frame(width: 320)
            .padding()
            .navigationTitle("Rename")
            .toolbar {
                ToolbarItem(placement: .cancellationAction) { Button("Cancel") { dismiss() } }
                ToolbarItem(placement: .confirmationAction) {
                    Button("Rename") {
                        name = draft
                        dismiss()
                    }
                }
            }
    }
}

private struct Tabs: View {
    @State private var planets: [Planet] = Planet.all
    @State private var chosen: Set<String> = []

    var body: some View {
        TabView {
            List(selection: $chosen) {
                Section("Itinerary") {
                    ForEach(planets) { Label($0.id, systemImage: "globe").badge($0.days) }
                        .onMove { planets.move(fromOffsets: $0, toOffset: $1) }
                        .onDelete { planets.remove(atOffsets: $0) }
                }
            }
            .scrollContentBackground(.hidden)
            .tabItem { Text("List") }
            HSplitView {
                GroupBox("Chosen") {
                    DisclosureGroup("\(chosen.count) planets") { ForEach(chosen.sorted(), id: \.self) { Text($0) } }
                }
                .padding()
                .frame(minWidth: 160, maxHeight: .infinity, alignment: .top)
                ContentUnavailableView(
                    "No Flights", systemImage: "airplane", description: Text("Try again next century."))
            }
            .tabItem { Text("Split") }
        }
    }
}
