import CasementTesting
import Testing

@MainActor struct TypeAheadTests {
    let chosen = Model<String?>(nil)
    let names = ["Apple", "Pear", "Passion flower", "Passion fruit"] + (0..<300).map { "Row \($0)" } + ["Quince"]

    var list: some View { List(names, id: \.self, selection: chosen.binding) { Text($0) } }

    @Test func typingSelectsTheNextRowThatStartsSo() throws {
        let window = try TestWindow { list }
        for (keys, name) in [
            ("p", "Pear"), ("p", "Passion flower"), ("passion fr", "Passion fruit"), ("Q", "Quince"), ("x", "Quince"),
        ] {
            try window.advance(by: .seconds(5))
            try window.type(keys)
            #expect(try chosen.value == name && window.isSelected(name))
        }
        try window.advance(by: .seconds(5))
        try window.type("a")
        #expect(chosen.value == "Apple")
    }

    @Test func shortcutsAndOtherControlsKeepTheirKeys() throws {
        let window = try TestWindow {
            list
            Counter(name: "Add").keyboardShortcut("a", modifiers: [])
        }
        try window.type("a")
        try window.press("p", modifiers: .command)
        try window.press(.tab, "p")
        #expect(chosen.value == nil && window.contains("Add 1"))
    }

    @Test func aKeyThatFindsNothingCostsTheSameInAnyLongList() throws {
        let work = try [3000, 100_000].map { count in
            let row = Model<Int?>(nil)
            let window = try TestWindow { List(0..<count, selection: row.binding) { Text(String($0)) } }
            return try window.work { try window.type("xyz") }.bodies
        }
        #expect(work[0] == work[1] && work[0] < 3000)
    }
}
