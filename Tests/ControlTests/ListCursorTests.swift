import CasementTesting
import Testing

/// Keys and menus must act on the rows that the user sees marked.
@MainActor struct ListCursorTests {
    let fruit = Model(Fruit.all)
    let selection = Model<Set<String>>([])

    private var names: [String] { fruit.value.map(\.name) }

    private func list() throws -> TestWindow {
        try TestWindow {
            List(selection: selection.binding) {
                ForEach(fruit.value) { Text($0.name) }
                    .onDelete { fruit.value.remove(atOffsets: $0) }
                    .onMove { fruit.value.move(fromOffsets: $0, toOffset: $1) }
            }
        }
    }

    @Test func deleteTakesWhatTheProgramSelected() throws {
        let window = try list()
        try window.click("Apple")
        selection.value = ["Lime"]
        try window.press(.deleteForward)
        #expect(names == ["Pear", "Apple", "Fig"])
    }

    @Test func deleteSparesARowThatWasJustDeselected() throws {
        let window = try list()
        try window.clickSlowly("Pear")
        for _ in 0..<2 { try window.clickSlowly("Fig", modifiers: .command) }
        try window.press(.deleteForward)
        #expect(names == ["Apple", "Fig", "Lime"])
    }

    @Test func deleteTakesNothingFromAnEmptySelection() throws {
        let window = try list()
        try window.click("Apple")
        window.click(at: CGPoint(x: 100, y: 400))
        try window.press(.deleteForward)
        #expect(fruit.value == Fruit.all)
    }

    @Test func withNoSelectionAClickMarksTheRowThatDeleteWouldTake() throws {
        let window = try TestWindow { List { ForEach(fruit.value) { Text($0.name) }.onDelete { _ in } } }
        let unmarked = try window.snapshot()
        try window.click("Apple")
        #expect(try window.snapshot() != unmarked)
    }

    @Test func shiftExtendsFromWhatTheProgramSelected() throws {
        let window = try list()
        try window.click("Pear")
        selection.value = ["Fig"]
        try window.clickSlowly("Lime", modifiers: .shift)
        #expect(selection.value == ["Fig", "Lime"])
    }

    @Test func controlMovesTheCursorAwayFromTheSelection() throws {
        let window = try list()
        try window.click("Pear")
        for key: KeyEquivalent in [.downArrow, .downArrow, .space] { try window.press(key, modifiers: .command) }
        #expect(selection.value == ["Pear", "Fig"])
    }

    @Test func onlyTheArrowsMoveARow() throws {
        let window = try list()
        try window.click("Apple")
        try window.press(.home, modifiers: .option)
        #expect(fruit.value == Fruit.all)
    }

    @Test func aMenuFindsItsRowAfterARefresh() throws {
        let window = try list()
        try window.secondaryClick("Fig")
        fruit.value.removeFirst()
        try window.click("Delete")
        #expect(names == ["Apple", "Lime"])
    }

    @Test func aRowsMenuHasTheRowsEnvironment() throws {
        struct Item: View {
            @Environment(\.locale) private var locale

            var body: some View { Button("In \(locale.identifier)") {} }
        }
        let window = try TestWindow {
            List { Text("Row").contextMenu { Item() }.environment(\.locale, Locale(identifier: "fr")) }
        }
        try window.press(.tab, .downArrow, .menu)
        #expect(window.contains("In fr"))
    }

    @Test func aMenuWithNoItemsDoesNotOpen() throws {
        let window = try TestWindow {
            Text("Plain").contextMenu { if names.isEmpty { Button("Fill") {} } }
            List(fruit.value, selection: selection.binding) { Text($0.name) }
                .contextMenu(forSelectionType: String.self, menu: { _ in }, primaryAction: { _ in })
        }
        for name in ["Plain", "Fig"] {
            try window.secondaryClick(name)
            #expect(window.popupFrames.isEmpty)
        }
    }
}
