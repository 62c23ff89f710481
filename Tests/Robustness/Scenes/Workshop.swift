import CasementTesting

/// Every kind of control and container, mixed, over data that keeps changing.
struct Workshop: View {
    enum Room: CaseIterable, Codable {
        case list, table, form, navigation, splits, lazy
        /// Each of the others in turn, coming and going with transitions.
        case corridor
        /// All the others, as the rows of a lazy stack.
        case tower
    }

    let room: Room
    @Bindable var stock: Stock
    @State private var order = [KeyPathComparator(\Stock.Item.name)]
    @Namespace private var namespace

    var body: some View {
        content(of: room)
            .toolbar {
                ToolbarItemGroup { ForEach(stock.few) { item in Button(item.name) { stock.popoverItem = item } } }
                if stock.variant < 6 { ToolbarItem { Menu("Menu") { Actions(stock: stock) } } }
                ToolbarItem(placement: .navigation) { EditButton() }
            }
            .modifier(Dialogs(stock: stock, mayNest: true))
            .environment(\.layoutDirection, stock.variant == 11 ? .rightToLeft : .leftToRight)
        if stock.variant < 9 { WindowMenuBar { CommandMenu("Stock") { Actions(stock: stock) }._view } }
    }

    @ViewBuilder private func content(of room: Room) -> some View {
        switch room {
        case .corridor:
            ZStack {
                AnyView(content(of: Room.allCases[stock.variant % 6]))
                    .transition(stock.variant < 6 ? .blurReplace : .slide).id(stock.variant)
            }
        case .tower:
            ScrollView {
                LazyVStack { ForEach(0..<6) { AnyView(content(of: Room.allCases[$0])).frame(height: 350).padding(40) } }
            }
        case .list:
            HStack {
                list
                outline
            }
        case .table: table.searchable(text: $stock.text)
        case .form: if stock.variant < 4 { Form { Fields(stock: stock) } } else { groupedForm }
        case .navigation: if stock.variant < 6 { stack } else { columns }
        case .splits: splits
        case .lazy: lazy
        }
    }

    private var groupedForm: some View {
        Form { Fields(stock: stock) }.formStyle(.grouped).disabled(stock.variant == 4)
    }

    private var list: some View {
        List(selection: $stock.selection) {
            if stock.variant < 6 { Section("Few") { ForEach(stock.few) { Text($0.name).tag(-$0.id) } } }
            Section("All") {
                ForEach(stock.items) { Row(item: $0, stock: stock) }
                    .onDelete { stock.items.remove(atOffsets: $0) }
                    .onMove { stock.items.move(fromOffsets: $0, toOffset: $1) }
            }
            DisclosureGroup("More") { ForEach(stock.few) { Text($0.name) } }
        }
    }

    private var outline: some View {
        List(stock.items, children: \.parts, selection: $stock.chosen) { Label($0.name, systemImage: "star") }
            .listStyle(.sidebar)
    }

    private var table: some View {
        Table(stock.items.sorted(using: order), selection: $stock.selection, sortOrder: $order) {
            TableColumn("Name", value: \.name)
            TableColumn("Number", value: \.id) { Text("\($0.id)") }.width(min: 20, ideal: 60)
            TableColumn("Row") { Row(item: $0, stock: stock) }
        }
        .contextMenu(forSelectionType: Int.self) { ids in
            Button("Remove") { ids.forEach(stock.remove) }
        } primaryAction: { ids in
            stock.sheetItem = stock.items.first { ids.contains($0.id) }
        }
    }

    private var links: some View {
        List(stock.items, selection: $stock.chosen) { item in
            if item.isOn {
                NavigationLink(item.name) { page(item.id) }
            } else {
                NavigationLink(item.name, value: item.id)
            }
        }
    }

    private func page(_ id: Int) -> some View {
        VStack {
            ForEach(stock.few) { NavigationLink($0.name, value: $0.id).disabled(stock.path.count > 5) }
            TextField("Text", text: $stock.text)
            Button("Remove") { stock.remove(id) }
        }
        .navigationTitle("Item \(id)")
        .toolbar { Button("Add", systemImage: "plus", action: stock.add) }
    }

    private var stack: some View {
        NavigationStack(path: $stock.path) { links.navigationDestination(for: Int.self, destination: page) }
    }

    private var columns: some View {
        NavigationSplitView {
            links.searchable(text: $stock.text, placement: .sidebar)
        } content: {
            outline
        } detail: {
            NavigationStack { stock.chosen.map(page).navigationDestination(for: Int.self, destination: page) }
        }
    }

    private var splits: some View {
        HSplitView {
            TabView(selection: $stock.chosen) {
                ForEach(stock.few) { item in
                    Row(item: item, stock: stock).toolbar { Text(item.name) }.tabItem { Text(item.name) }
                        .tag(item.id as Int?)
                }
                list.tabItem { Label("List", systemImage: "list.bullet") }.tag(nil as Int?)
            }
            VSplitView {
                ForEach(stock.few) { item in GroupBox(item.name) { Row(item: item, stock: stock) } }
                if stock.variant < 8 { TextEditor(text: $stock.text) }
            }
        }
    }

    private var lazy: some View {
        ScrollViewReader { proxy in
            ScrollView {
                LazyVGrid(columns: [GridItem(.adaptive(minimum: 300))], pinnedViews: .sectionHeaders) {
                    Section("Grid") {
                        ForEach(stock.items) { Row(item: $0, stock: stock).frame(height: 90).transition(.slide) }
                    }
                }
                ViewThatFits {
                    HStack { ForEach(stock.few) { Row(item: $0, stock: stock) } }
                    VStack { ForEach(stock.few) { Text($0.name).matchedGeometryEffect(id: $0.id, in: namespace) } }
                }
            }
            .onChange(of: stock.chosen) { withAnimation { proxy.scrollTo(stock.chosen ?? 0) } }
        }
    }
}

private struct Row: View {
    let item: Stock.Item
    let stock: Stock
    @State private var showsPopover = false

    var body: some View {
        HStack {
            Toggle("On", isOn: stock.binding(\.isOn, of: item)).help(item.name)
            if item.isOn { TextField("Name", text: stock.binding(\.name, of: item)) } else { Text(item.name) }
            Button("…") { showsPopover = true }.popover(isPresented: $showsPopover) { Actions(stock: stock) }
            Button("×") { withAnimation { stock.remove(item.id) } }
        }
        .contextMenu { Actions(stock: stock) }
        .swipeActions { Button("Remove") { stock.remove(item.id) } }
        .badge(item.parts?.count ?? 0)
    }
}

private struct Actions: View {
    @Bindable var stock: Stock

    var body: some View {
        Button("Add", action: stock.add).keyboardShortcut("d")
        ForEach(stock.few) { item in
            Menu(item.name) {
                Button("Remove") { stock.remove(item.id) }
                Button("Edit") { stock.sheetItem = item }
                Toggle("On", isOn: stock.binding(\.isOn, of: item))
            }
        }
        if stock.variant.isMultiple(of: 2) { Divider() }
        Choice(stock: stock)
    }
}

private struct Choice: View {
    @Bindable var stock: Stock

    var body: some View {
        Picker("Choice", selection: $stock.chosen) { ForEach(stock.few) { Text($0.name).tag($0.id as Int?) } }
    }
}

private struct Fields: View {
    @Bindable var stock: Stock

    var body: some View {
        Section("Choices") {
            Choice(stock: stock)
            Choice(stock: stock).pickerStyle(.segmented)
            if stock.variant.isMultiple(of: 2) { Choice(stock: stock).pickerStyle(.radioGroup) }
            DatePicker("Date", selection: $stock.date)
            ColorPicker("Colour", selection: $stock.color)
        }
        Section {
            Slider(value: $stock.number, in: 0...1, step: 0.1) { Text("Slider") }
            Stepper("Stepper", value: $stock.number, in: -1...2)
            TextField("Number", value: $stock.number, format: .number)
            SecureField("Secret", text: $stock.text)
            ProgressView(value: stock.number)
            Link("Link", destination: URL(filePath: "/nowhere"))
            ForEach(stock.few) { item in LabeledContent(item.name) { Row(item: item, stock: stock) } }
        }
    }
}

private struct Dialogs: ViewModifier {
    @Bindable var stock: Stock
    let mayNest: Bool

    func body(content: Content) -> some View {
        content
            .sheet(item: mayNest ? $stock.sheetItem : .constant(nil)) { item in
                AnyView(
                    Form { Row(item: item, stock: stock) }.frame(width: 400)
                        .toolbar {
                            ToolbarItem(placement: .confirmationAction) { Button("Done") { stock.sheetItem = nil } }
                        }
                        .modifier(Dialogs(stock: stock, mayNest: false)))
            }
            .popover(item: $stock.popoverItem) { Row(item: $0, stock: stock).padding() }
            .alert("Alert", isPresented: $stock.showsAlert) {
                TextField("Text", text: $stock.text)
                ForEach(stock.few) { item in Button(item.name) { stock.remove(item.id) } }
            }
            .confirmationDialog("Dialog", isPresented: $stock.showsDialog) { Button("Add", action: stock.add) }
            .fullScreenCover(isPresented: $stock.showsCover) { Button("Close") { stock.showsCover = false } }
    }
}
