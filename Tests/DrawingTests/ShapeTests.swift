import CasementTesting
import Testing

@MainActor struct ShapeTests {
    let ramp = Gradient(colors: [Color(red), Color(blue)])

    @Test func gradientsRunWhereTheyAreTold() throws {
        let across = LinearGradient(gradient: ramp, startPoint: .leading, endPoint: .trailing)
        try pixels(of: across).expect([[0, 50]: red, [50, 10]: 0x7E0081, [99, 50]: blue])
        try pixels(of: across.environment(\.layoutDirection, .rightToLeft)).expect([[0, 50]: blue, [99, 50]: red])
        try pixels(of: Rectangle().fill(ramp)).expect([[50, 0]: red, [50, 99]: blue])
        try pixels(of: Rectangle().fill(.radialGradient(ramp, center: .center, startRadius: 10, endRadius: 30)))
            .expect([[55, 50]: red, [70, 50]: 0x790086, [90, 50]: blue])
        try pixels(of: AngularGradient(gradient: ramp, center: .center))
            .expect([[50, 95]: 0xBF0040, [5, 50]: 0x800080, [50, 5]: 0x4000BF])
        let stops = [
            Gradient.Stop(color: Color(blue), location: 0.5), Gradient.Stop(color: Color(red), location: 0.25),
        ]
        try pixels(of: LinearGradient(stops: stops, startPoint: .top, endPoint: .bottom)).expect([
            [5, 20]: red, [5, 55]: blue,
        ])
        try pixels(of: LinearGradient(colors: [], startPoint: .top, endPoint: .bottom)).expect([[5, 5]: white])
        try pixels(of: Rectangle().fill(Color(blue).gradient)).expect([[5, 0]: 0x4040FF, [5, 99]: blue])
    }

    @Test func thickerMaterialsHideMore() throws {
        let materials: [Material] = [.ultraThin, .thin, .regular, .thick, .ultraThick]
        let greys = try materials.map { try pixels(of: Color.black.overlay($0))[5, 5] }
        #expect(greys == Set(greys).sorted() && greys[0] > black)
    }

    @Test func trimStartsAtThreeOClockAndAnimates() throws {
        let end = Model(0.25)
        let window = try show { Circle().trim(to: end.value).stroke(lineWidth: 10).foregroundColor(Color(red)) }
        try window.snapshot().expect([[85, 85]: red, [15, 85]: white, [85, 15]: white, [70, 70]: white])
        withAnimation(.linear(duration: 1)) { end.value = 0.75 }
        try window.advance(by: .seconds(0.5))
        try window.snapshot().expect([[15, 85]: red, [15, 15]: white])
    }

    @Test func shapesCanBeMovedScaledTurnedAndSized() throws {
        try pixels(of: Rectangle().offset(x: 30, y: 10).square(20)).expect([
            [30, 10]: black, [49, 29]: black, [10, 10]: white,
        ])
        try pixels(of: Ellipse().offset(x: 30).square(20)).expect([[40, 10]: black, [10, 10]: white])
        try pixels(of: Rectangle().scale(0.5)).expect([[25, 25]: black, [24, 24]: white, [75, 75]: white])
        try pixels(of: Rectangle().rotation(.degrees(45))).expect([[50, 1]: black, [5, 5]: white])
        try pixels(of: Rectangle().size(width: 10, height: 20)).expect([[9, 19]: black, [10, 19]: white])
        #expect(try size(of: AnyShape(Circle().trim(to: 0.5))) == [100, 100])
    }

    @Test func fillsAndStrokesChain() throws {
        try pixels(
            of: Rectangle().fill(Color(red)).stroke(Color(blue), lineWidth: 10).strokeBorder(Color(green), lineWidth: 2)
                .padding(20)
        )
        .expect([[50, 50]: red, [16, 50]: blue, [21, 50]: green, [23, 50]: blue, [10, 50]: white])
        try pixels(of: Rectangle().stroke(lineWidth: 10).fill(Color(red)).padding(20)).expect([
            [16, 16]: red, [50, 50]: white,
        ])
        try pixels(of: Color(red).clipShape(Circle().stroke(lineWidth: 20))).expect([[5, 50]: red, [50, 50]: white])
    }

    @Test func eachCornerHasItsOwnRadius() throws {
        let shape = UnevenRoundedRectangle(topLeadingRadius: 40, bottomTrailingRadius: 10)
        try pixels(of: shape).expect([
            [8, 8]: white, [99, 0]: black, [0, 99]: black, [99, 99]: white, [94, 94]: black,
        ])
        try pixels(of: shape.environment(\.layoutDirection, .rightToLeft)).expect([[91, 8]: white, [0, 0]: black])
    }

    @Test func aContainerRelativeShapeIsConcentric() throws {
        let expected = try pixels(of: RoundedRectangle(cornerRadius: 20).padding(10))
        #expect(
            try pixels(of: ContainerRelativeShape().padding(10).containerShape(.rect(cornerRadius: 30))) == expected)
        try pixels(of: Color.black.clipShape(.containerRelative).containerShape(.circle)).expect([
            [5, 5]: white, [50, 2]: black,
        ])
        try pixels(of: ContainerRelativeShape()).expect([[0, 0]: black])
    }

    /// cairo traces the line; filling the outline must cover the same pixels.
    @Test(arguments: [CGLineCap.butt, .round, .square], [CGLineJoin.miter, .round, .bevel])
    func aStrokedPathCoversWhatStrokingDoes(cap: CGLineCap, join: CGLineJoin) throws {
        let path = Path {
            $0.addLines([CGPoint(x: 10, y: 30), CGPoint(x: 30, y: 10), CGPoint(x: 40, y: 40), CGPoint(x: 60, y: 12)])
            $0.addCurve(to: CGPoint(x: 85, y: 45), control1: CGPoint(x: 90, y: 0), control2: CGPoint(x: 60, y: 50))
            $0.addRect(CGRect(x: 12, y: 62, width: 27, height: 25))
            $0.addEllipse(in: CGRect(x: 55, y: 60, width: 35, height: 28))
        }
        // No dash starts exactly on a corner, where having a join or not is a matter of taste.
        for dash: [CGFloat] in [[], [11, 9]] {
            let pen = StrokeStyle(lineWidth: 7, lineCap: cap, lineJoin: join, dash: dash, dashPhase: 13.5)
            let (traced, filled) = (
                try pixels(of: path.stroke(.black, style: pen)), try pixels(of: path.strokedPath(pen))
            )
            let wrong = traced.points { _ in true }.count {
                abs(Int(traced[$0, $1] & 255) - Int(filled[$0, $1] & 255)) > 100
            }
            #expect(wrong <= 3, "with dashes \(dash)")
        }
    }

    @Test(arguments: hostileNumbers) func hostileNumbersKeepTheLayout(n: CGFloat) throws {
        let (pen, point) = (
            StrokeStyle(lineWidth: n, miterLimit: n, dash: [n, 1], dashPhase: n), UnitPoint(x: n, y: n)
        )
        let window = try show {
            ZStack {
                Circle().trim(from: n, to: 1).stroke(style: pen)
                Rectangle().scale(n, anchor: point).rotation(.radians(n)).offset(x: n)
                Circle().offset(x: n).size(width: n, height: n)
                UnevenRoundedRectangle(topLeadingRadius: n, topTrailingRadius: n).inset(by: n)
                Path(ellipseIn: CGRect(x: 0, y: 0, width: n, height: 50)).strokedPath(
                    StrokeStyle(dash: [n], dashPhase: n))
                Path(CGRect(x: 0, y: 0, width: 50, height: 50)).strokedPath(pen)
                LinearGradient(
                    stops: [.init(color: .red, location: n), .init(color: .blue, location: 1)], startPoint: point,
                    endPoint: .top)
                RadialGradient(gradient: ramp, center: point, startRadius: n, endRadius: n)
                AngularGradient(gradient: ramp, center: point, startAngle: .radians(n), endAngle: .zero)
            }
        }
        #expect(try window.frame(of: "view").size == CGSize(width: 100, height: 100))
    }
}
