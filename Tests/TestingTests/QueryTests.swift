import CasementTesting
import Testing

@MainActor struct QueryTests {
    let log = Model<[String]>([])

    private func window(@ViewBuilder _ content: @escaping () -> some View) throws -> TestWindow {
        try TestWindow(width: 400, height: 300, content: content)
    }

    private func button(_ name: String) -> some View { Button(name) { log.value.append(name) } }

    @Test func findsByIdentifierLabelTextAndRole() throws {
        let window = try window {
            Text("Save").named("heading")
            button("Save").accessibilityHint("Writes the file")
            Toggle("Wrap", isOn: .constant(true))
            TextField("Name", text: .constant("Ada Lovelace"))
        }
        #expect(try window.view(.identifier("heading")).role == .text)
        #expect(try window.view(.role(.button, "Save")).hint == "Writes the file")
        #expect(try window.view(.role(.toggle)).value == "1")
        #expect(try window.view(.text(containing: "Love")).role == .textField)
        #expect(window.views(.label("Save")).map(\.role) == [.text, .button])
        #expect(!window.contains(.text("Ada")))
        try window.click(.role(.textField))
        #expect(try window.view("Name").isFocused && !window.view("Wrap").isFocused)
    }

    @Test func narrowsByContainerAndByIndex() throws {
        let window = try window {
            ForEach(["a", "b"], id: \.self) { row in
                HStack {
                    Text(row)
                    Button("Delete") { log.value.append(row) }
                }
                .named("row \(row)")
            }
        }
        try window.click(.role(.button).inside("row b"))
        try window.click(.label("Delete").at(0))
        #expect(log.value == ["b", "a"])
        #expect(!window.contains(.label("Delete").at(-1)))
        let ambiguity = failure { try window.click("Delete") }
        #expect(ambiguity.hasPrefix("2 views match \"Delete\"") && ambiguity.ranges(of: "button \"Delete\"").count == 2)
        let miss = failure { try window.click("Remove") }
        #expect(miss.hasPrefix("No view matches \"Remove\"") && miss.contains("#row a") && miss.contains("text \"b\""))
    }

    @Test func aClickThatAUserCouldNotMakeSaysWhy() throws {
        let window = try window {
            button("Off").disabled(true)
            button("Under").overlay(Color.red.named("lid"))
            button("Ghost").allowsHitTesting(false)
            button("Gone").named("gone").hidden()
            button("Away").offset(x: 900)
            ScrollView { button("Low").padding(.top, 500) }
        }
        let reasons = [
            "Off": "is disabled", "Under": "covered by Color #lid", "Ghost": "takes no clicks", "gone": "is hidden",
            "Away": "outside the window", "Low": "scrolled out of view",
        ]
        for (name, reason) in reasons { #expect(failure { try window.click(name) }.contains(reason), "\(name)") }
        try window.scroll(to: "Low")
        try window.click("Low")
        #expect(log.value == ["Low"])
    }

    @Test func aLabelUnderItsOwnDecorationCanBeClicked() throws {
        let window = try window {
            ZStack {
                Text("Card")
                Color.red.opacity(0.2)
            }
            .onTapGesture { log.value.append("tap") }
        }
        try window.click("Card")
        #expect(log.value == ["tap"])
    }

    @Test func sheetsAndMenusCoverWhatIsBehindThem() throws {
        let sheet = try window { button("Behind").sheet(isPresented: .constant(true)) { button("Front") } }
        #expect(failure { try sheet.click("Behind") }.contains("covered by a sheet"))
        try sheet.click(.role(.button).inside(.role(.dialog)))

        let menu = try window {
            VStack(alignment: .leading) {
                Menu("More") {
                    button("Copy")
                    Menu("Share") { button("Mail") }
                }
                button("Mail")
            }
        }
        try menu.click("More")
        #expect(failure { try menu.click("Mail") }.contains("covered by an open menu"))
        try menu.press(.escape)
        try menu.choose("Share", "Mail", from: "More")
        #expect(log.value == ["Front", "Mail"] && menu.popupFrames.isEmpty)
    }

    @Test func doubleClicksAndDragsReachGestures() throws {
        let window = try window {
            Color.red.named("twice").onTapGesture(count: 2) { log.value.append("double") }
            Color.blue.named("pad").gesture(DragGesture().onEnded { log.value.append("\($0.translation.width)") })
        }
        try window.click("twice")
        try window.doubleClick("twice")
        try window.drag("pad", x: 70)
        #expect(log.value == ["double", "70.0"])
    }

    @Test func runsAccessibilityActions() throws {
        let window = try window {
            Text("Stars")
                .accessibilityAddTraits(.isHeader)
                .accessibilityAction { log.value.append("default") }
                .accessibilityAction(named: "Clear") { log.value.append("clear") }
                .accessibilityAdjustableAction { log.value.append("\($0)") }
        }
        #expect(try window.view("Stars").traits == .isHeader && window.view("Stars").actions == ["", "Clear"])
        try window.perform(on: "Stars")
        try window.perform("Clear", on: "Stars")
        try window.adjust("Stars", .decrement)
        #expect(log.value == ["default", "clear", "decrement"])
        #expect(failure { try window.perform("Fill", on: "Stars") }.contains("action \"Clear\""))
    }

    @Test func recordsLinksEvenThoseThatAHandlerPassesOn() throws {
        let (first, second) = (
            try #require(URL(string: "casement-test:a")), try #require(URL(string: "casement-test:b"))
        )
        let window = try window {
            Link("Plain", destination: first)
            Link("Passed", destination: first).environment(\.openURL, OpenURLAction { _ in .systemAction(second) })
            Link("Kept", destination: first).environment(\.openURL, OpenURLAction { _ in .handled })
        }
        for name in ["Plain", "Passed", "Kept"] { try window.click(name) }
        #expect(window.openedURLs == [first, second])
    }

    @Test func changesTheDesktopUnderTheWindow() throws {
        let window = try TestWindow(width: 100, height: 50) {
            HStack(spacing: 0) {
                Color.clear.frame(width: 30).named("first")
                Spacer()
            }
        }
        window.layoutDirection = .rightToLeft
        #expect(try window.frame(of: "first").minX == 70)
        window.safeArea = EdgeInsets(top: 5, leading: 0, bottom: 0, trailing: 10)
        #expect(try window.frame(of: "first") == CGRect(x: 60, y: 5, width: 30, height: 45))
        try window.setScale(2)
        #expect(try window.snapshot().width == 200 && window.size == CGSize(width: 100, height: 50))
        #expect(try window.snapshot()[0, 0] == 0xFFFFFF)
        window.colorScheme = .dark
        #expect(try window.snapshot()[0, 0] & 0xFF < 0x40)
        #expect(throws: TestFailure.self) { try window.setScale(0) }
    }
}
