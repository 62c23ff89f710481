import CasementTesting
import Testing

/// Containers whose content changes under them, and the less common ways of writing it.
@MainActor struct ChangingContentTests {
    let fruit = Model(Fruit.all)

    @Test func deletingTheLastRowMayRemoveTheList() throws {
        fruit.value = [Fruit(name: "Fig")]
        let window = try TestWindow {
            if fruit.value.isEmpty {
                Text("Empty")
            } else {
                List { ForEach(fruit.value) { Text($0.name) }.onDelete { fruit.value.remove(atOffsets: $0) } }
            }
        }
        try window.click("Fig")
        try window.press(.deleteForward)
        #expect(window.contains("Empty"))
    }

    @Test func aFormsRowsAreMovedAndDeletedFromTheirMenus() throws {
        let window = try TestWindow {
            Form {
                ForEach(fruit.value) { Text($0.name) }
                    .onDelete { fruit.value.remove(atOffsets: $0) }
                    .onMove { fruit.value.move(fromOffsets: $0, toOffset: $1) }
            }
            .formStyle(.grouped)
        }
        for (row, item) in [("Pear", "Move Down"), ("Fig", "Delete")] {
            try window.secondaryClick(row)
            try window.click(item)
        }
        #expect(fruit.value.map(\.name) == ["Apple", "Pear", "Lime"])
    }

    @Test func aColumnsTitleMayBeAVariable() throws {
        let (title, order) = ("*Name*", Model<[KeyPathComparator<Fruit>]>([]))
        let window = try TestWindow {
            Table(fruit.value) { TableColumn(title, value: \.name) }
            Table(fruit.value, sortOrder: order.binding) { TableColumn("Sorted " + title, value: \.name) }
        }
        try window.click("Sorted *Name*")
        #expect(window.contains(title) && order.value.count == 1)
    }

    @Test func aRowThatIsBeingEditedCanBeDeleted() throws {
        struct Task: Identifiable {
            let id: Int
            var title: String
        }
        let tasks = Model([Task(id: 1, title: "a"), Task(id: 2, title: "b")])
        let window = try TestWindow { List(tasks.binding) { $task in TextField("Task \(task.id)", text: $task.title) } }
        try window.click("Task 2")
        try window.type("c")
        #expect(tasks.value.map(\.title) == ["a", "bc"])
        tasks.value.removeLast()
        try window.type("d")
        #expect(tasks.value.map(\.title) == ["a"])
    }

    @Test(arguments: [false, true]) func aReaderScrollsToAFarRow(isTable: Bool) throws {
        let rows = (0..<5000).map { Fruit(name: "Row \($0)") }
        let window = try TestWindow {
            ScrollViewReader { proxy in
                Button("Jump") { proxy.scrollTo("Row 4000", anchor: .bottom) }
                if isTable { Table(rows) { TableColumn("Name", value: \.name) } } else { List(rows) { Text($0.name) } }
            }
        }
        try window.click("Jump")
        #expect(try window.frame(of: "Row 4000").maxY == (isTable ? 420 : 412))
    }

    @Test func keysCrossSectionsAndEnterDisclosureGroups() throws {
        let chosen = Model<String?>(nil)
        let window = try TestWindow {
            List(selection: chosen.binding) {
                ForEach(["A", "B"], id: \.self) { group in
                    Section(group) {
                        ForEach(1..<3) {
                            Text("\(group)\($0)").tag("\(group)\($0)").selectionDisabled(group == "B" && $0 == 1)
                        }
                    }
                }
                DisclosureGroup("More") { Text("Inner").tag("inner") }.tag("more")
            }
        }
        var visited: [String?] = []
        for key: KeyEquivalent in [.downArrow, .downArrow, .downArrow, .downArrow, .rightArrow, .downArrow] {
            try window.press(key)
            visited.append(chosen.value)
        }
        #expect(visited == ["A1", "A2", "B2", "more", "more", "inner"])
    }

    @Test func aTableTakesRowsFromABuilder() throws {
        let chosen = Model<String?>(nil)
        let window = try TestWindow {
            Table(of: Fruit.self, selection: chosen.binding) {
                TableColumn("Name", value: \.name)
                TableColumn("Weight") { Text("\($0.weight) g") }
            } rows: {
                TableRow(Fruit(name: "Kiwi"))
                ForEach(fruit.value) { one in
                    TableRow(one).contextMenu { Button("Eat") { fruit.value.removeAll { $0 == one } } }
                }
            }
        }
        try window.secondaryClick("Fig")
        try window.click("Eat")
        #expect(chosen.value == "Fig" && window.contains("Kiwi") && !window.contains("Fig"))
    }

    @Test func toolbarContentHasStateConditionsAndGroups() throws {
        struct Items: ToolbarContent {
            @State var isOn = false

            var body: some ToolbarContent {
                ToolbarItem { Button("Flip") { isOn.toggle() } }
                if isOn {
                    Group {
                        ToolbarItem(placement: .navigation) { Text("Left") }
                        ToolbarItemGroup(placement: .principal) { Text("Middle") }
                    }
                }
            }
        }
        let window = try TestWindow { Color.clear.toolbar { Items() } }
        try window.click("Flip")
        let edges = try ["Left", "Middle", "Flip"].map { try window.frame(of: $0).minX }
        #expect(edges == edges.sorted())
    }

    @Test func aSheetFollowsItsItemAndGoesWithItsPresenter() throws {
        let (item, isThere) = (Model<Fruit?>(Fruit.all[0]), Model(true))
        let window = try TestWindow {
            if isThere.value { Color.clear.sheet(item: item.binding) { Counter(name: $0.name) } }
            Counter(name: "Base")
        }
        try window.click("Pear 0")
        item.value = Fruit.all[1]
        #expect(window.contains("Apple 0") && !window.contains("Pear 1"))
        isThere.value = false
        try window.click("Base 0")
        #expect(window.contains("Base 1"))
    }

    @Test func anAlertTakesTextAndReturn() throws {
        let (name, saved, isShown) = (Model(""), Model(""), Model(true))
        let window = try TestWindow {
            Color.clear.alert("Name", isPresented: isShown.binding) {
                TextField("New name", text: name.binding)
                Button("Save") { saved.value = name.value }.disabled(name.value.isEmpty)
            }
        }
        try window.type("\nAda\n")
        #expect(saved.value == "Ada" && !isShown.value)
    }

    @Test func aPopoverGrowsForAnAlert() throws {
        let window = try TestWindow {
            Text("Anchor").popover(isPresented: .constant(true)) {
                Text("Tiny").alert("Question", isPresented: .constant(true)) {}
            }
        }
        #expect(try window.popupFrames[0].contains(window.frame(of: "OK")))
    }

    @Test func optionsTabsAndPanesFollowTheirData() throws {
        let chosen = Model("Fig")
        let window = try TestWindow {
            Picker("Pick", selection: chosen.binding) { ForEach(fruit.value) { Text("Option \($0.name)") } }
                .pickerStyle(.segmented)
            TabView(selection: chosen.binding) {
                ForEach(fruit.value) { one in Counter(name: one.name).tabItem { Text("Tab \(one.name)") } }
            }
        }
        try window.click("Fig 0")
        fruit.value = Array(fruit.value.reversed().dropLast()) + [Fruit(name: "Kiwi")]
        #expect(try window.contains("Fig 1") && window.isSelected("Option Fig") && !window.contains("Tab Pear"))
        #expect(try window.frame(of: "Tab Lime").minX < window.frame(of: "Tab Kiwi").minX)
    }

    @Test func theDetailKeepsSomeRoomInANarrowWindow() throws {
        let window = try TestWindow(width: 480, height: 300) {
            NavigationSplitView {
                Color.red
            } content: {
                Color.green
            } detail: {
                Color.blue.accessibilityIdentifier("detail")
            }
        }
        #expect(try window.frame(of: "detail").width >= 160)
    }

    @Test func closingAWindowFreesWhatItsControlsHeld() throws {
        weak var held: Model<Int>?
        do {
            let model = Model(0)
            held = model
            let window = try TestWindow {
                NavigationSplitView {
                    List(0..<3, selection: model.binding.optional) { row in
                        NavigationLink("Row \(row)") { Stepper("Step", value: model.binding) }
                    }
                } detail: {
                    EmptyView()
                }
                .toolbar { Menu("Menu") { Button("Reset") { model.value = 0 } } }
                .sheet(isPresented: .constant(model.value == 2)) { Text("\(model.value)") }
            }
            for name in ["Row 1", "Menu", "Reset", "Row 1", "Increment"] { try window.clickSlowly(name) }
        }
        #expect(held == nil)
    }
}

extension Binding<Int> {
    fileprivate var optional: Binding<Int?> { Binding<Int?>(self) }
}
