import CasementTesting
import Testing

extension FocusedValues {
    @Entry var note: String?
}

@MainActor struct FocusTests {
    let log = Log()

    @Test func tabGoesRoundInWrittenOrderPastWhatCannotBeUsed() throws {
        let window = try show {
            Stop("a", log)
            Stop("disabled", log).disabled(true)
            Stop("hidden", log).hidden()
            Stop("refused", log).focusable(false)
            HStack {
                Stop("b", log).zIndex(1)
                Stop("c", log)
            }
        }
        try window.type("\t\t\t\t")
        try window.press(.tab, modifiers: .shift)
        #expect(log.take() == ["a", "b", "c", "a", "c"])
    }

    @Test func oneStateMovesTheFocusBetweenAViewAndAFieldInsideIt() throws {
        struct Nested: View {
            @State private var text = ""
            @FocusState private var depth: Int?

            var body: some View {
                VStack {
                    Text("depth \(depth ?? 0)")
                    TextField("field", text: $text).focused($depth, equals: 2)
                    Button("Out") { depth = 1 }
                    Button("In") { depth = 2 }
                }
                .focusable()
                .focused($depth, equals: 1)
            }
        }
        let window = try show { Nested() }
        for (button, depth) in [("Out", 1), ("In", 2), ("Out", 1)] {
            try window.click(button)
            #expect(window.contains("depth \(depth)"))
        }
    }

    @Test func tabScrollsThroughALazyStack() throws {
        let window = try show(height: 50) {
            ScrollView { LazyVStack(spacing: 0) { ForEach(0..<12) { Stop("\($0)", log) } } }
        }
        try window.type(String(repeating: "\t", count: 13))
        #expect(log.take() == (0..<12).map(String.init) + ["0"])
    }

    @Test func theRingShowsFromAKeyUntilAClick() throws {
        let window = try show { Stop("a", log).padding(10) }
        let before = try window.snapshot()
        try window.press(.tab)
        #expect(try window.snapshot() != before)
        try window.click(150, 150)
        #expect(try window.snapshot() == before)
    }

    @Test func focusStateFollowsTheFocusAndMovesIt() throws {
        struct Form: View {
            let log: Log
            @FocusState private var field: Int?

            var body: some View {
                Field("one").focused($field, equals: 1).onSubmit { field = 2 }
                if !log.flag { Field("two").focused($field, equals: 2) }
                Text(verbatim: "\(field ?? 0)").named("state")
            }
        }
        let window = try show { Form(log: log) }
        #expect(try window.text(of: "state") == "1")
        try window.type("a\nb")
        #expect(try ["one", "two", "state"].map(window.text) == ["a[]", "b[]", "2"])
        log.flag = true
        #expect(try window.text(of: "state") == "0")
    }

    @Test func defaultFocusOutranksTheFirstField() throws {
        struct Form: View {
            @FocusState private var isFocused: Bool

            var body: some View {
                VStack {
                    Field("one")
                    Field("two").focused($isFocused)
                }.defaultFocus($isFocused, true)
            }
        }
        let window = try show { Form() }
        try window.type("x")
        #expect(try window.text(of: "two") == "x[]")
    }

    @Test func theFocusFollowsItsRowThroughReordering() throws {
        let window = try show { ForEach(log.flag ? ["b", "a"] : ["a", "b"], id: \.self) { Field($0) } }
        log.flag = true
        try window.type("x")
        #expect(try window.text(of: "a") == "x[]")
    }

    @Test func aConfinementHoldsTheFocusAndGivesItBack() throws {
        let window = try show {
            Field("outside")
            if log.flag { VStack { Field("inside") }.confiningFocus() }
        }
        log.flag = true
        try window.type("\ta")
        #expect(try window.text(of: "inside") == "a[]")
        log.flag = false
        try window.type("b")
        #expect(try window.text(of: "outside") == "b[]")
    }

    @Test func theInnermostFocusedValueIsRead() throws {
        struct Reader: View {
            @FocusedValue(\.note) private var note: String?

            var body: some View { Text(note ?? "none").named("note") }
        }
        let window = try show {
            Reader().focusedSceneValue(\.note, log.flag ? nil : "scene")
            Stop("a", log).focusedValue(\.note, "inner").focusedValue(\.note, "outer")
            Stop("b", log)
        }
        #expect(try window.text(of: "note") == "scene")
        try window.press(.tab)
        #expect(try window.text(of: "note") == "inner")
        try window.press(.tab)
        log.flag = true
        #expect(try window.text(of: "note") == "none")
    }
}
