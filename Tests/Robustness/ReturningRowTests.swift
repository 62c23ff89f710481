import CasementTesting
import Testing

/// A lazy row that scrolls away and back has its old state in new elements.
@MainActor struct ReturningRowTests {
    private func windowAfterReturn(of row: some View) throws -> TestWindow {
        let window = try TestWindow(width: 300, height: 300) {
            ScrollView {
                LazyVStack {
                    ForEach(0..<50) { index in
                        ZStack { if index == 0 { row.padding(.trailing, 40) } }.frame(height: 120)
                    }
                }
            }
        }
        try window.scroll(y: 3000)
        try window.scroll(y: -9000)
        return window
    }

    @Test func aFieldStillPastes() throws {
        let text = Box("")
        let window = try windowAfterReturn(
            of: TextField("Field", text: Binding(get: { text.value }, set: { text.value = $0 })))
        window.pasteboardText = "pasted"
        try window.click("Field")
        try window.press("v", modifiers: .command)
        #expect(text.value == "pasted")
    }

    @Test func aTooltipStillShows() throws {
        let window = try windowAfterReturn(of: Text("Word").help("Meaning"))
        try window.hover(over: "Word")
        try window.advance(by: .seconds(2))
        #expect(window.contains("Meaning"))
    }

    @Test func aReaderStillScrolls() throws {
        let window = try windowAfterReturn(
            of: ScrollViewReader { proxy in
                VStack {
                    Button("Go") { proxy.scrollTo(39) }
                    ScrollView(.horizontal) { LazyHStack { ForEach(0..<40) { Text("cell \($0)") } } }
                }
            })
        try window.click("Go")
        #expect(window.contains("cell 39"))
    }

    @Test func aListStillSelects() throws {
        let chosen = Box<Int?>(nil)
        let selection = Binding(get: { chosen.value }, set: { chosen.value = $0 })
        let window = try windowAfterReturn(of: List(0..<2, selection: selection) { Text("item \($0)") })
        try window.click("item 1")
        #expect(chosen.value == 1)
    }
}
