import CasementTesting
import Testing

@MainActor struct ContainerTests {
    @Test func aFormStartsEveryControlAfterTheWidestLabel() throws {
        let window = try TestWindow {
            Form {
                Picker("A long label", selection: .constant(0)) { Text("Zero").tag(0) }
                Slider(value: .constant(0)) { Text("Mix") }
                Toggle("Check", isOn: .constant(true))
            }
        }
        let frames = try ["A long label", "Mix", "Check"].map(window.frame)
        #expect(Set(frames.map(\.minX)).count == 1 && frames[0].minX > 60)
        #expect(frames[0].maxX == 640 && frames[1].maxX == 640)
    }

    @Test func aGroupedFormPutsControlsAtTheEnd() throws {
        let window = try TestWindow {
            Form { Section("Sound") { Toggle("Mute", isOn: .constant(true)) } }.formStyle(.grouped)
        }
        // The form's margin is 20 and the row's 12.
        #expect(try window.frame(of: "Mute").maxX == 608 && window.frame(of: "Sound").minX == 32)
    }

    @Test func tabsKeepStateAndAppearOnlyWhenShown() throws {
        let (chosen, log) = (Model(0), Model<[String]>([]))
        let window = try TestWindow {
            TabView(selection: chosen.binding) {
                Counter(name: "First").tabItem { Text("One") }.onDisappear { log.value.append("left") }
                Text("Second").tabItem { Text("Two") }.onAppear { log.value.append("came") }
            }
        }
        try window.click("First 0")
        #expect(log.value.isEmpty)
        try window.click("Two")
        #expect(chosen.value == 1 && Set(log.value) == ["left", "came"] && !window.contains("First 1"))
        try window.press(.pageUp, modifiers: .command)
        #expect(window.contains("First 1"))
    }

    @Test func aSplitIsDraggedWithinItsPanesLimits() throws {
        let window = try TestWindow(width: 601, height: 100) {
            HSplitView {
                Color.red.frame(minWidth: 100).accessibilityIdentifier("left")
                Color.blue.frame(minWidth: 200).accessibilityIdentifier("right")
            }
        }
        for (to, width) in [(150.0, 150.0), (20, 100), (590, 400)] {
            let line = try window.frame(of: "left").maxX
            window.stroke(from: CGPoint(x: line, y: 50), to: CGPoint(x: to, y: 50))
            #expect(try window.frame(of: "left").width == width && window.frame(of: "right").maxX == 601)
        }
    }

    @Test func aDisclosureGroupShowsItsContentOnRequest() throws {
        let window = try TestWindow { DisclosureGroup("More") { Text("Hidden") } }
        #expect(!window.contains("Hidden"))
        try window.press(.tab, .space)
        #expect(window.contains("Hidden"))
    }

    @Test func aToolbarIsASafeAreaInsetAndHasItsViewsEnvironment() throws {
        let shows = Model(true)
        let window = try TestWindow {
            Color.red.accessibilityIdentifier("content").background {
                Color.blue.accessibilityIdentifier("behind").ignoresSafeArea()
            }
            .overlay { if shows.value { Color.clear.toolbar { Button("Add", systemImage: "plus") {} }.disabled(true) } }
        }
        #expect(try window.frame(of: "content").minY == 41 && window.frame(of: "behind").minY == 0)
        #expect(try !window.isEnabled("Add"))
        shows.value = false
        #expect(try window.frame(of: "content").minY == 0)
    }

    @Test func searchTakesCtrlFReturnAndEscape() throws {
        let (text, submitted) = (Model(""), Model(0))
        let window = try TestWindow {
            List(selection: .constant(0)) { Text("Row").tag(0) }.searchable(text: text.binding).onSubmit(of: .search) {
                submitted.value += 1
            }
        }
        try window.click("Row")
        try window.press("f", modifiers: .command)
        try window.type("fig\n")
        #expect(text.value == "fig" && submitted.value == 1)
        try window.press(.escape)
        #expect(text.value.isEmpty)
    }

    @Test func aStackFollowsItsPathAndKeepsStateUnderneath() throws {
        let path = Model<[Int]>([])
        let window = try TestWindow {
            NavigationStack(path: path.binding) {
                VStack {
                    Counter(name: "Root")
                    NavigationLink("Open", value: 1)
                }
                .navigationTitle("Home")
                .navigationDestination(for: Int.self) {
                    NavigationLink("Deeper", value: $0 + 1).navigationTitle("Page \($0)")
                }
            }
        }
        for name in ["Root 0", "Open", "Deeper"] { try window.clickSlowly(name) }
        #expect(path.value == [1, 2] && window.title == "Page 2" && !window.contains("Open"))
        try window.click("Back")
        #expect(path.value == [1] && window.title == "Page 1")
        path.value = []
        #expect(window.contains("Root 1") && window.title == "Home" && !window.contains("Back"))
    }

    @Test func aPageFollowsItsLinkAndCanDismissItself() throws {
        struct Page: View {
            let text: String
            @Environment(\.dismiss) var dismiss

            var body: some View { Button(text) { dismiss() } }
        }
        let (text, isActive) = (Model("Old"), Model(false))
        let window = try TestWindow {
            NavigationView {
                List { NavigationLink("Open", destination: Page(text: text.value), isActive: isActive.binding) }
            }
        }
        try window.click("Open")
        text.value = "New"
        #expect(isActive.value)
        try window.click("New")
        #expect(!isActive.value && window.contains("Open"))
    }

    @Test func aSidebarsLinksFillTheDetailAndFollowTheKeys() throws {
        let window = try TestWindow {
            NavigationSplitView {
                List(Fruit.all) { fruit in NavigationLink(fruit.name) { Text("\(fruit.weight) g") } }
                    .navigationSplitViewColumnWidth(150)
            } detail: {
                Color.clear.accessibilityIdentifier("placeholder")
            }
        }
        #expect(try window.frame(of: "placeholder").minX == 151)
        try window.click("Apple")
        #expect(try window.contains("150 g") && window.isSelected("Apple") && !window.contains("Back"))
        try window.press(.downArrow)
        #expect(window.contains("40 g"))
        try window.click("Toggle Sidebar")
        #expect(window.contains("40 g") && !window.contains("Apple"))
    }
}
