import CasementTesting
import Testing

/// Dialogs that follow or cover one another, and what they must not take from their presenters.
@MainActor struct NestedDialogTests {
    let item = Model<Fruit?>(nil)
    let isShown = Model(false)

    @Test func anAlertCanLeadToAnother() throws {
        item.value = Fruit.all[0]
        let window = try TestWindow {
            Color.clear.alert(item: item.binding) { fruit in
                Alert(title: Text(fruit.name), dismissButton: .default(Text("Next")) { item.value = Fruit.all[1] })
            }
        }
        try window.press(.return)
        #expect(window.contains("Apple"))
        try window.press(.return)
        #expect(item.value == nil)
    }

    @Test func anAlertOverDisabledViewsCanBeAnswered() throws {
        isShown.value = true
        let window = try TestWindow { Text("Busy").alert("Failed", isPresented: isShown.binding) {}.disabled(true) }
        try window.press(.return)
        #expect(!isShown.value)
    }

    @Test func anItemWithNoLastingIdentityCanBeDismissed() throws {
        struct Notice: Identifiable { var id: UUID { UUID() } }
        let notice = Model<Notice?>(Notice())
        let window = try TestWindow { Color.clear.alert(item: notice.binding) { _ in Alert(title: Text("Note")) } }
        try window.press(.return)
        #expect(notice.value == nil)
    }

    @Test(arguments: [false, true]) func theFocusReturnsAfterSeveralSheets(areNested: Bool) throws {
        let text = Model("")
        let window = try TestWindow {
            TextField("First", text: .constant(""))
            TextField("Second", text: text.binding).sheet(item: item.binding) {
                TextField($0.name, text: .constant("")).sheet(isPresented: isShown.binding) {
                    TextField("Inner", text: .constant(""))
                }
            }
        }
        try window.click("Second")
        item.value = Fruit.all[0]
        try window.type("a")
        if areNested { isShown.value = true } else { item.value = Fruit.all[1] }
        try window.type("b")
        item.value = nil
        try window.type("c")
        #expect(text.value == "c")
    }

    @Test func aWindowsOwnContentIsNotPresented() throws {
        struct Probe: View {
            @Environment(\.isPresented) private var isPresented

            var body: some View { Text(isPresented ? "Presented" : "Plain") }
        }
        let app = try TestApp { WindowGroup { Probe().sheet(isPresented: .constant(true)) { Probe() } } }
        #expect(try app.window().contains("Plain") && app.window().contains("Presented"))
    }

    @Test func theWindowsOfAGroupShareNoObjects() throws {
        struct Tally: View {
            @State private var count = Model(0)
            @Environment(\.openWindow) private var openWindow

            var body: some View {
                Button("Count \(count.value)") {
                    count.value += 1
                    openWindow(id: "tally")
                }
            }
        }
        let app = try TestApp { WindowGroup(id: "tally") { Tally() } }
        try app.window().click("Count 0")
        #expect(app.windows.map { $0.contains("Count 1") } == [true, false])
    }
}
