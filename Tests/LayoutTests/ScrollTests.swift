import CasementTesting
import Testing

@MainActor struct ScrollTests {
    @Observable final class Model {
        var count = 10
        var proxy: ScrollViewProxy?
    }

    var tall: some View { Color.white.frame(height: 1000).named("content") }

    func rows(_ model: Model) -> some View {
        VStack(spacing: 0) { ForEach(0..<model.count, id: \.self) { Color.white.frame(height: 50).named("\($0)") } }
    }

    @Test func theWheelMovesContentAndStopsAtBothEnds() throws {
        let window = try TestWindow(width: 100, height: 200) { ScrollView { tall } }
        for (step, top) in [(60, -60), (5000, -800), (-60, -740), (-5000, 0), (60, -60)] as [(CGFloat, CGFloat)] {
            try window.scroll(y: step)
            try window.expect(["content": [0, top, 100, 1000]])
        }
    }

    @Test func fractionsFromATouchpadAddUp() throws {
        let window = try TestWindow(width: 100, height: 200) { ScrollView { tall } }
        for _ in 0..<40 { try window.scroll(y: 0.25) }
        try window.expect(["content": [0, -10, nil, nil]])
    }

    @Test func bothAxesScroll() throws {
        let window = try TestWindow(width: 100, height: 100) {
            ScrollView([.horizontal, .vertical]) { Color.red.frame(width: 500, height: 500).named("content") }
        }
        try window.scroll(x: 30, y: 70)
        try window.expect(["content": [-30, -70, 500, 500]])
    }

    @Test func theWheelTurnsALoneHorizontalScrollView() throws {
        let window = try TestWindow(width: 100, height: 100) {
            ScrollView(.horizontal) { Color.red.frame(width: 500).named("content") }
        }
        try window.scroll(y: 60)
        try window.expect(["content": [-60, 0, 500, 100]])
    }

    @Test func anInnerScrollViewHandsOverAtItsEnd() throws {
        let window = try TestWindow(width: 100, height: 100) {
            ScrollView {
                ScrollView { Color.red.frame(height: 160).named("inner") }.frame(height: 100)
                tall
            }
        }
        try window.scroll(y: 60)
        try window.expect(["inner": [0, -60, nil, nil], "content": [0, 108, nil, nil]])
        try window.scroll(y: 30)
        try window.expect(["inner": [0, -90, nil, nil], "content": [0, 78, nil, nil]])
    }

    @Test func theThumbCanBeDraggedFromEndToEnd() throws {
        let window = try TestWindow(width: 100, height: 206) {
            ScrollView { Color.white.frame(height: 824).named("content") }
        }
        // The track is 200 long and the thumb a quarter of it, so 75 of its 150 is half of the 618 to scroll.
        window.press(at: CGPoint(x: 94, y: 10))
        window.movePointer(to: CGPoint(x: 20, y: 85))
        try window.expect(["content": [0, -309, nil, nil]])
        window.release(at: CGPoint(x: 20, y: 500))
        try window.expect(["content": [0, -618, nil, nil]])
        window.click(at: CGPoint(x: 94, y: 103))
        try window.expect(["content": [0, -309, nil, nil]])
    }

    @Test func theBarShowsOnlyWhenThereIsMoreAndItIsWanted() throws {
        func showsBar(_ view: some View) throws -> Bool {
            try TestWindow(width: 100, height: 200) { view }.snapshot()[94, 20] != 0xFFFFFF
        }
        #expect(try showsBar(ScrollView { tall }))
        #expect(try !showsBar(ScrollView { Color.white.frame(height: 200) }))
        #expect(try !showsBar(ScrollView { tall }.scrollIndicators(.hidden)))
    }

    @Test func aDisabledScrollViewStaysPut() throws {
        let window = try TestWindow(width: 100, height: 200) { ScrollView { tall }.scrollDisabled(true) }
        try window.scroll(y: 60)
        try window.expect(["content": [0, 0, nil, nil]])
    }

    @Test func marginsSurroundTheContent() throws {
        let window = try TestWindow(width: 100, height: 200) { ScrollView { tall }.contentMargins(10) }
        try window.expect(["content": [10, 10, 80, 1000]])
        try window.scroll(y: 5000)
        try window.expect(["content": [10, -810, 80, 1000]])
    }

    @Test func contentScrollsUnderTheSafeArea() throws {
        let window = try TestWindow(
            width: 100, height: 200, safeArea: EdgeInsets(top: 30, leading: 0, bottom: 0, trailing: 0)
        ) {
            ScrollView { Color.black.frame(height: 1000) }
        }
        #expect(try window.snapshot()[50, 29] == 0xFFFFFF)
        try window.scroll(y: 60)
        #expect(try window.snapshot()[50, 0] == 0)
    }

    @Test func aBottomAnchorFollowsGrowthUntilTheUserScrollsAway() throws {
        let model = Model()
        let window = try TestWindow(width: 100, height: 200) { ScrollView { rows(model) }.defaultScrollAnchor(.bottom) }
        try window.expect(["9": [0, 150, nil, nil]])
        model.count = 12
        try window.expect(["11": [0, 150, nil, nil]])
        try window.scroll(y: -60)
        model.count = 14
        try window.expect(["11": [0, 210, nil, nil]])
        model.count = 2
        try window.expect(["1": [0, 150, nil, nil]])
    }

    @Test func scrollToUsesItsAnchorOrMovesAsLittleAsItCan() throws {
        let model = Model()
        let window = try TestWindow(width: 100, height: 200) {
            ScrollViewReader { proxy in ScrollView { rows(model) }.onAppear { model.proxy = proxy } }
        }
        for (row, anchor, top) in [(5, .top, 0), (5, .center, 75), (4, nil, 25), (9, nil, 150), (1, nil, 0)]
            as [(Int, UnitPoint?, CGFloat)]
        {
            model.proxy?.scrollTo(row, anchor: anchor)
            try window.expect(["\(row)": [0, top, nil, nil]])
        }
    }

    @Test func scrollToFindsARowThatTheSameActionAdds() throws {
        let model = Model()
        let window = try TestWindow(width: 100, height: 200) {
            ScrollViewReader { proxy in ScrollView { rows(model) }.onAppear { model.proxy = proxy } }
        }
        model.count = 30
        withAnimation(.linear(duration: 1)) { model.proxy?.scrollTo(29) }
        try window.advance(by: .seconds(0.5))
        try window.expect(["0": [0, -650, nil, nil]])
        try window.advance(by: .seconds(0.5))
        try window.expect(["29": [0, 150, nil, nil]])
    }

    @Test func scrollToPassesOverTheSameIdentityOutsideScrollViews() throws {
        let model = Model()
        model.count = 30
        let window = try TestWindow(width: 100, height: 200) {
            ScrollViewReader { proxy in
                ZStack {
                    ForEach([29], id: \.self) { _ in Color.clear }
                    ScrollView { rows(model) }.onAppear { model.proxy = proxy }
                }
            }
        }
        model.proxy?.scrollTo(29)
        try window.expect(["29": [0, 150, nil, nil]])
    }

    @Test func rightToLeftScrollsFromTheRight() throws {
        let window = try TestWindow(width: 100, height: 100) {
            ScrollView(.horizontal) { Color.red.frame(width: 500).named("content") }.environment(
                \.layoutDirection, .rightToLeft)
        }
        try window.scroll(x: -30)
        try window.expect(["content": [-370, 0, 500, 100]])
    }
}
