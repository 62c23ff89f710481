import CasementTesting
import Testing

@MainActor struct EditorTests {
    let text = Model("")
    let log = Log()

    func editor(lines: Int) throws -> TestWindow {
        text.value = (0..<lines).map { "line \($0)" }.joined(separator: "\n")
        return try show(height: 100) { TextEditor(text: text.binding).named("editor") }
    }

    @Test func returnAndTabAreTextAndControlTabLeaves() throws {
        let window = try show {
            TextEditor(text: text.binding)
            Stop("next", log)
        }
        try window.type("a\n\tb")
        #expect(text.value == "a\n\tb")
        try window.press(.tab, modifiers: .command)
        #expect(log.take() == ["next"])
    }

    @Test func anEditorFillsItsRoomAndAClickBelowTheTextGoesToItsLastLine() throws {
        let window = try editor(lines: 2)
        #expect(try window.frame(of: "editor") == CGRect(x: 0, y: 0, width: 200, height: 100))
        try window.click(150, 90)
        #expect(window.caret == [5 + 60, 10])
    }

    @Test(arguments: [50, 100_000]) func theCaretIsKeptInSight(lines: Int) throws {
        let window = try editor(lines: lines)
        try window.press(.end, modifiers: .command)
        #expect(window.caret?[1] == 90)
        try window.type("\n")
        #expect(window.caret == [5, 90])
        try window.press(.home, modifiers: .command)
        #expect(window.caret == [5, 0])
    }

    @Test func theWheelScrollsAwayFromTheCaretAndAClickFindsTheLineInSight() throws {
        let window = try editor(lines: 100_000)
        try window.scroll(y: 600)
        try window.click(20, 5, times: 3)
        #expect(window.primaryText?.hasPrefix("line 60") == true)
    }

    @Test func aKeyCostsTheSameInALongDocumentAsInAShortOne() throws {
        let works = try [20, 100_000].map { lines in
            let window = try editor(lines: lines)
            try window.type("a")
            return try window.work { try window.type("b") }
        }
        #expect(works[0].bodies == works[1].bodies && works[0].measurements == works[1].measurements)
        #expect(works[1].pixelsPainted <= 200 * 20)
    }

    @Test func aPasteOf20MegabytesWorksAndIsUndone() throws {
        let window = try editor(lines: 1)
        window.pasteboardText = String(repeating: "nineteen characters\n", count: 1 << 20)
        try window.press("v", modifiers: .command)
        #expect(text.value.utf8.count == 20 << 20 + 6)
        #expect(window.caret == [5, 90])
        try window.press("z", modifiers: .command)
        #expect(text.value == "line 0")
    }

    // MARK: Selectable text

    @Test func selectableTextKeepsItsFrameAndCanBeCopiedButNotChanged() throws {
        let window = try show(width: 70) {
            Text("one \(Text("two").bold()) three").named("text").textSelection(.enabled)
        }
        let plain = try show(width: 70) { Text("one \(Text("two").bold()) three").named("text") }
        #expect(try window.frame(of: "text") == plain.frame(of: "text"))
        try window.drag(from: [10, 5], to: [20, 15])
        try window.press("c", modifiers: .command)
        #expect(window.pasteboardText == "ne two th")
        try window.type("x")
        try window.press("x", modifiers: .command)
        #expect(try window.text(of: "text") == "one two three")
    }

    @Test func selectableTextHasAMenuThatOnlySelectsAndCopies() throws {
        let window = try show { Text("abc").textSelection(.enabled) }
        for item in ["Select All", "Copy"] {
            try window.secondaryClick("abc")
            #expect(!window.contains("Paste"))
            try window.click(item)
        }
        #expect(window.pasteboardText == "abc")
    }

    @Test func aSelectionIsDrawnUntilAnotherTextIsClicked() throws {
        let window = try show {
            Group {
                Text("a b")
                Text("c d")
            }.textSelection(.enabled)
        }
        try window.drag(from: [0, 5], to: [30, 5])
        #expect(try window.snapshot()[15, 5] != 0xFFFFFF)
        try window.click(0, 15)
        #expect(try window.snapshot()[15, 5] == 0xFFFFFF)
    }

    @Test func theLabelOfAButtonAndDisabledTextAreNotSelectable() throws {
        let window = try show {
            Group {
                Text("fixed").textSelection(.disabled)
                Button("Go") { log.add("go") }
            }.textSelection(.enabled)
        }
        try window.click(20, 5, times: 2)
        try window.click("Go")
        #expect((window.primaryText, log.take()) == (nil, ["go"]))
    }
}
