import CasementTesting
import Testing

@MainActor struct EffectTests {
    @Test func colourFiltersFollowTheirFormulas() throws {
        let color = Color(0x804020)
        func check(_ view: some View, is expected: UInt32) throws { try pixels(of: view).expect([[5, 5]: expected]) }
        try check(color.brightness(0.2), is: 0xB37353)
        try check(color.contrast(0), is: 0x808080)
        try check(color.contrast(0.5), is: 0x806050)
        try check(color.colorInvert(), is: 0x7FBFDF)
        try check(color.colorMultiply(Color(0xFF8000)), is: 0x802000)
        try check(color.saturation(1), is: 0x804020)
        try check(color.luminanceToAlpha(), is: 0xB4B4B4)
        try check(Color(green).saturation(0), is: 0xB6B6B6)
        try check(Color(red).grayscale(1), is: 0x363636)
        try check(Color(red).hueRotation(.degrees(180)), is: 0x006C6C)
    }

    @Test func blendingSeesOnlyItsGroup() throws {
        try pixels(of: Color(0xFFFF00).overlay { Color(0xFF00FF).blendMode(.multiply) }).expect([[5, 5]: red])
        let pierced = Color(red).overlay { Circle().blendMode(.destinationOut) }
        try pixels(of: pierced.compositingGroup().background(Color(blue))).expect([[50, 50]: blue, [2, 2]: red])
        try pixels(of: pierced.drawingGroup().background(Color(blue))).expect([[50, 50]: blue])
    }

    @Test func shadowsAndBlursSpreadOutsideTheFrame() throws {
        try pixels(of: Color(red).square(20).shadow(color: Color(blue), radius: 0, x: 30, y: 5))
            .expect([[10, 10]: red, [30, 5]: blue, [49, 24]: blue, [25, 10]: white])
        // One standard deviation from an edge, a Gaussian blur leaves 16%.
        try pixels(of: Color.black.square(60).blur(radius: 5).padding(20))
            .expect([[50, 50]: black, [15, 50]: 0xD0D0D0, [24, 50]: 0x2F2F2F, [2, 50]: white], tolerance: 10)
        try pixels(of: Color.black.square(60).blur(radius: 5, opaque: true).padding(20)).expect([
            [19, 50]: white, [20, 50]: black,
        ])
    }

    @Test func clicksFollowWhatIsDrawn() throws {
        func check(_ effect: @escaping (AnyView) -> some View, hit: [Int], miss: [Int]) throws {
            let clicks = Model(0)
            let window = try show {
                effect(AnyView(Color(red).frame(width: 40, height: 10).onTapGesture { clicks.value += 1 })).padding(30)
            }
            try window.snapshot().expect([hit: red, miss: white])
            window.click(at: CGPoint(x: miss[0], y: miss[1]))
            #expect(clicks.value == 0)
            window.click(at: CGPoint(x: hit[0], y: hit[1]))
            #expect(clicks.value == 1)
        }
        try check({ $0.scaleEffect(2) }, hit: [12, 27], miss: [8, 27])
        try check({ $0.scaleEffect(x: 0.5, anchor: .leading) }, hit: [35, 35], miss: [55, 35])
        try check({ $0.rotationEffect(.degrees(90), anchor: .topLeading) }, hit: [25, 65], miss: [50, 35])
        try check(
            { $0.rotation3DEffect(.degrees(180), axis: (x: 0, y: 1, z: 0), anchor: .trailing) }, hit: [90, 35],
            miss: [50, 35])
        // With the eye 40 away, the right end is at 50 + 20·cos 60° / (1 + 20·sin 60° / 40) = 57, and the left at 32.4.
        try check({ $0.rotation3DEffect(.degrees(60), axis: (x: 0, y: 1, z: 0)) }, hit: [35, 35], miss: [59, 35])
        try check({ $0.transformEffect(CGAffineTransform(translationX: 0, y: 40)) }, hit: [50, 75], miss: [50, 35])
        try check({ $0.modifier(Drop(animatableData: 2)) }, hit: [50, 55], miss: [50, 35])
    }

    @Test func perspectiveLeavesNoStrayPixels() throws {
        for degrees in stride(from: 30.0, to: 60, by: 0.5) {
            let image = try pixels(
                of: Color.black.square(60).rotation3DEffect(.degrees(degrees), axis: (x: 1, y: 0, z: 0)).padding(20))
            let rows = Dictionary(grouping: image.points { $0 < 0x808080 }, by: \.y).values
            #expect(
                rows.allSatisfy {
                    abs($0[0].x + $0[$0.count - 1].x - 99) <= 1 && $0[$0.count - 1].x - $0[0].x == $0.count - 1
                })
        }
    }

    @Test func effectsAnimateWithoutRunningBodiesOrLayout() throws {
        func checkHalfway(_ view: @escaping (Double) -> some View) throws {
            let amount = Model(0.0)
            let window = try show { view(amount.value).padding(30) }
            withAnimation(.linear(duration: 1)) { amount.value = 1 }
            let work = try window.work(during: { try window.advance(by: .seconds(0.5)) })
            #expect(try window.snapshot() == pixels(of: view(0.5).padding(30)))
            #expect(work.bodies == 0 && work.measurements == 0)
        }
        let bar = Color(0x804020).frame(width: 40, height: 10)
        try checkHalfway { bar.scaleEffect(1 + $0) }
        try checkHalfway { bar.rotationEffect(.degrees(360 * $0 + 20)) }
        try checkHalfway { bar.rotation3DEffect(.degrees(80 * $0), axis: (x: 1, y: 1, z: 0)) }
        try checkHalfway { bar.transformEffect(CGAffineTransform(translationX: 20 * $0, y: 0)) }
        try checkHalfway { bar.modifier(Drop(animatableData: $0)) }
        try checkHalfway { bar.blur(radius: 4 * $0).brightness($0 / 2).saturation($0) }
        try checkHalfway { bar.shadow(color: .black.opacity($0), radius: 4 * $0, y: 10 * $0) }
    }

    @Test(arguments: hostileNumbers) func hostileNumbersKeepTheLayout(n: CGFloat) throws {
        let (view, anchor) = (Text("a").background(.red), UnitPoint(x: n, y: n))
        let window = try show {
            ZStack {
                view.scaleEffect(n)
                view.scaleEffect(2, anchor: anchor).rotationEffect(.radians(n))
                view.rotation3DEffect(.degrees(30), axis: (x: n, y: 1, z: 0))
                view.rotation3DEffect(.degrees(30), axis: (x: 1, y: 1, z: 0), anchorZ: n, perspective: n)
                view.transformEffect(CGAffineTransform(a: n, b: 1, c: 0, d: n, tx: n, ty: 0))
                view.shadow(radius: n, x: n, y: n)
                view.blur(radius: n)
                view.brightness(n).contrast(n).saturation(n).grayscale(n).hueRotation(.radians(n))
            }
            .onTapGesture {}
        }
        window.click(at: CGPoint(x: 5, y: 5))
        #expect(try window.frame(of: "view").size == CGSize(width: 10, height: 10))
    }
}

/// Moves a view down by a multiple of its height.
private struct Drop: GeometryEffect {
    var animatableData: CGFloat

    func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(translationX: 0, y: size.height * animatableData))
    }
}
