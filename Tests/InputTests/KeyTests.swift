import CasementTesting
import Testing

@MainActor struct KeyTests {
    let log = Log()

    @Test func aShortcutNeedsExactlyItsModifiersAndAnEnabledControl() throws {
        let window = try show {
            Button("Off") { log.add("off") }.keyboardShortcut("s").disabled(true)
            Button("Save") { log.add("save") }.keyboardShortcut("s")
            Button("Save As") { log.add("as") }.keyboardShortcut("s", modifiers: [.command, .shift])
            Button("Cancel") { log.add("cancel") }.keyboardShortcut(.cancelAction)
        }
        for modifiers in [[], .control, [.command, .capsLock], [.command, .shift], [.command, .option]]
            as [EventModifiers]
        {
            try window.press("s", modifiers: modifiers)
        }
        try window.press(.escape)
        #expect(log.take() == ["save", "save", "as", "cancel"])
    }

    @Test func textKeepsItsOwnKeysFromShortcuts() throws {
        let window = try show {
            Field("field")
            Button("A") { log.add("a") }.keyboardShortcut("a")
            Button("B") { log.add("b") }.keyboardShortcut("b", modifiers: [])
            Button("C") { log.add("c") }.keyboardShortcut("c")
        }
        try window.press("a", modifiers: .command)
        try window.press("b")
        try window.press("c", modifiers: .command)
        #expect(try (log.take(), window.text(of: "field")) == (["c"], "b[]"))
    }

    @Test func keyHandlersAreAskedFromTheInsideOut() throws {
        let window = try show {
            Color.red.focusable()
                .onKeyPress("a") {
                    log.add("inner")
                    return .handled
                }
                .onKeyPress(phases: .down) { press in
                    log.add(press.characters)
                    return .handled
                }
        }
        try window.type("aB")
        #expect(log.take() == ["inner", "B"])
    }

    @Test func commandsHearTheirKeys() throws {
        let window = try show {
            Color.red.focusable().onMoveCommand(perform: log.add).onDeleteCommand { log.add("delete") }
                .onExitCommand { log.add("exit") }
        }
        for key in [KeyEquivalent.leftArrow, .deleteForward, .escape] { try window.press(key) }
        #expect(log.take() == ["left", "delete", "exit"])
    }

    @Test func aSubmitScopeStopsOuterActions() throws {
        let window = try show {
            Field("field").onSubmit { log.add(1) }.onSubmit { log.add(2) }.submitScope().onSubmit { log.add(3) }
        }
        try window.press(.return)
        #expect(log.take() == ["1", "2"])
    }

    @Test func keysScrollWithoutAnyFocus() throws {
        let window = try show(height: 100) { ScrollView { Color.red.frame(height: 1000).named("content") } }
        for (key, offset) in [(.downArrow, 40), (.pageDown, 130), (.end, 900), (.upArrow, 860), (.home, 0)]
            as [(KeyEquivalent, CGFloat)]
        {
            try window.press(key)
            #expect(try window.frame(of: "content").minY == -offset)
        }
    }
}
