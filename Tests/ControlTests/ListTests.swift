import CasementTesting
import Testing

@MainActor struct ListTests {
    let fruit = Model(Fruit.all)
    let selection = Model<Set<String>>([])

    private var names: [String] { fruit.value.map(\.name) }

    private func editable() throws -> TestWindow {
        try TestWindow {
            EditButton()
            List(selection: selection.binding) {
                Section("Fruit") {
                    ForEach(fruit.value) { Text($0.name) }
                        .onDelete { fruit.value.remove(atOffsets: $0) }
                        .onMove { fruit.value.move(fromOffsets: $0, toOffset: $1) }
                }
            }
        }
    }

    @Test func clicksSelectExtendAndToggle() throws {
        let window = try editable()
        try window.clickSlowly("Apple")
        try window.clickSlowly("Lime", modifiers: .shift)
        #expect(selection.value == ["Apple", "Fig", "Lime"])
        try window.clickSlowly("Fig", modifiers: .command)
        #expect(selection.value == ["Apple", "Lime"])
        try window.clickSlowly("Lime")
        #expect(try selection.value == ["Lime"] && window.isSelected("Lime"))
        window.click(at: CGPoint(x: 100, y: 400))
        #expect(selection.value.isEmpty)
    }

    @Test(arguments: 0..<4) func everyFormOfDataTakesEveryKindOfSelection(form: Int) throws {
        let (optional, required) = (Model<String?>(nil), Model("Pear"))
        let window = try TestWindow(width: 300, height: 600) {
            switch form {
            case 0:
                List(fruit.value, selection: selection.binding) { Text("Set \($0.name)") }
                List(fruit.value, selection: optional.binding) { Text("Optional \($0.name)") }
            case 1:
                List(names, id: \.self, selection: selection.binding) { Text("Set \($0)") }
                List(names, id: \.self, selection: optional.binding) { Text("Optional \($0)") }
            case 2:
                List(fruit.binding, selection: selection.binding) { $item in Text("Set \(item.name)") }
                List(fruit.binding, selection: optional.binding) { $item in Text("Optional \(item.name)") }
            default:
                List(fruit.binding, id: \.id, selection: selection.binding) { $item in Text("Set \(item.name)") }
                List(fruit.binding, id: \.name, selection: optional.binding) { $item in Text("Optional \(item.name)") }
            }
            List(fruit.value, selection: required.binding) { Text("Required \($0.name)") }
        }
        for kind in ["Set", "Optional", "Required"] { try window.click("\(kind) Fig") }
        #expect(selection.value == ["Fig"] && optional.value == "Fig" && required.value == "Fig")
    }

    @Test func keysMovePastHeadersAndExtend() throws {
        let window = try editable()
        try window.press(.downArrow, .upArrow, .downArrow)
        try window.press(.downArrow, modifiers: .shift)
        #expect(selection.value == ["Apple", "Fig"])
        try window.press("a", modifiers: .command)
        #expect(selection.value == Set(names))
    }

    @Test func rowsAreDeletedByKeyMenuAndEditMode() throws {
        let window = try editable()
        try window.press(.downArrow, .deleteForward)
        #expect(names == ["Apple", "Fig", "Lime"] && selection.value == ["Apple"])
        try window.secondaryClick("Fig")
        try window.click("Delete")
        try window.secondaryClick("Lime")
        try window.click("Delete")
        try window.click("Edit")
        try window.click("Delete")
        #expect(names.isEmpty)
    }

    @Test func rowsAreMovedByKeyAndByDragging() throws {
        let window = try editable()
        try window.press(.downArrow)
        try window.press(.downArrow, modifiers: .option)
        #expect(names == ["Apple", "Pear", "Fig", "Lime"])
        try window.stroke(from: window.middle("Lime"), to: CGPoint(x: 100, y: window.frame(of: "Apple").minY + 2))
        #expect(names == ["Lime", "Apple", "Pear", "Fig"])
    }

    @Test func aHundredThousandRowsCostWhatAHundredDo() throws {
        let work = try [100, 100_000].map { count in
            let chosen = Model<Set<Int>>([])
            let window = try TestWindow { List(0..<count, selection: chosen.binding) { Text(verbatim: "Row \($0)") } }
            let work = try window.work {
                try window.scroll(y: 600)
                try window.press(.end)
                try window.press("a", modifiers: .command)
            }
            #expect(try window.isSelected("Row \(count - 1)") && chosen.value.count == count)
            return work.bodies
        }
        #expect(work[1] <= work[0] * 3 / 2)
    }

    @Test func selectionAndScrollPositionFollowIdentityThroughARefresh() throws {
        let (rows, chosen) = (Model(Array(0..<1000)), Model<Int?>(nil))
        let window = try TestWindow {
            List(rows.value, id: \.self, selection: chosen.binding) { Text("Row \($0)").frame(height: 16) }
        }
        try window.scroll(y: 26 * 500)
        try window.click("Row 505")
        let before = try window.frame(of: "Row 505")
        rows.value.removeFirst(100)
        #expect(try window.frame(of: "Row 505") == before)
        try window.press(.downArrow)
        #expect(chosen.value == 506)
    }

    @Test func aTreeOpensAndClosesByKeys() throws {
        struct Node: Identifiable {
            let id: String
            var children: [Node]?
        }
        let chosen = Model<String?>(nil)
        let window = try TestWindow {
            List(
                [Node(id: "src", children: [Node(id: "main")]), Node(id: "docs")], children: \.children,
                selection: chosen.binding
            ) { Text($0.id) }
        }
        try window.press(.downArrow, .rightArrow, .downArrow)
        #expect(chosen.value == "main")
        try window.press(.upArrow, .leftArrow, .downArrow)
        #expect(chosen.value == "docs" && !window.contains("main"))
    }

    @Test func controlsInRowsKeepTheirClicksAndState() throws {
        let window = try TestWindow { List(0..<200) { Counter(name: "Item \($0):") } }
        try window.click("Item 1: 0")
        for distance: CGFloat in [3000, -3000] { try window.scroll(y: distance) }
        #expect(window.contains("Item 1: 1"))
    }

    private func table(order: Model<[KeyPathComparator<Fruit>]>, opened: Model<Set<String>> = Model([])) throws
        -> TestWindow
    {
        try TestWindow {
            Table(fruit.value.sorted(using: order.value), selection: selection.binding, sortOrder: order.binding) {
                TableColumn("Name", value: \.name)
                TableColumn("Weight", value: \.weight) { Text("\($0.weight) g") }.width(min: 60, ideal: 100)
                TableColumn("Note") { _ in Color.clear }.width(40)
            }
            .contextMenu(forSelectionType: String.self) { ids in
                Button("Remove \(ids.count)") { fruit.value.removeAll { ids.contains($0.id) } }
            } primaryAction: {
                opened.value = $0
            }
        }
    }

    @Test func titlesSortATableAndTurnItsOrder() throws {
        let order = Model([KeyPathComparator(\Fruit.name)])
        let window = try table(order: order)
        #expect(try window.value(of: "Name") == "ascending")
        try window.clickSlowly("Weight")
        try window.clickSlowly("Weight")
        #expect(fruit.value.sorted(using: order.value).map(\.weight) == [180, 150, 70, 40])
        #expect(try order.value.count == 2 && window.frame(of: "Pear").minY < window.frame(of: "Fig").minY)
    }

    @Test func theTitlesAreOneTabStopAfterTheRows() throws {
        let order = Model([KeyPathComparator(\Fruit.name)])
        let window = try table(order: order)
        try window.press(.tab, .rightArrow, .space)
        #expect(try window.value(of: "Weight") == "ascending")
        try window.press(.leftArrow, modifiers: .shift)
        #expect(try window.frame(of: "Weight").width == 90)
        try window.press(.tab, .downArrow)
        #expect(selection.value == ["Fig"])
    }

    @Test func columnsShareTheWidthAndCanBeDragged() throws {
        let window = try table(order: Model([]))
        #expect(try ["Name", "Weight", "Note"].map { try window.frame(of: $0).width } == [500, 100, 40])
        let y = try window.middle("Name").y
        window.stroke(from: CGPoint(x: 500, y: y), to: CGPoint(x: 300, y: y))
        #expect(try ["Name", "Weight", "Note"].map { try window.frame(of: $0).width } == [300, 300, 40])
    }

    @Test func aTableActsOnItsSelection() throws {
        let opened = Model<Set<String>>([])
        let window = try table(order: Model([]), opened: opened)
        for _ in 0..<2 { try window.click("Apple") }
        #expect(opened.value == ["Apple"])
        try window.press(.downArrow, modifiers: .shift)
        try window.press(.menu, .return)
        #expect(names == ["Pear", "Lime"])
    }
}
