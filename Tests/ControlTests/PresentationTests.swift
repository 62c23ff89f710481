import CasementTesting
import Testing

@MainActor struct PresentationTests {
    let isShown = Model(false)
    let log = Model<[String]>([])

    private func button(_ name: String, role: ButtonRole? = nil) -> some View {
        Button(name, role: role) { log.value.append(name) }
    }

    @Test func aSheetTakesAllInputAndGivesTheFocusBack() throws {
        let text = Model("")
        let window = try TestWindow {
            VStack {
                Button("Show") { isShown.value = true }
                Spacer()
                button("Behind").keyboardShortcut("b")
            }
            .sheet(isPresented: isShown.binding, onDismiss: { log.value.append("closed") }) {
                TextField("Name", text: text.binding).frame(width: 200)
            }
        }
        try window.press(.tab, .space)
        try window.type("Ada")
        try window.press("b", modifiers: .command)
        window.click(at: try window.middle("Behind"))
        try window.press(.escape)
        #expect(text.value == "Ada" && !isShown.value && log.value == ["closed"])
        try window.press(.space)
        #expect(isShown.value)
    }

    @Test func aSheetsToolbarTakesReturnAndEscape() throws {
        isShown.value = true
        let window = try TestWindow {
            Color.clear.navigationTitle("Window").sheet(isPresented: isShown.binding) {
                Text("Body").navigationTitle("Sheet").toolbar {
                    ToolbarItem(placement: .confirmationAction) { button("Save") }
                    ToolbarItem(placement: .cancellationAction) { button("Cancel") }
                }
            }
        }
        try window.press(.return, .escape)
        #expect(log.value == ["Save", "Cancel"] && window.title == "Window" && window.contains("Sheet"))
        #expect(try window.frame(of: "Cancel").maxX < window.frame(of: "Save").minX)
    }

    @Test func aSpacerPushesInASheet() throws {
        let window = try TestWindow {
            Color.clear.sheet(isPresented: .constant(true)) {
                Color.red.frame(width: 300, height: 20).accessibilityIdentifier("wide")
                HStack {
                    Spacer()
                    button("No")
                    button("Yes")
                }
                .frame(maxWidth: .infinity)
            }
        }
        #expect(try window.frame(of: "Yes").maxX == window.frame(of: "wide").maxX)
    }

    @Test func escapeCanBeRefused() throws {
        isShown.value = true
        let window = try TestWindow {
            Color.clear.sheet(isPresented: isShown.binding) { Text("Busy").interactiveDismissDisabled() }
        }
        try window.press(.escape)
        #expect(isShown.value)
    }

    @Test(arguments: [(KeyEquivalent.return, ["Save"]), (.escape, ["Stay"])]) func anAlertsKeysGoToItsSafeButtons(
        key: KeyEquivalent, ran: [String]
    ) throws {
        isShown.value = true
        let window = try TestWindow {
            Color.clear.alert("Quit?", isPresented: isShown.binding) {
                button("Discard", role: .destructive)
                button("Save")
                button("Stay", role: .cancel)
            }
        }
        try window.press(key)
        #expect(log.value == ran && !isShown.value)
    }

    @Test func returnNeverDestroysAndThereIsAlwaysAWayOut() throws {
        isShown.value = true
        let window = try TestWindow {
            Color.clear.confirmationDialog("Sure?", isPresented: isShown.binding) {
                button("Erase", role: .destructive)
            }
        }
        try window.press(.return)
        #expect(isShown.value)
        try window.click("Cancel")
        #expect(log.value.isEmpty && !isShown.value)
    }

    @Test func theOlderAlertWorksOverASheet() throws {
        isShown.value = true
        let window = try TestWindow {
            Color.clear.sheet(isPresented: .constant(true)) {
                button("Under").keyboardShortcut(.defaultAction).alert(isPresented: isShown.binding) {
                    Alert(title: Text("Note"), message: Text("Done"))
                }
            }
        }
        try window.press(.return)
        #expect(!isShown.value && log.value.isEmpty)
        try window.press(.return)
        #expect(log.value == ["Under"])
    }

    @Test func aPopoverCanPointAtAPartOfItsView() throws {
        let part = CGRect(x: 200, y: 50, width: 40, height: 20)
        let window = try TestWindow {
            Color.red.popover(isPresented: isShown.binding, attachmentAnchor: .rect(.rect(part))) {
                Color.blue.frame(width: 100, height: 50)
            }
        }
        isShown.value = true
        let frame = try #require(window.popupFrames.first)
        #expect(frame.midX == part.midX && (0...10).contains(frame.minY - part.maxY))
    }

    @Test func aPopoverIsBesideItsViewUntilAClickOutside() throws {
        let window = try TestWindow {
            Button("Info") { isShown.value = true }.popover(isPresented: isShown.binding, arrowEdge: .trailing) {
                Counter(name: "Inside").padding()
            }
        }
        try window.click("Info")
        try window.click("Inside 0")
        #expect(try window.frame(of: "Inside 1").minX > window.frame(of: "Info").maxX)
        window.click(at: CGPoint(x: 5, y: 5))
        #expect(!isShown.value)
    }
}
