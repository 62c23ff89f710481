import CasementTesting
import Testing

@MainActor struct MenuTests {
    let log = Model<[String]>([])

    private func item(_ name: String) -> some View { Button(name) { log.value.append(name) } }

    private func menu() throws -> TestWindow {
        try TestWindow {
            Menu("Actions") {
                item("Open").keyboardShortcut("o")
                item("Print").disabled(true)
                Divider()
                Menu("Share") {
                    item("Mail")
                    item("Copy Link").keyboardShortcut("l")
                }
            }
        }
    }

    @Test func opensBelowItsButtonAndClosesOnAChoice() throws {
        let window = try menu()
        try window.click("Actions")
        #expect(try window.popupFrames[0].minY > window.frame(of: "Actions").maxY)
        try window.click("Open")
        #expect(log.value == ["Open"] && window.popupFrames.isEmpty)
    }

    @Test func worksByKeyboardAloneAndSkipsDisabledItems() throws {
        let window = try menu()
        try window.press(.tab, .space, .downArrow, .rightArrow)
        #expect(window.popupFrames.count == 2)
        try window.press(.leftArrow)
        #expect(window.popupFrames.count == 1)
        try window.press(.return, .downArrow, .return)
        #expect(log.value == ["Copy Link"] && window.popupFrames.isEmpty)
    }

    @Test func aSubmenuOpensWhenThePointerRests() throws {
        let window = try menu()
        try window.click("Actions")
        try window.hover(over: "Share")
        #expect(!window.contains("Mail"))
        try window.advance(by: .seconds(0.3))
        try window.hover(over: "Mail")
        try window.advance(by: .seconds(0.3))
        #expect(window.contains("Mail"))
        try window.hover(over: "Open")
        try window.advance(by: .seconds(0.3))
        #expect(!window.contains("Mail"))
    }

    @Test func shortcutsWorkWhileItIsClosed() throws {
        let window = try menu()
        for key: KeyEquivalent in ["o", "l"] { try window.press(key, modifiers: .command) }
        #expect(log.value == ["Open", "Copy Link"])
        #expect(!window.contains("Open"))
    }

    @Test func aContextMenuOpensAtThePointerOrByKey() throws {
        let window = try TestWindow { Button("Target") {}.contextMenu { item("Rename") } }
        try window.secondaryClick("Target")
        #expect(try abs(window.popupFrames[0].minX - window.middle("Target").x) <= 1)
        try window.press(.escape, .tab, .menu, .return)
        #expect(log.value == ["Rename"])
    }

    @Test(arguments: 0..<3) func everyPickerStyleChoosesByPointerAndKeys(style: Int) throws {
        let chosen = Model("Apple")
        let window = try TestWindow {
            let picker = Picker("Fruit", selection: chosen.binding) { ForEach(Fruit.all) { Text($0.name) } }
            if style == 0 {
                picker
            } else if style == 1 {
                picker.pickerStyle(.segmented)
            } else {
                picker.pickerStyle(.radioGroup)
            }
        }
        #expect(try window.value(of: "Fruit") == "Apple")
        if style == 0 { try window.click("Fruit") }
        try window.click("Fig")
        #expect(chosen.value == "Fig")
        try window.press(.tab, .downArrow, .downArrow)
        #expect(try window.value(of: "Fruit") == "Lime")
    }

    @Test func tagsMatchOptionalsAndBeatIdentities() throws {
        let chosen = Model<Int?>(nil)
        let window = try TestWindow {
            Picker("Weight", selection: chosen.binding) {
                Text("None").tag(Int?.none)
                Divider()
                ForEach(0..<2) { Text(Fruit.all[$0].name).tag(Fruit.all[$0].weight) }
            }
        }
        #expect(try window.value(of: "Weight") == "None")
        try window.press(.tab, .space)
        try window.type("ap\n")
        #expect(chosen.value == 150)
    }

    @Test func aLongPickerOpensOnItsChoice() throws {
        let chosen = Model(150)
        let window = try TestWindow {
            Picker("Number", selection: chosen.binding) { ForEach(0..<200) { Text("No. \($0)") } }
        }
        try window.press(.tab, .space)
        #expect(try window.popupFrames[0].contains(window.frame(of: "No. 149")))
        try window.press(.downArrow, .return)
        #expect(chosen.value == 151)
    }

    @Test func aSelectionWithNoTagIsReportedAndKept() throws {
        let chosen = Model("Quince")
        let window = try TestWindow {
            Picker("Fruit", selection: chosen.binding) { ForEach(Fruit.all) { Text($0.name) } }
        }
        #expect(try window.value(of: "Fruit") == nil && chosen.value == "Quince")
        #expect(Diagnostics.messages(containing: "Quince") == ["Picker's selection Quince matches no tag"])
    }

    @Test func togglesAndPickersInAMenuAreCheckedItems() throws {
        let (isOn, size) = (Model(true), Model(1))
        let window = try TestWindow {
            Menu("View") {
                Toggle("Grid", isOn: isOn.binding)
                Picker("Size", selection: size.binding) {
                    Text("Small").tag(1)
                    Text("Large").tag(2)
                }
                .pickerStyle(.inline)
            }
        }
        try window.click("View")
        #expect(try window.isSelected("Grid") && window.isSelected("Small"))
        for name in ["Large", "View", "Grid"] { try window.clickSlowly(name) }
        #expect(!isOn.value && size.value == 2)
    }

    @Test func theMenuBarOrdersGroupsAndWorksByKeys() throws {
        @CommandsBuilder var commands: some Commands {
            CommandMenu("Tools") { item("Tidy").keyboardShortcut("t") }
            CommandGroup(after: .newItem) { item("Second") }
            CommandGroup(standard: .newItem) { item("Replaced") }
            CommandGroup(replacing: .newItem) { item("First") }
        }
        let window = try TestWindow {
            Color.red.accessibilityIdentifier("content")
            WindowMenuBar { commands._view }
        }
        #expect(try window.frame(of: "content").minY > window.frame(of: "File").maxY)
        try window.press(.function(10))
        #expect(try window.frame(of: "First").minY < window.frame(of: "Second").minY && !window.contains("Replaced"))
        try window.press(.rightArrow, .return)
        try window.press("t", modifiers: .command)
        try window.press("f", modifiers: .option)
        try window.press(.return)
        #expect(log.value == ["Tidy", "Tidy", "First"])
    }

    @Test(arguments: ["closed", "open", "in a menu", "radio", "segments"])
    func anOptionsShortcutChoosesIt(place: String) throws {
        let size = Model(1)
        let picker = Picker("Size", selection: size.binding) {
            Text("Small").tag(1)
            Text("Medium").tag(2).keyboardShortcut("2")
            Text("Large").tag(3).keyboardShortcut("3").disabled(true)
        }
        let window = try TestWindow {
            switch place {
            case "in a menu": Menu("View") { picker }
            case "radio": picker.pickerStyle(.radioGroup)
            case "segments": picker.pickerStyle(.segmented)
            default: picker
            }
        }
        if place == "open" { try window.click("Small") }
        try window.press("3", modifiers: .command)
        #expect(size.value == 1)
        try window.press("2", modifiers: .command)
        #expect(size.value == 2 && window.popupFrames.isEmpty)
    }
}
