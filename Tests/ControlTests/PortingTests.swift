import CasementTesting
import Testing

/// API that other people's programs lean on, beyond the controls themselves.
@MainActor struct PortingTests {
    let opened = Model<[String]>([])

    /// Every character is 10 points wide.
    private func clicking(_ text: Text, character: Int) throws {
        let window = try TestWindow(width: 400, height: 40, font: .boxes) {
            text.font(.system(size: 10)).frame(maxWidth: .infinity, alignment: .leading)
                .environment(
                    \.openURL,
                    OpenURLAction { url in
                        opened.value.append(url.absoluteString)
                        return .handled
                    })
        }
        window.click(at: CGPoint(x: character * 10 + 5, y: 20))
    }

    @Test func onlyTheLinkInATextOpens() throws {
        let text = Text("See [one](https://a.example \"Title\") or <b@c.example>")
        for character in [1, 5, 8, 12] { try clicking(text, character: character) }
        #expect(opened.value == ["https://a.example", "mailto:b@c.example"])
    }

    @Test func anInterpolatedValueCannotSayWhereALinkGoes() throws {
        try clicking(Text("[one](https://\("evil.example"))"), character: 1)
        #expect(opened.value.isEmpty)
    }

    @Test func anAttributedStringLooksLikeTheSameStyledText() throws {
        var string = try AttributedString(markdown: "Plain **bold** red")
        let range = try #require(string.range(of: "red"))
        string[range].foregroundColor = .red
        string[range].font = .title
        let styled = Text("Plain ") + Text("bold").bold() + Text(" ") + Text("red").foregroundColor(.red).font(.title)
        #expect(try TestWindow { Text(string) }.snapshot() == TestWindow { styled }.snapshot())
    }

    @Test func sceneStorageIsSharedWithinOneWindow() throws {
        struct Tally: View {
            let name: String
            @SceneStorage("count") var count = 0

            var body: some View { Button("\(name) \(count)") { count += 1 } }
        }
        let window = try TestWindow { ForEach(["A", "B"], id: \.self) { Tally(name: $0) } }
        try window.click("A 0")
        #expect(try window.contains("B 1") && TestWindow { Tally(name: "C") }.contains("C 0"))
    }

    @Test func refreshRunsOnceAtATime() async throws {
        let runs = Model(0)
        let window = try TestWindow { List { Text("Row") }.refreshable { runs.value += 1 } }
        try window.press(.function(5), .function(5))
        try await window.wait { runs.value > 0 }
        try await window.settle()
        #expect(runs.value == 1)
    }

    @Test func anInspectorTakesItsWidthFromTheContent() throws {
        let window = try TestWindow {
            Color.red.accessibilityIdentifier("main").inspector(isPresented: .constant(true)) {
                Text("Info").inspectorColumnWidth(199)
            }
        }
        #expect(try window.frame(of: "main").width == 440)
    }

    @Test func theToolbarCanBeHiddenColouredOrGivenATitleMenu() throws {
        let isHidden = Model(false)
        let window = try TestWindow {
            Color.white.navigationTitle("Notes").toolbarTitleMenu { Button("Hide") { isHidden.value = true } }
                .toolbarBackground(Color(red: 1, green: 0, blue: 0), for: .windowToolbar)
                .toolbar(isHidden.value ? .hidden : .visible, for: .windowToolbar)
        }
        #expect(try window.snapshot()[600, 10] == 0xFF0000)
        for name in ["Notes", "Hide"] { try window.click(name) }
        #expect(try window.snapshot()[600, 10] == 0xFFFFFF && window.title == "Notes")
    }

    @Test func aSectionCollapses() throws {
        let isExpanded = Model(true)
        let window = try TestWindow { List { Section("Head", isExpanded: isExpanded.binding) { Text("Row") } } }
        try window.click("Head")
        #expect(!isExpanded.value && !window.contains("Row"))
    }

    @Test func systemColoursAreTheThemes() {
        #expect(
            Color(.systemBackground) == Theme.window && Color(NSColor.separatorColor) == Theme.separator
                && Color(.red) == .red)
    }
}
