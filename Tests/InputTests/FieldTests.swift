import CasementTesting
import Testing

@MainActor struct FieldTests {
    let text = Model("")
    let log = Log()

    func plainField(_ initial: String = "", width: CGFloat = 200, scale: CGFloat = 1) throws -> TestWindow {
        text.value = initial
        return try show(width: width, scale: scale) { TextField("Name", text: text.binding).textFieldStyle(.plain) }
    }

    @Test func typingGoesToTheBindingAndTheBindingToTheField() throws {
        let window = try plainField()
        try window.type("héllo")
        #expect(text.value == "héllo")
        #expect(window.caret == [50, 0])
        text.value = "bye"
        #expect(try window.text(of: "Name") == "bye")
    }

    @Test func aFieldTakesTheWidthOfferedAndIs22PointsTall() throws {
        let window = try TestWindow(width: 300, height: 100) { TextField("Name", text: text.binding) }
        #expect(try window.frame(of: "Name") == CGRect(x: 0, y: 39, width: 300, height: 22))
    }

    @Test func atItsIdealSizeAFieldFitsItsPlaceholderOrItsTextAndCaret() throws {
        let window = try show { TextField("Name", text: text.binding).textFieldStyle(.plain).fixedSize() }
        #expect(try window.frame(of: "Name").width == 40)
        try window.type("abcdef")
        #expect(try window.frame(of: "Name").width == 61)
    }

    @Test func aFieldSharesItsBaselineWithText() throws {
        let window = try show {
            HStack(alignment: .firstTextBaseline) {
                Text("A").font(.system(size: 30))
                TextField("Name", text: text.binding).textFieldStyle(.plain)
            }
        }
        #expect(try window.frame(of: "Name").minY == 24 - 8)
    }

    @Test func thePlaceholderShowsOnlyWhileThereIsNoText() throws {
        let window = try show { TextField("Name", text: text.binding, prompt: Text("promptly")).textFieldStyle(.plain) }
        #expect(try window.snapshot()[75, 5] != 0xFFFFFF)
        #expect(try window.text(of: "Name") == "")
        window.compose("a")
        #expect(try window.snapshot()[75, 5] == 0xFFFFFF)
    }

    @Test func tabSelectsAllOfAFieldAndAClickPlacesTheCaret() throws {
        let window = try plainField("abcd")
        try window.type("xyz")
        #expect(text.value == "xyz")
        try window.click(12, 5)
        try window.type("-")
        #expect(text.value == "x-yz")
    }

    @Test func thePointerSelectsByGraphemeWordAndLineAndFeedsThePrimarySelection() throws {
        let window = try plainField("one two three")
        #expect(window.primaryText == nil)
        try window.drag(from: [10, 5], to: [50, 5])
        #expect(window.primaryText == "ne t")
        window.click(at: CGPoint(x: 90, y: 5), modifiers: .shift)
        #expect(window.primaryText == "ne two t")
        try window.click(55, 5, times: 2)
        #expect(window.primaryText == "two")
        try window.click(55, 5, times: 3)
        #expect(window.primaryText == "one two three")
        #expect(window.pointerShape == .text)
    }

    @Test func theMiddleButtonPastesWhereItIsPressed() throws {
        let window = try plainField("ab")
        window.primaryText = "1\n2"
        window.click(.middle, at: CGPoint(x: 10, y: 5))
        #expect(text.value == "a1 2b")
    }

    @Test func keysCutCopyPasteUndoAndRedo() throws {
        let window = try plainField()
        try window.type("one two")
        try window.press(.leftArrow, modifiers: [.command, .shift])
        try window.press("x", modifiers: .command)
        #expect((text.value, window.pasteboardText) == ("one ", "two"))
        try window.press(.home)
        try window.press("v", modifiers: .command)
        #expect(text.value == "twoone ")
        try window.press("z", modifiers: .command)
        #expect(text.value == "one ")
        try window.press("z", modifiers: [.command, .shift])
        try window.press(.delete, modifiers: .command)
        #expect(text.value == "one ")
    }

    @Test(arguments: [1, 1.5, 2] as [CGFloat]) func aLongLineScrollsToKeepTheCaretInSight(scale: CGFloat) throws {
        let window = try plainField(width: 100, scale: scale)
        try window.type(String(repeating: "a", count: 30))
        #expect(window.textInputContext?.caret.maxX == Int(100 * scale))
        try window.press(.home)
        #expect(window.caret == [0, 0])
    }

    @Test func holdingThePointerBeyondTheEdgeGoesOnSelecting() throws {
        let window = try plainField(String(repeating: "a", count: 40), width: 100)
        try window.press(.home)
        window.press(at: CGPoint(x: 0, y: 5))
        window.movePointer(to: CGPoint(x: 120, y: 5))
        try window.advance(by: .seconds(2))
        #expect(window.primaryText?.count == 40)
    }

    @Test func preeditIsShownButIsNoPartOfTheValueUntilItIsCommittedOrLeft() throws {
        let window = try plainField()
        window.compose("ㅎ")
        #expect(try (text.value, window.text(of: "Name")) == ("", "ㅎ"))
        window.commit("한")
        window.compose("그")
        try window.click(150, 5)
        #expect(text.value == "한그")
    }

    @Test func theClauseThatIsBeingConvertedIsHighlighted() throws {
        let window = try plainField()
        window.send(.preedit(Preedit(text: "a a a", caret: 5, highlight: 2..<5)))
        #expect(try [15, 35].map { try window.snapshot()[$0, 3] == 0xFFFFFF } == [true, false])
    }

    @Test func aBindingThatRewritesItsValueIsFollowed() throws {
        let capitals = Binding {
            text.value
        } set: {
            text.value = $0.uppercased().filter(\.isLetter)
        }
        let window = try show { TextField("Name", text: capitals) }
        try window.type("a1b")
        #expect(try window.text(of: "Name") == "AB")
    }

    @Test func returnSubmitsOrElseWorksTheDefaultButton() throws {
        let window = try show {
            TextField("A", text: text.binding).onSubmit { log.add("submit") }
            TextField("B", text: text.binding, onEditingChanged: log.add, onCommit: { log.add("commit") })
            TextField("C", text: text.binding)
            Button("OK") { log.add("ok") }.keyboardShortcut(.defaultAction)
        }
        try window.type("\n\t\n\t\n")
        #expect(log.take() == ["submit", "true", "commit", "false", "ok"])
    }

    @Test func typingBringsAFieldBackIntoSight() throws {
        let window = try show {
            ScrollView {
                TextField("Name", text: text.binding)
                Color.red.frame(height: 900)
            }
        }
        try window.scroll(y: 300)
        try window.type("a")
        #expect(try window.frame(of: "Name").minY == 0)
    }

    @Test func theContextMenuCutsAndUndoes() throws {
        let window = try plainField("abc")
        try window.secondaryClick("Name")
        try window.click("Cut")
        #expect((text.value, window.pasteboardText) == ("", "abc"))
        try window.press(.menu)
        try window.click("Undo")
        #expect(text.value == "abc")
    }

    @Test(arguments: [(ControlSize.small, 19), (.large, 28)] as [(ControlSize, CGFloat)])
    func aFieldIsAsTallAsAButton(size: ControlSize, height: CGFloat) throws {
        let window = try show { TextField("Name", text: text.binding).controlSize(size) }
        #expect(try window.frame(of: "Name").height == height)
    }

    @Test func inAFormTheFieldsLineUpAfterTheirLabels() throws {
        let window = try show {
            Form {
                TextField("Name", text: text.binding)
                SecureField("Password", text: text.binding)
            }
        }
        #expect(try window.frame(of: "Name").minX == window.frame(of: "Password").minX)
        #expect(try window.frame(of: "Name").minX >= 80)
    }

    @Test func aFieldInAListRowOrAPopoverTakesKeys() throws {
        let isOpen = Model(false)
        let window = try show {
            List { TextField("Row", text: text.binding) }
                .popover(isPresented: isOpen.binding) { TextField("Inner", text: text.binding).frame(width: 100) }
        }
        try window.click("Row")
        try window.type("a b")
        #expect(text.value == "a b")
        isOpen.value = true
        try window.type("c")
        #expect(text.value == "c")
    }

    @Test func aDisabledFieldTakesNoText() throws {
        let window = try show { TextField("Name", text: text.binding).disabled(true) }
        window.click(at: try window.frame(of: "Name").offsetBy(dx: 5, dy: 5).origin)
        try window.type("a")
        #expect(text.value == "")
    }

    @Test func aVerticalFieldGrowsWithinItsLineLimit() throws {
        let window = try show(width: 51) {
            TextField("Note", text: text.binding, axis: .vertical).textFieldStyle(.plain).lineLimit(2...3)
        }
        #expect(try window.frame(of: "Note").height == 20)
        try window.type("aaaa bbbb cccc")
        #expect(try window.frame(of: "Note").height == 30)
        try window.press(.return, modifiers: .option)
        #expect(try window.frame(of: "Note").height == 30)
        #expect((text.value, window.caret) == ("aaaa bbbb cccc\n", [0, 20]))
    }

    @Test func aPasswordReachesNeitherAClipboardNorTheSemanticsTree() throws {
        let window = try show { SecureField("Password", text: text.binding) }
        try window.type("secret")
        for key in ["a", "c", "x"] as [KeyEquivalent] { try window.press(key, modifiers: .command) }
        #expect(text.value == "secret")
        #expect(window.pasteboardText == nil && window.primaryText == nil)
        #expect(try window.text(of: "Password") == "••••••")
        #expect(window.textInputContext?.isSecure == true)
    }

    @Test func aCustomStyleGetsTheFieldWithNoBorder() throws {
        struct Padded: TextFieldStyle {
            func _body(configuration: TextField<Self._Label>) -> some View { configuration.padding(7) }
        }
        let window = try show { TextField("Name", text: text.binding).textFieldStyle(Padded()) }
        #expect(try window.frame(of: "Name") == CGRect(x: 7, y: 7, width: 186, height: 10))
    }

    @Test func blinkingPaintsOnlyTheCaretAndEnds() throws {
        let window = try plainField()
        try window.type("abc")
        let work = try window.work { try window.advance(by: .seconds(1)) }
        #expect(work == TestWindow.Work(bodies: 0, measurements: 0, pixelsPainted: 10))
        #expect(try window.snapshot()[30, 5] == 0xFFFFFF)
        try window.advance(by: .seconds(10))
        #expect(try window.snapshot()[30, 5] == 0)
        #expect(try window.work { try window.advance(by: .seconds(0.9)) }.pixelsPainted == 0)
        window.setActive(false)
        #expect(try window.snapshot()[30, 5] == 0xFFFFFF)
    }

    // MARK: Formatted values

    @Test(arguments: ["abc", "12abc", "", "99999999999999999999999"]) func badInputKeepsTheOldValue(input: String)
        throws
    {
        let number = Model(1234)
        let window = try show { TextField("N", value: number.binding, format: .number).onSubmit { log.add("submit") } }
        try window.replaceText(with: input + "\n")
        #expect(try (number.value, window.text(of: "N"), log.take()) == (1234, "1,234", []))
    }

    @Test func aValueFollowsTheTextWhichIsTidiedOnlyAtTheEnd() throws {
        let number = Model(0.0)
        let window = try show { TextField("N", value: number.binding, format: .number) }
        try window.type("1000.50")
        #expect(try (number.value, window.text(of: "N")) == (1000.5, "1000.50"))
        try window.press(.return)
        #expect(try window.text(of: "N") == "1,000.5")
        number.value = 2
        #expect(try window.text(of: "N") == "2")
    }

    @Test func anEmptyFieldIsNil() throws {
        let number = Model<Int?>(5)
        let window = try show { TextField("N", value: number.binding, format: .number) }
        try window.type("7")
        #expect(number.value == 7)
        try window.replaceText(with: "\n")
        #expect(number.value == nil)
    }

    @Test func aNumberFormatterServesIntegersAndFractions() throws {
        let (whole, fraction, formatter) = (Model(3), Model<Float?>(0.5), NumberFormatter())
        (formatter.numberStyle, formatter.locale) = (.decimal, Locale(identifier: "en_US"))
        let window = try show {
            TextField("W", value: whole.binding, formatter: formatter)
            TextField("F", value: fraction.binding, formatter: formatter)
        }
        #expect(try (window.text(of: "W"), window.text(of: "F")) == ("3", "0.5"))
        try window.type("42\t0.1\t1.5\t")
        #expect((whole.value, fraction.value) == (42, 0.1))
    }
}
