import CasementTesting
import Testing

@MainActor struct GeometryTests {
    @Observable final class Model {
        var width: CGFloat = 30
        var isWide = true
        @ObservationIgnored var seen: [CGFloat] = []
    }

    enum Widths: PreferenceKey {
        static let defaultValue: [CGFloat] = []
        static func reduce(value: inout [CGFloat], nextValue: () -> [CGFloat]) { value += nextValue() }
    }

    enum Marked: PreferenceKey {
        static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) {
            value = nextValue() ?? value
        }
    }

    struct EqualWidths: View {
        let model: Model
        @State var widest: CGFloat?

        var body: some View {
            VStack {
                ForEach([20, model.width], id: \.self) { width in
                    Color.red.frame(width: width)
                        .background {
                            GeometryReader { Color.clear.preference(key: Widths.self, value: [$0.size.width]) }
                        }
                        .frame(width: widest).named(width == 20 ? "first" : "second")
                }
            }
            .onPreferenceChange(Widths.self) {
                widest = $0.max()
                model.seen = $0
            }
        }
    }

    @Test func preferencesReduceInOrderAndSettleBeforeTheFrameShows() throws {
        let model = Model()
        let window = try TestWindow(width: 100, height: 100) { EqualWidths(model: model) }
        try window.expect(["first": [35, nil, 30, nil]])
        model.width = 70
        try window.expect(["first": [15, nil, 70, nil]])
        #expect(model.seen == [20, 70])
    }

    @Test func anOuterPreferenceReplacesAndATransformChanges() throws {
        let model = Model()
        let window = try TestWindow(width: 100, height: 100) {
            VStack {
                Color.red.preference(key: Widths.self, value: [1]).preference(key: Widths.self, value: [2])
                if model.isWide { Color.red.preference(key: Widths.self, value: [3]).zIndex(-1) }
            }
            .transformPreference(Widths.self) { $0.append(4) }
            .onPreferenceChange(Widths.self) { model.seen = $0 }
        }
        #expect(model.seen == [2, 3, 4])
        model.isWide = false
        _ = try window.snapshot()
        #expect(model.seen == [2, 4])
    }

    @Test func anAnchorFollowsItsView() throws {
        let model = Model()
        let window = try TestWindow(width: 200, height: 100) {
            HStack(spacing: 0) {
                Color.red.frame(width: model.width)
                Color.blue.frame(width: 20, height: 10).anchorPreference(key: Marked.self, value: .bounds) { $0 }
                Spacer()
            }
            .overlayPreferenceValue(Marked.self) { anchor in
                GeometryReader { proxy in
                    if let rect = anchor.map({ proxy[$0] }) {
                        Color.green.frame(width: rect.width, height: rect.height).named("mark").offset(
                            x: rect.minX, y: rect.minY)
                    }
                }
            }
            .padding(10)
        }
        try window.expect(["mark": [40, 45, 20, 10]])
        model.width = 100
        try window.expect(["mark": [110, 45, 20, 10]])
    }

    @Test func framesInNamedSpacesFollowScrolling() throws {
        let window = try TestWindow(width: 300, height: 200) {
            ScrollView {
                GeometryReader { proxy in
                    let spaces = [
                        proxy.frame(in: .global), proxy.frame(in: .named("list")), proxy.frame(in: .scrollView),
                        proxy.frame(in: .local),
                    ]
                    Text(spaces.map { "\(Int($0.minY))" }.joined(separator: " ")).named("text")
                }
                .frame(height: 1000)
            }
            .padding(.top, 5).coordinateSpace(name: "list").padding(.top, 20)
        }
        #expect(try window.text(of: "text") == "25 5 0 0")
        try window.scroll(y: 60)
        #expect(try window.text(of: "text") == "-35 -55 -60 0")
    }

    @Test func aReaderOfSizeAloneDoesNotRunWhenItMoves() throws {
        let window = try TestWindow(width: 300, height: 200) {
            ScrollView { GeometryReader { Text("\($0.size.width)") }.frame(height: 1000) }
        }
        #expect(try window.work { try window.scroll(y: 60) }.bodies == 0)
    }

    @Test func onGeometryChangeReportsOnlyChanges() throws {
        let model = Model()
        let window = try TestWindow(width: 100, height: 100) {
            Color.red.onGeometryChange(for: CGFloat.self, of: \.size.width) { model.seen.append($0) }
        }
        try window.resize(width: 100, height: 50)
        try window.resize(width: 70, height: 50)
        #expect(model.seen == [100, 70])
    }

    @Test func theWindowsSafeAreaInsetsContentButNotAStyleBackground() throws {
        let insets = EdgeInsets(top: 10, leading: 20, bottom: 30, trailing: 40)
        let window = try TestWindow(width: 200, height: 200, safeArea: insets) {
            GeometryReader { Text($0.safeAreaInsets == insets ? "reaches" : "wrong") }.named("reader").background(
                .black)
        }
        try window.expect(["reader": [20, 10, 140, 160]])
        #expect(try window.contains("reaches") && window.snapshot()[199, 199] == 0)
    }

    @Test func sizeClassesFollowTheWindow() throws {
        struct Classes: View {
            @Environment(\.horizontalSizeClass) var horizontal
            @Environment(\.verticalSizeClass) var vertical

            var body: some View {
                Text("\(horizontal == .compact ? "narrow" : "wide") \(vertical == .compact ? "low" : "high")").named(
                    "text")
            }
        }
        let window = try TestWindow(width: 599, height: 480) { Classes() }
        #expect(try window.text(of: "text") == "narrow high")
        try window.resize(width: 600, height: 479)
        #expect(try window.text(of: "text") == "wide low")
        #expect(try window.work { try window.resize(width: 700, height: 400) }.bodies == 0)
    }

    @Test(arguments: [1, 1.25, 1.5, 2] as [CGFloat]) func bordersAreSharpAndEven(scale: CGFloat) throws {
        let picture = try TestWindow(width: 40, height: 40, scale: scale) {
            Color.white.frame(width: 20.3, height: 17.7).border(.black)
        }.snapshot()
        let across = (0..<picture.width).map { picture[$0, picture.height / 2] }
        let down = (0..<picture.height).map { picture[picture.width / 2, $0] }
        for line in [across, down] {
            #expect(Set(line) == [0, 0xFFFFFF])
            #expect(line.split(separator: 0xFFFFFF).map(\.count) == [Int(scale.rounded()), Int(scale.rounded())])
        }
    }

    @Test func viewThatFitsShowsOnlyItsChoice() throws {
        let model = Model()
        let window = try TestWindow(width: 200, height: 100) {
            ViewThatFits {
                Color.red.frame(width: 150).named("wide").onAppear { model.seen.append(1) }.onDisappear {
                    model.seen.append(-1)
                }
                Color.red.frame(width: 50).named("narrow").onAppear { model.seen.append(2) }
            }
        }
        try window.resize(width: 100, height: 100)
        #expect(model.seen == [1, -1, 2] && !window.contains("wide"))
    }

    /// Reports its one child's trailing edge as its centre, and asks for no gaps.
    struct Skewed: Layout {
        final class Tally: @unchecked Sendable {
            var made = 0
        }

        let tally: Tally

        func makeCache(subviews: Subviews) -> CGSize {
            tally.made += 1
            return subviews[0].sizeThatFits(.unspecified)
        }

        func spacing(subviews: Subviews, cache: inout CGSize) -> ViewSpacing { .zero }
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout CGSize) -> CGSize { cache }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout CGSize) {
            subviews[0].place(
                at: CGPoint(x: bounds.maxX, y: bounds.maxY), anchor: .bottomTrailing, proposal: .unspecified)
        }

        func explicitAlignment(
            of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
            cache: inout CGSize
        ) -> CGFloat? {
            guide == .center ? bounds.maxX : nil
        }
    }

    @Test func aCustomLayoutsCacheSpacingAndGuidesCount() throws {
        let (model, tally) = (Model(), Skewed.Tally())
        let window = try TestWindow(width: 100, height: 20) {
            VStack {
                Skewed(tally: tally) { Color.red.frame(width: model.width, height: 10).named("a") }
                Color.blue.frame(width: 20, height: 10).named("b")
            }
        }
        try window.expect(["a": [30, 0, 30, 10], "b": [50, 10, 20, 10]])
        try window.resize(width: 120, height: 20)
        #expect(tally.made == 1)
        model.width = 50
        try window.expect(["a": [30, 0, 50, 10]])
        #expect(tally.made == 2)
    }

    @Test func anyLayoutKeepsStateAndTurnsItsSpacers() throws {
        let model = Model()
        let window = try TestWindow(width: 200, height: 200) {
            (model.isWide ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())) {
                LazyTests.Counter(name: "counter")
                Spacer().named("spacer")
            }
        }
        try window.click("counter")
        try window.expect(["spacer": [nil, nil, nil, 0]])
        model.isWide = false
        try window.expect(["spacer": [nil, 40, 0, 160]])
        #expect(try window.text(of: "counter") == "counter: 1")
    }
}
