import CasementTesting
import Testing

@MainActor struct AnimationTests {
    let model = Model()
    let second = Animation.linear(duration: 1)

    /// A box whose left edge goes from 0 to 100 when the flag is set.
    var slider: some View {
        Color.black.frame(width: 20, height: 20).named("box").padding(.leading, model.flag ? 100 : 0).frame(
            width: 200, alignment: .leading)
    }

    /// The box's left edge after each further wait.
    func positions(_ window: TestWindow, after waits: Double...) throws -> [CGFloat] {
        try waits.map {
            try window.advance(by: .seconds($0))
            return try window.frame(of: "box").minX
        }
    }

    func course(of animation: Animation, after waits: Double...) throws -> [CGFloat] {
        model.flag = false
        let window = try TestWindow { slider }
        withAnimation(animation) { model.flag = true }
        return try waits.flatMap { try positions(window, after: $0) }
    }

    @Test func framesGlideWithoutRunningBodiesOrLayoutAndThenRest() throws {
        let window = try TestWindow { slider }
        withAnimation(second) { model.flag = true }
        #expect(try positions(window, after: 0, 0.25) == [0, 25])
        #expect(try window.snapshot()[25, 100] == 0 && window.snapshot()[24, 100] == 0xFFFFFF)
        let work = try window.work { try window.advance(by: .seconds(0.5)) }
        #expect(work.bodies == 0 && work.measurements == 0)
        #expect(try positions(window, after: 0.25, 1) == [100, 100])
        #expect(try window.work { try window.advance(by: .seconds(1)) }.pixelsPainted == 0)
    }

    /// The figures are those of the CSS curves of the same names.
    @Test func curvesFollowTheirBeziers() throws {
        #expect(try course(of: .easeInOut(duration: 1), after: 0.25, 0.25, 0.25) == [13, 50, 87])
        #expect(try course(of: .easeIn(duration: 1), after: 0.5) == [32])
        #expect(try course(of: .easeOut(duration: 1), after: 0.5) == [68])
    }

    @Test func springsObeyTheOscillatorsEquation() throws {
        // Critically damped: 1 − e^(−ωt)(1 + ωt), at ωt = π.
        #expect(try course(of: .spring(response: 1, dampingFraction: 1), after: 0.5, 5) == [82, 100])
        // At ζ = 0.6 the peak is at t = 0.625, and overshoots by e^(−πζ ÷ √(1 − ζ²)) = 9.5 %.
        #expect(try course(of: .spring(duration: 1, bounce: 0.4), after: 0.625, 5) == [109, 100])
        #expect(try course(of: .interpolatingSpring(stiffness: 4 * .pi * .pi, damping: 4 * .pi), after: 0.5) == [82])
    }

    @Test func delaySpeedAndRepetitionChangeTheTiming() throws {
        #expect(try course(of: second.delay(1), after: 1, 0.5) == [0, 50])
        #expect(try course(of: second.speed(2), after: 0.25, 0.25) == [50, 100])
        #expect(try course(of: second.repeatCount(3), after: 0.25, 1, 1, 1) == [25, 75, 25, 100])
        #expect(try course(of: second.repeatForever(autoreverses: false), after: 0.25, 10) == [25, 25])
    }

    @Test func anInterruptedAnimationGoesOnFromWhereItIs() throws {
        let window = try TestWindow { slider }
        withAnimation(second) { model.flag = true }
        try window.advance(by: .seconds(0.6))
        withAnimation(second) { model.flag = false }
        #expect(try positions(window, after: 0, 0.4, 0.3, 0.3) == [60, 60, 30, 0])
    }

    @Test func aLaterAnimationEndsARepeatingOne() throws {
        let window = try TestWindow { slider }
        withAnimation(second.repeatForever()) { model.flag = true }
        try window.advance(by: .seconds(0.4))
        withAnimation(second) { model.flag = false }
        #expect(try positions(window, after: 0, 0.5, 0.5, 0.5) == [40, 20, 0, 0])
    }

    @Test func theModifierAnimatesOnlyItsViewAndItsValue() throws {
        let window = try TestWindow {
            slider.offset(x: CGFloat(model.number)).animation(second, value: model.flag)
            Color.red.frame(width: model.flag ? 100 : 10, height: 10).named("other")
        }
        model.flag = true
        #expect(try positions(window, after: 0.5) == [50] && window.frame(of: "other").width == 100)
        try window.advance(by: .seconds(1))
        model.number = 30
        #expect(try positions(window, after: 0) == [130])
    }

    @Test func aNilAnimationShieldsItsView() throws {
        let window = try TestWindow { slider.animation(nil, value: model.flag) }
        withAnimation(second) { model.flag = true }
        #expect(try positions(window, after: 0) == [100])
    }

    @Test func aBindingAnimatesItsWrites() throws {
        let window = try TestWindow {
            slider
            Toggle("Move", isOn: Bindable(model).flag.animation(second))
        }
        try window.click("Move")
        #expect(try positions(window, after: 0.5) == [50])
    }

    @Test func anAnimationCanStartWhenItsViewAppears() throws {
        let window = try TestWindow { slider.onAppear { withAnimation(second) { model.flag = true } } }
        #expect(try positions(window, after: 0, 0.5) == [0, 50])
    }

    @Test func coloursAndOpacityBlend() throws {
        let window = try TestWindow {
            HStack(spacing: 0) {
                model.flag ? Color(red: 0, green: 0, blue: 1) : Color(red: 1, green: 0, blue: 0)
                Color.black.opacity(1).frame(width: 100).opacity(model.flag ? 0 : 1)
            }
        }
        withAnimation(second) { model.flag = true }
        try window.advance(by: .seconds(0.2))
        #expect(try window.snapshot()[50, 50] == 0xCC0033 && window.snapshot()[150, 50] == 0x333333)
    }

    struct Bar: Shape {
        var animatableData: CGFloat

        func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: animatableData, height: rect.height)) }
    }

    struct Number: View, Animatable {
        nonisolated var animatableData: Double

        var body: some View { Text("\(Int(animatableData.rounded()))").named("number") }
    }

    @Test func animatableShapesAndViewsGetValuesInBetween() throws {
        let window = try TestWindow {
            Bar(animatableData: model.flag ? 100 : 0).fill(.black)
            Number(animatableData: model.flag ? 50 : 10)
        }
        withAnimation(second) { model.flag = true }
        try window.advance(by: .seconds(0.25))
        #expect(try window.snapshot()[24, 5] == 0 && window.snapshot()[26, 5] == 0xFFFFFF)
        #expect(try window.text(of: "number") == "20")
        try window.advance(by: .seconds(1))
        #expect(try window.text(of: "number") == "50")
    }

    @Test func aViewFadesInAndOutAndIsInertWhileItLeaves() throws {
        let window = try TestWindow {
            ZStack { if model.flag { Color.black.onTapGesture { model.number += 1 }.named("view") } }
        }
        withAnimation(second) { model.flag = true }
        try window.advance(by: .seconds(0.2))
        #expect(try window.snapshot()[5, 5] == 0xCCCCCC)
        try window.advance(by: .seconds(1))
        withAnimation(second) { model.flag = false }
        try window.advance(by: .seconds(0.2))
        window.click(at: CGPoint(x: 5, y: 5))
        #expect(try window.snapshot()[5, 5] == 0x333333 && model.number == 0 && !window.contains("view"))
        try window.advance(by: .seconds(1))
        #expect(try window.snapshot()[5, 5] == 0xFFFFFF)
    }

    @Test func transitionsMoveScaleAndDifferByDirection() throws {
        let transition = AnyTransition.asymmetric(insertion: .move(edge: .leading), removal: .scale).animation(second)
        let window = try TestWindow { ZStack { if model.flag { Color.black.transition(transition) } } }
        model.flag = true
        try window.advance(by: .seconds(0.25))
        #expect(try window.snapshot()[49, 5] == 0 && window.snapshot()[50, 5] == 0xFFFFFF)
        try window.advance(by: .seconds(1))
        model.flag = false
        try window.advance(by: .seconds(0.5))
        #expect(try window.snapshot()[51, 51] == 0 && window.snapshot()[48, 100] == 0xFFFFFF)
    }

    @Test(arguments: [false, true]) func neighboursCloseUpRoundARemovedRow(isLazy: Bool) throws {
        let window = try TestWindow {
            let rows = ForEach(model.ids, id: \.self) { Color.black.frame(height: 40).named("\($0)") }
            ScrollView { if isLazy { LazyVStack(spacing: 0) { rows } } else { VStack(spacing: 0) { rows } } }
        }
        withAnimation(second) { model.ids = [2, 3] }
        try window.advance(by: .seconds(0.2))
        #expect(try window.frame(of: "2").minY == 32 && window.snapshot()[5, 5] == 0x333333)
    }

    struct Switcher: View {
        let model: Model
        @Namespace var space

        var body: some View {
            ZStack(alignment: .topLeading) {
                if model.flag {
                    Color.black.named("box").matchedGeometryEffect(id: 1, in: space).frame(width: 60, height: 60)
                        .padding(.leading, 100)
                } else {
                    Color.black.matchedGeometryEffect(id: 1, in: space).frame(width: 20, height: 20)
                }
                Color.red.named("follower").matchedGeometryEffect(id: 1, in: space, isSource: false).frame(
                    width: 200, height: 200
                ).hidden()
            }
        }
    }

    @Test func matchedViewsTravelAndAFollowerTakesTheSourcesFrame() throws {
        let window = try TestWindow { Switcher(model: model) }
        #expect(try window.frame(of: "follower") == CGRect(x: 0, y: 0, width: 20, height: 20))
        withAnimation(second) { model.flag = true }
        try window.advance(by: .seconds(0.5))
        let halfway = CGRect(x: 50, y: 0, width: 40, height: 40)
        #expect(try window.frame(of: "box") == halfway && window.frame(of: "follower") == halfway)
        #expect(try window.snapshot()[10, 10] == 0xFFFFFF)
    }

    @Test func completionRunsWhenTheAnimationEnds() async throws {
        let window = try TestWindow { slider }
        withAnimation(second) {
            model.flag = true
        } completion: {
            model.events.append("done")
        }
        try await window.settle()
        try window.advance(by: .seconds(0.9))
        #expect(model.events.isEmpty)
        try window.advance(by: .seconds(0.1))
        #expect(model.events == ["done"])
    }

    @Test func aTimelineTicksOnItsScheduleWhileItIsShown() throws {
        let start = Date(timeIntervalSinceNow: -0.001)
        let window = try TestWindow {
            if !model.flag {
                TimelineView(.periodic(from: start, by: 100)) {
                    Text("\(Int($0.date.timeIntervalSince(start).rounded()))").named("time")
                }
            }
        }
        #expect(try window.work { try window.advance(by: .seconds(250)) }.bodies == 2)
        #expect(try window.text(of: "time") == "200")
        model.flag = true
        window.update()
        #expect(try window.work { try window.advance(by: .seconds(1000)) }.bodies == 0)
    }

    @Test func anAnimationTimelineRunsOnceAFrameUnlessPaused() throws {
        let window = try TestWindow {
            TimelineView(.animation(paused: model.flag)) { Text("\($0.date.timeIntervalSince1970)") }
        }
        #expect(try (59...61).contains(window.work { try window.advance(by: .seconds(1)) }.bodies))
        model.flag = true
        window.update()
        #expect(try window.work { try window.advance(by: .seconds(1)) }.bodies == 0)
    }

    @Test func anAnimationTimelineKeepsItsDateAndItsPaceThroughOtherChanges() throws {
        let window = try TestWindow {
            TimelineView(.animation(minimumInterval: 1)) {
                Text("\($0.date.timeIntervalSince1970)").named("date").opacity(model.flag ? 1 : 0.5)
            }
        }
        let first = try window.text(of: "date")
        try window.advance(by: .seconds(0.6))
        model.flag = true
        #expect(try window.text(of: "date") == first)
        try window.advance(by: .seconds(0.6))
        #expect(try window.text(of: "date") != first)
    }

    @Test func textFadesFromOneStringToTheNext() throws {
        let window = try TestWindow {
            Text(model.flag ? " a" : "a ").foregroundColor(.black).contentTransition(
                model.number == 0 ? .opacity : .identity)
        }
        withAnimation(second) { model.flag = true }
        try window.advance(by: .seconds(0.2))
        #expect(try window.snapshot()[95, 100] == 0x333333 && window.snapshot()[105, 100] == 0xCCCCCC)
        try window.advance(by: .seconds(1))
        withAnimation(second) { (model.flag, model.number) = (false, 1) }
        #expect(try window.snapshot()[95, 100] == 0 && window.snapshot()[105, 100] == 0xFFFFFF)
    }
}

#Preview("A preview compiles", traits: .sizeThatFitsLayout) {
    @Previewable @State var isOn = true
    Toggle("On", isOn: $isOn)
    Text("Another view")
}
