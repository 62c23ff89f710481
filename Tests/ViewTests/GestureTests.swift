import CasementTesting
import Testing

@MainActor struct GestureTests {
    let model = Model()
    let middle = CGPoint(x: 100, y: 100)

    func note(_ event: String) -> () -> Void { { model.events.append(event) } }

    func drag(_ window: TestWindow, by distance: CGFloat) {
        window.press(at: middle)
        window.movePointer(to: CGPoint(x: 100 + distance / 2, y: 100))
        window.release(at: CGPoint(x: 100 + distance, y: 100))
    }

    @Test func theInnermostGestureWinsUnlessAnOuterOneSaysOtherwise() throws {
        let inner = Color.red.onTapGesture(perform: note("inner"))
        let outer = TapGesture().onEnded(note("outer"))
        try TestWindow { inner.gesture(outer) }.click(at: middle)
        #expect(model.takeEvents() == ["inner"])
        try TestWindow { inner.highPriorityGesture(outer) }.click(at: middle)
        #expect(model.takeEvents() == ["outer"])
        try TestWindow { inner.simultaneousGesture(outer) }.click(at: middle)
        #expect(model.takeEvents() == ["inner", "outer"])
        try TestWindow { inner.gesture(outer, including: .gesture) }.click(at: middle)
        #expect(model.takeEvents() == ["outer"])
    }

    @Test func onlyWhatIsDrawnOrShapedIsHit() throws {
        func isHit(_ view: some View, at point: CGPoint) throws -> Bool {
            try TestWindow { view.onTapGesture(perform: note("hit")) }.click(at: point)
            return !model.takeEvents().isEmpty
        }
        let corner = CGPoint(x: 5, y: 5)
        #expect(try isHit(Circle(), at: middle) && !isHit(Circle(), at: corner))
        #expect(try !isHit(Text("a").frame(width: 200, height: 200), at: corner))
        #expect(try isHit(Text("a").frame(width: 200, height: 200).contentShape(Rectangle()), at: corner))
        #expect(try !isHit(Color.red.clipShape(Circle()), at: corner))
        #expect(try !isHit(Color.red.opacity(0), at: middle) && !isHit(Color.red.allowsHitTesting(false), at: middle))
        #expect(try isHit(Color.red.frame(width: 10, height: 10).offset(x: -95, y: -95), at: corner))
    }

    @Test func aViewInFrontCoversOneBehindAndDisablingStopsBoth() throws {
        let window = try TestWindow {
            ZStack {
                Color.red.onTapGesture(perform: note("red")).zIndex(model.flag ? 1 : 0)
                Color.blue.onTapGesture(perform: note("blue"))
            }
            .disabled(model.number > 0)
        }
        window.click(at: middle)
        model.flag = true
        window.click(at: middle)
        model.number = 1
        window.click(at: middle)
        #expect(model.events == ["blue", "red"])
    }

    @Test func aSingleClickWaitsForADoubleClickToFail() throws {
        let window = try TestWindow {
            Color.red.onTapGesture(count: 2, perform: note("double")).onTapGesture(perform: note("single"))
        }
        window.click(at: middle)
        window.click(at: middle)
        try window.advance(by: .seconds(1))
        window.click(at: middle)
        #expect(model.takeEvents() == ["double"])
        try window.advance(by: .seconds(1))
        #expect(model.events == ["single"])
    }

    @Test func aDragStartsPastItsDistanceAndBeatsTheTapInside() throws {
        let window = try TestWindow {
            Color.red.onTapGesture(perform: note("tap")).padding(20)
                .gesture(
                    DragGesture().onChanged { model.events.append("at \($0.translation.width)") }
                        .onEnded { model.events.append("from \($0.startLocation.x) to \($0.location.x)") }
                )
                .padding(10)
        }
        drag(window, by: 6)
        #expect(model.takeEvents() == ["tap"])
        drag(window, by: 40)
        #expect(model.events == ["at 20.0", "at 40.0", "from 90.0 to 130.0"])
    }

    @Test func gestureStateFollowsADragAndResets() throws {
        struct Puck: View {
            @GestureState var shift = CGSize.zero

            var body: some View {
                Color.red.frame(width: 20, height: 20).named("puck")
                    .gesture(DragGesture().updating($shift) { value, state, _ in state = value.translation }).offset(
                        shift)
            }
        }
        let window = try TestWindow { Puck() }
        window.press(at: middle)
        for x in [130, 150] as [CGFloat] {
            window.movePointer(to: CGPoint(x: x, y: 100))
            #expect(try window.frame(of: "puck").midX == x)
        }
        window.release(at: middle)
        #expect(try window.frame(of: "puck").midX == 100)
    }

    @Test func aLongPressNeedsItsTime() throws {
        let window = try TestWindow {
            Color.red.onLongPressGesture(perform: note("long")) { model.events.append("\($0)") }.onTapGesture(
                perform: note("tap"))
        }
        window.click(at: middle)
        #expect(model.takeEvents().sorted() == ["false", "tap", "true"])
        window.press(at: middle)
        try window.advance(by: .seconds(0.49))
        #expect(model.takeEvents() == ["true"])
        try window.advance(by: .seconds(0.01))
        window.release(at: middle)
        #expect(model.events == ["long", "false"])
    }

    @Test func aSequenceNeedsItsFirstGesture() throws {
        let gesture = LongPressGesture().onEnded { _ in note("held")() }.sequenced(
            before: DragGesture().onEnded { _ in note("dragged")() })
        let window = try TestWindow { Color.red.gesture(gesture) }
        drag(window, by: 40)
        #expect(model.events.isEmpty)
        window.press(at: middle)
        try window.advance(by: .seconds(1))
        window.release(at: .zero)
        #expect(model.events == ["held", "dragged"])
    }

    @Test func aButtonFiresOnlyIfLetGoOverIt() throws {
        let window = try TestWindow { Button("Go", action: { model.events.append("go") }) }
        drag(window, by: 90)
        #expect(model.events.isEmpty)
        try window.click("Go")
        #expect(model.events == ["go"])
    }

    @Test func hoverFollowsThePointerAndTheLayout() throws {
        let window = try TestWindow {
            Text("a").frame(width: 40, height: 40).onHover { model.events.append("\($0)") }.offset(
                x: model.flag ? 60 : 0)
        }
        window.movePointer(to: CGPoint(x: 82, y: 82))
        window.movePointer(to: middle)
        #expect(model.takeEvents() == ["true"])
        model.flag = true
        window.update()
        #expect(model.events == ["false"])
    }
}
