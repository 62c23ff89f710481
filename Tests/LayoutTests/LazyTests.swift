import CasementTesting
import TestSupport
import Testing

@MainActor struct LazyTests {
    @Observable final class Model {
        var ids = Array(0..<200)
        var proxy: ScrollViewProxy?
        @ObservationIgnored var shown: Set<Int> = []
    }

    static func height(of id: Int) -> CGFloat { CGFloat(20 + abs(id) * 7919 % 41) }

    func row(_ id: Int, _ model: Model) -> some View {
        Color(hue: Double(abs(id) % 10) / 10, saturation: 1, brightness: 1).frame(height: Self.height(of: id)).named(
            "\(id)"
        )
        .onAppear { model.shown.insert(id) }
        .onDisappear { model.shown.remove(id) }
    }

    func list(_ model: Model, @ViewBuilder rows: @escaping () -> some View) throws -> TestWindow {
        try TestWindow(width: 100, height: 300) {
            ScrollViewReader { proxy in
                ScrollView(showsIndicators: false) { LazyVStack(spacing: 2) { rows() } }.onAppear {
                    model.proxy = proxy
                }
            }
        }
    }

    func million(_ model: Model) throws -> TestWindow { try list(model) { ForEach(0..<1_000_000) { row($0, model) } } }

    /// Searching this many rows would take hours.
    @Test func aRowOfARangeIsFoundWithoutASearch() throws {
        let (model, count) = (Model(), 100_000_000_000)
        let window = try list(model) { ForEach(5..<count, id: \.self) { Color.red.frame(height: 8).named("\($0)") } }
        model.proxy?.scrollTo("absent")
        model.proxy?.scrollTo(count - 100, anchor: .top)
        #expect(try window.frame(of: "\(count - 100)").minY == 0)
    }

    @Test func aMillionRowsBuildOnlyWhatShows() throws {
        let model = Model()
        let window = try million(model)
        #expect(model.shown.count <= 15)
        let work = try window.work { try window.scroll(y: 60) }
        #expect(work.bodies <= 4)
        for _ in 0..<100 { try window.scroll(y: 240) }
        #expect(model.shown.count <= 15 && !window.contains("0"))
    }

    @Test func rowsThatMayBeAbsentAreLazyToo() throws {
        let model = Model()
        let window = try list(model) { ForEach(0..<1_000_000) { if $0.isMultiple(of: 3) { row($0, model) } } }
        try window.expect(["0": [0, 0, 100, 20], "3": [0, 22, 100, Self.height(of: 3)]])
        #expect(try window.work { try window.scroll(y: 60) }.bodies <= 12)
    }

    @Test(arguments: [1, 37, 5000, 654_321, 999_900]) func aJumpLandsExactly(target: Int) throws {
        let model = Model()
        let window = try million(model)
        let height = Self.height(of: target)
        #expect(window.work { model.proxy?.scrollTo(target, anchor: .top) }.bodies < 100)
        try window.expect(["\(target)": [0, 0, 100, height], "\(target + 1)": [0, height + 2, nil, nil]])
        model.proxy?.scrollTo(999_999, anchor: .top)
        try window.expect(["999999": [0, 300 - Self.height(of: 999_999), nil, nil]])
        model.proxy?.scrollTo(target)
        try window.expect(["\(target)": [0, 0, 100, height]])
        model.proxy?.scrollTo(0, anchor: .center)
        try window.expect(["0": [0, 0, nil, nil]])
    }

    @Test func aLongTurnOfTheWheelReachesEitherEnd() throws {
        let window = try million(Model())
        try window.scroll(y: 1e9)
        try window.expect(["999999": [0, 300 - Self.height(of: 999_999), nil, nil]])
        try window.scroll(y: -1e9)
        try window.expect(["0": [0, 0, nil, nil]])
    }

    @Test func scrollingBackFromAJumpMovesExactlyAndEndsAtTheTop() throws {
        let model = Model()
        let window = try million(model)
        model.proxy?.scrollTo(150, anchor: .top)
        var left = (0..<150).reduce(0) { $0 + Self.height(of: $1) + 2 }
        while left > 0 {
            _ = window.contains("")
            let first = try #require(model.shown.min())
            let before = try window.frame(of: "\(first)").minY
            try window.scroll(y: -60)
            try #require(try window.frame(of: "\(first)").minY == before + min(60, left))
            left -= 60
        }
        try window.expect(["0": [0, 0, nil, nil]])
    }

    @Test func rowsInsertedAboveDoNotMoveWhatShows() throws {
        let model = Model()
        let window = try list(model) { ForEach(model.ids, id: \.self) { row($0, model) } }
        try window.scroll(y: 500)
        let before = try window.snapshot()
        model.ids.insert(contentsOf: (1...500).map { -$0 }, at: 0)
        #expect(try window.snapshot() == before)
        model.ids.removeFirst(503)
        #expect(try window.snapshot() == before)
    }

    @Test func aRowInsertedAtTheVeryTopIsSeen() throws {
        let model = Model()
        let window = try list(model) { ForEach(model.ids, id: \.self) { row($0, model) } }
        model.ids.insert(-1, at: 0)
        try window.expect(["-1": [0, 0, nil, nil]])
    }

    struct Counter: View {
        let name: String
        @State var count = 0

        var body: some View { Button("\(name): \(count)") { count += 1 }.named(name).frame(height: 40) }
    }

    @Test func stateSurvivesScrollingAwayButNotRemoval() throws {
        let model = Model()
        let window = try list(model) { ForEach(model.ids, id: \.self) { id in HStack { Counter(name: "row \(id)") } } }
        try window.click("row 2")
        try window.scroll(y: 3000)
        #expect(!window.contains("row 2"))
        try window.scroll(y: -3000)
        #expect(try window.text(of: "row 2") == "row 2: 1")
        try window.scroll(y: 3000)
        model.ids.remove(at: 2)
        #expect(!window.contains("row 2"))
        model.ids.insert(2, at: 2)
        try window.scroll(y: -5000)
        #expect(try window.text(of: "row 2") == "row 2: 0")
    }

    @Test func aNestedScrollViewKeepsItsPlaceAndState() throws {
        let window = try list(Model()) {
            ForEach(0..<100) { row in
                ScrollView(.horizontal) {
                    LazyHStack { ForEach(0..<100) { Counter(name: "\(row)/\($0)").frame(width: 92) } }
                }
                .frame(height: 60).named("strip \(row)")
            }
        }
        try window.click("0/0")
        try window.scroll("strip 0", x: 300)
        try window.scroll(y: 2000)
        try window.scroll(y: -2000)
        #expect(window.contains("0/3") && !window.contains("0/0"))
        try window.scroll("strip 0", x: -1000)
        #expect(try window.text(of: "0/0") == "0/0: 1")
    }

    @Test func headersAndFootersStickUntilTheirSectionGoes() throws {
        let window = try TestWindow(width: 100, height: 200) {
            ScrollView {
                LazyVStack(spacing: 0, pinnedViews: [.sectionHeaders, .sectionFooters]) {
                    ForEach(0..<50) { section in
                        Section {
                            ForEach(0..<10) { _ in Color.white.frame(height: 30) }
                        } header: {
                            Color.black.frame(height: 20).named("head \(section)")
                        } footer: {
                            Color.blue.frame(height: 10).named("foot \(section)")
                        }
                    }
                }
            }
        }
        try window.scroll(y: 100)
        try window.expect(["head 0": [0, 0, 100, 20], "foot 0": [0, 190, 100, 10]])
        #expect(try window.snapshot()[20, 5] == 0)
        try window.scroll(y: 215)
        try window.expect(["head 0": [0, -5, 100, 20], "head 1": [0, 15, 100, 20], "foot 1": [0, 190, nil, nil]])
    }

    @Test func aGridOfAMillionCellsJumpsAndReflows() throws {
        let model = Model()
        let window = try TestWindow(width: 200, height: 200) {
            ScrollViewReader { proxy in
                ScrollView {
                    LazyVGrid(columns: [GridItem(.adaptive(minimum: 50), spacing: 0)], spacing: 0) {
                        ForEach(0..<1_000_000) { Color.red.frame(height: 50).named("\($0)") }
                    }
                }
                .onAppear { model.proxy = proxy }
            }
        }
        model.proxy?.scrollTo(600_001, anchor: .top)
        try window.expect(["600001": [50, 0, 50, 50], "600004": [0, 50, 50, 50]])
        #expect(try window.work { try window.resize(width: 300, height: 200) }.bodies < 100)
        try window.expect(["600000": [0, 0, 50, 50], "600006": [0, 50, 50, 50]])
    }

    @Test func aSectionStartsANewLineOfAGrid() throws {
        try check(
            width: 100, height: 200, frames: ["head": [0, 20, 100, 5], "b0": [0, 25, 50, 10], "a2": [0, 10, 50, 10]]
        ) {
            ScrollView {
                LazyVGrid(columns: [GridItem(spacing: 0), GridItem()], spacing: 0) {
                    ForEach(0..<3) { Color.red.named("a\($0)") }
                    Section {
                        ForEach(0..<3) { Color.red.named("b\($0)") }
                    } header: {
                        Color.blue.frame(height: 5).named("head")
                    }
                }
            }
        }
    }

    @Test func aLazyRowRunsRightToLeft() throws {
        let window = try TestWindow(width: 100, height: 50) {
            ScrollView(.horizontal) {
                LazyHStack(spacing: 0) { ForEach(0..<1_000_000) { Color.red.frame(width: 30).named("\($0)") } }
            }
            .environment(\.layoutDirection, .rightToLeft)
        }
        try window.expect(["0": [70, 0, 30, 50]])
        try window.scroll(x: -3000)
        try window.expect(["100": [70, 0, 30, 50]])
    }

    /// After any history, what shows is what a plain stack shows with the same row at the same place.
    @Test(arguments: PropertyTests.seeds) func visibleRowsEqualAFreshStackAtTheSameAnchor(seed: Int) throws {
        var generator = SeededGenerator(seed)
        let model = Model()
        let window = try list(model) { ForEach(model.ids, id: \.self) { row($0, model) } }
        var (height, nextID) = (CGFloat(300), 1000)
        for step in 0..<12 {
            let place = generator.below(model.ids.count)
            switch generator.below(7) {
            case 0: try window.scroll(y: CGFloat(generator.below(8000) - 4000))
            case 1: try window.scroll(y: CGFloat(generator.below(200) - 100))
            case 2: model.proxy?.scrollTo(model.ids[place], anchor: generator.pick([nil, .top, .bottom]))
            case 3:
                model.ids.insert(contentsOf: nextID..<nextID + generator.below(30), at: place)
                nextID += 30
            case 4 where model.ids.count > 100:
                model.ids.removeSubrange(place..<min(place + generator.below(40), model.ids.count))
            case 5: model.ids.swapAt(place, generator.below(model.ids.count))
            default:
                height = CGFloat(100 + generator.below(400))
                try window.resize(width: 100, height: height)
            }
            let picture = try window.snapshot()
            let first = try #require(model.ids.firstIndex(where: model.shown.contains))
            let top = try window.frame(of: "\(model.ids[first])").minY
            let expected = try TestWindow(width: 100, height: height) {
                VStack(spacing: 2) { ForEach(model.ids[first...].prefix(30), id: \.self) { row($0, Model()) } }
                    .offset(y: top).frame(height: height, alignment: .top)
            }
            try #require(try top <= (first == 0 ? 0 : 2) && picture == expected.snapshot(), "step \(step)")
            let lastEnd = model.ids[first...].reduce(top - 2) { $0 + Self.height(of: $1) + 2 }
            try #require(lastEnd >= height, "step \(step)")
        }
    }
}
