/// The dialog behind `fileImporter` and `fileExporter`. It needs no service of the desktop's.
struct FileChooser: View {
    /// Gets nothing if the user cancels.
    private let finish: ([URL]) -> Void
    @Owned private var choice: FileChoice
    @State private var newFolder: String?
    @FocusState private var isTyping: Bool

    init(purpose: FileChoice.Purpose, types: [UTType], finish: @escaping ([URL]) -> Void) {
        self.finish = finish
        _choice = Owned { FileChoice(purpose: purpose, types: types, folder: $0.environment.fileDialogDirectory) }
    }

    var body: some View {
        choice.finish = finish
        return Dialog(cancel: cancel) {
            header
            Divider()
            HStack(spacing: 0) {
                places.frame(width: 130).background(Theme.sidebar)
                Divider()
                FileTable(choice: choice)
            }
            .frame(minWidth: 480, idealWidth: 700, minHeight: 160, idealHeight: 340)
            Divider()
            footer
        }
        .environment(\.isEnabled, true)
    }

    private func cancel() { finish([]) }

    private var header: some View {
        HStack {
            Button(action: choice.goUp) { Glyph(.up, side: 14) }
                .keyboardShortcut(.upArrow, modifiers: .option)
                .disabled(choice.folder.path == "/")
                .accessibilityLabel("Enclosing Folder")
            Text(choice.folder.path).fontWeight(.semibold).lineLimit(1).truncationMode(.head)
            Spacer()
            if choice.isSaving { Button("New Folder") { newFolder = "" } }
            Toggle("Hidden Files", isOn: Bindable(choice).showsHidden).keyboardShortcut("h").fixedSize()
        }
        .frame(idealWidth: 0)
        .padding(12)
        .alert("New Folder", isPresented: $newFolder.isPresent()) {
            TextField("Name", text: Binding(get: { newFolder ?? "" }, set: { newFolder = $0 }))
            Button("Create") { choice.makeFolder(named: newFolder ?? "") }.disabled(newFolder?.isEmpty != false)
            Button("Cancel", role: .cancel) {}
        }
    }

    private var places: some View {
        let selection = Binding<String?>(
            get: { choice.folder.path }, set: { $0.map { choice.go(to: URL(fileURLWithPath: $0)) } })
        return List(FileEntry.places, id: \.url.path, selection: selection) { Text($0.name).lineLimit(1) }.listStyle(
            .sidebar)
    }

    private var footer: some View {
        VStack(alignment: .leading) {
            HStack {
                TextField("Name or path", text: Bindable(choice).typed).focused($isTyping)
                    .onShortcut { isTyping = true }.keyboardShortcut("l")
                Button("Cancel", action: cancel)
                Button(choice.isSaving ? "Save" : "Open" as LocalizedStringKey, action: choice.confirm)
                    .keyboardShortcut(.defaultAction)
                    .disabled(!choice.canConfirm)
            }
            choice.problem.map { Text($0).foregroundStyle(Theme.destructive).lineLimit(2) }
        }
        .frame(idealWidth: 0)
        .padding(12)
        .alert("Replace the file?", isPresented: Bindable(choice).toReplace.isPresent(), presenting: choice.toReplace) {
            url in
            Button("Replace", role: .destructive) { choice.complete([url]) }
            Button("Keep", role: .cancel) {}
        } message: {
            Text("“\($0.lastPathComponent)” is there already, and what it holds will be lost.")
        }
    }
}

private struct FileTable: View {
    @Bindable var choice: FileChoice

    var body: some View {
        Table(choice.rows, selection: selection, sortOrder: $choice.order) {
            TableColumn("Name", value: \.sortName) { entry in
                Glyph(entry.isFolder ? .folder : .document, side: 15, lineWidth: 1.2)
                    .foregroundStyle(entry.isFolder ? AnyShapeStyle(.tint) : AnyShapeStyle(.secondary))
                Text(entry.id).truncationMode(.middle)
            }
            TableColumn("Size", value: \.size) {
                Text($0.isFolder ? "" : $0.size.formatted(.byteCount(style: .file, spellsOutZero: false)))
                    .foregroundStyle(.secondary)
            }
            .width(84).alignment(.numeric)
            TableColumn("Modified", value: \.modified) {
                Text($0.modified.formatted(date: .abbreviated, time: .omitted)).foregroundStyle(.secondary)
            }
            .width(116)
        }
        .contextMenu(
            forSelectionType: String.self, menu: { names in Button("Choose") { choice.activate(names) } },
            primaryAction: choice.activate)
    }

    /// Where only one file may be chosen, the newest that is clicked replaces the others.
    private var selection: Binding<Set<String>> {
        guard case .open(allowsMultiple: true) = choice.purpose else {
            return Binding(
                get: { choice.selection },
                set: { choice.selection = $0.count > 1 ? Set($0.subtracting(choice.selection).prefix(1)) : $0 })
        }
        return $choice.selection
    }
}
