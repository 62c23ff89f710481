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

    @Test func deletingTheRowThatIsBeingEditedIsHarmless() throws {
        struct Item: Identifiable {
            let id: Int
            var count: Int = 0
        }
        let items = Model([Item(id: 1), Item(id: 2)])
        let window = try show { ForEach(items.binding) { TextField("\($0.id)", value: $0.count, format: .number) } }
        try window.type("\t5x")
        items.value.removeLast()
        try window.type("\t7")
        #expect(items.value.map(\.count) == [7])
    }

    /// A cheap walk through many states: each step's number is a multiple of a large prime.
    @Test(arguments: [1, 1.25] as [CGFloat]) func whateverHappensEachViewShowsItsBinding(scale: CGFloat) throws {
        let window = try show(scale: scale) {
            TextField("line", text: text.binding)
            SecureField("secret", text: text.binding)
            TextField("note", text: text.binding, axis: .vertical).lineLimit(2)
            Text(text.value).lineLimit(log.flag ? 1 : 2).textSelection(.enabled)
            TextEditor(text: text.binding).named("editor")
        }
        let keys: [KeyEquivalent] = [
            .leftArrow, .rightArrow, .upArrow, .downArrow, .home, .end, .pageDown, .delete, .deleteForward, .return,
            .tab,
            "a", "c", "v", "x", "z",
        ]
        let pieces = ["שלום ", "e\u{301}", "👩‍👩‍👧", "\r\n", "word ", String(repeating: "long ", count: 2000), "\u{301}"]
        for step in 1...600 {
            let n = step * step * 2_654_435_761 % 1_000_003
            let (point, piece) = (CGPoint(x: n / 7 % 200, y: n / 1400 % 200), pieces[n / 11 % pieces.count])
            switch n % 10 {
            case 0: window.click(at: point)
            case 1: try window.drag(from: [point.x, point.y], to: [point.y * 2 - 50, point.x])
            case 2: window.commit(piece)
            case 3: window.compose(String(piece.prefix(3)))
            case 4 where n % 3 == 0: (text.value, log.flag) = (piece, !log.flag)
            case 5: try window.resize(width: point.x + 1, height: 200)
            default: try window.press(keys[n / 13 % keys.count], modifiers: [[], .shift, .command][n / 17 % 3])
            }
            guard n % 10 != 3 else { continue }
            window.compose("")
            let shown = try ["line", "note", "editor"].map(window.text)
            try #require(shown.allSatisfy { $0.utf8.elementsEqual(text.value.utf8) }, "at step \(step)")
        }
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
