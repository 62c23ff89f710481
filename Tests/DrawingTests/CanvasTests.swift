import CasementTesting
import Testing

@MainActor struct CanvasTests {
    let whole = Path(CGRect(x: 0, y: 0, width: 100, height: 100))
    let corner = Path(CGRect(x: 0, y: 0, width: 20, height: 20))

    func draw(scale: CGFloat = 1, _ body: @escaping (inout GraphicsContext) -> Void) throws -> Snapshot {
        try show(scale: scale) { Canvas { context, _ in body(&context) } }.snapshot()
    }

    @Test func copiesHaveTheirOwnSettings() throws {
        try draw(scale: 2) { context in
            var copy = context
            copy.translateBy(x: 50, y: 0)
            copy.scaleBy(x: 2, y: 1)
            copy.opacity = 0.5
            copy.fill(corner, with: .color(.black))
            context.stroke(corner, with: .color(Color(red)), lineWidth: 4)
        }.expect([[100, 0]: 0x808080, [179, 39]: 0x808080, [180, 39]: white, [42, 20]: red, [20, 20]: white])
    }

    @Test func gradientsAreInTheContextsCoordinates() throws {
        let ramp = Gradient(colors: [Color(red), Color(blue)])
        try draw {
            $0.fill(
                whole, with: .linearGradient(ramp, startPoint: CGPoint(x: 20, y: 0), endPoint: CGPoint(x: 40, y: 0)))
        }
        .expect([[15, 50]: red, [30, 50]: 0x790086, [45, 50]: blue])
        try draw { $0.fill(corner, with: .style(ramp)) }.expect([[5, 0]: 0xF90006, [5, 19]: 0x0600F9])
    }

    @Test func clipsLayersFiltersAndBlendsApply() throws {
        try draw {
            $0.clip(to: Path(ellipseIn: $0.clipBoundingRect))
            $0.clip(to: corner.offsetBy(dx: 40, dy: 40), options: .inverse)
            $0.fill(whole, with: .color(Color(red)))
        }.expect([[2, 2]: white, [30, 50]: red, [50, 50]: white])
        try draw {
            $0.opacity = 0.5
            $0.drawLayer { for path in [whole, corner] { $0.fill(path, with: .foreground) } }
        }.expect([[5, 5]: 0x808080, [50, 50]: 0x808080])
        try draw {
            $0.addFilter(.shadow(color: Color(blue), radius: 0, x: 30))
            $0.addFilter(.colorInvert())
            $0.fill(corner, with: .color(Color(0x00FFFF)))
        }.expect([[5, 5]: red, [35, 5]: blue])
        let pierced = Canvas { context, _ in
            context.fill(whole, with: .color(Color(red)))
            context.blendMode = .destinationOut
            context.fill(corner, with: .foreground)
        }
        try pixels(of: pierced.background(Color(blue))).expect([[5, 5]: blue, [50, 50]: red])
    }

    @Test func textAndImagesDrawAsTheirViewsDo() throws {
        #expect(try draw { $0.draw(Text("ab cd"), at: CGPoint(x: 35, y: 15)) } == pixels(of: Text("ab cd").padding(10)))
        #expect(
            try draw { $0.draw(Text("ab cd"), in: CGRect(x: 0, y: 0, width: 30, height: 50)) }
                == pixels(of: Text("ab\ncd")))
        let star = Image(systemName: "star.fill")
        #expect(
            try draw { $0.draw(star, in: CGRect(x: 0, y: 0, width: 40, height: 40)) }
                == pixels(of: star.resizable().square(40)))
        try draw { context in
            var text = context.resolve(Text("ab cd"))
            #expect(text.measure(in: CGSize(width: 45, height: 100)) == CGSize(width: 30, height: 20))
            #expect(text.lastBaseline(in: CGSize(width: 45, height: 100)) == 18)
            text.shading = .color(Color(red))
            context.translateBy(x: 50, y: 0)
            context.rotate(by: .degrees(90))
            context.draw(text, at: .zero, anchor: .topLeading)
        }.expect([[45, 5]: red, [45, 25]: white, [45, 45]: red, [55, 5]: white])
    }

    @Test func stateThatOnlyTheClosureReadsRedrawsIt() throws {
        let window = try show { Toggling() }
        try window.snapshot().expect([[5, 5]: red])
        for color in [blue, red] {
            try window.click("view")
            try window.snapshot().expect([[5, 5]: color])
        }
        let color = Model(red)
        let observing = try show { Canvas { context, _ in context.fill(whole, with: .color(Color(color.value))) } }
        for next in [green, blue] {
            color.value = next
            try observing.snapshot().expect([[5, 5]: next])
        }
    }

    @Test func scrollingDoesNotRunTheClosure() throws {
        var sizes: [CGFloat] = []
        let window = try show { ScrollView { Canvas { _, size in sizes.append(size.height) }.frame(height: 500) } }
        try window.scroll(y: 60)
        #expect(sizes == [500])
    }

    @Test(arguments: hostileNumbers) func hostileNumbersSpoilOnlyTheirOwnStep(n: CGFloat) throws {
        try draw { context in
            let rect = CGRect(x: n, y: 0, width: n, height: 10)
            var (scaled, filtered) = (context, context)
            scaled.scaleBy(x: n, y: n)
            filtered.addFilter(.shadow(radius: n, x: n))
            filtered.opacity = n
            for var each in [context, scaled, filtered] {
                each.draw(Text("a"), in: rect)
                each.draw(Image(systemName: "star"), in: rect)
                each.stroke(Path(rect), with: .foreground, lineWidth: n)
                each.clip(to: Path(rect))
                each.fill(corner, with: .foreground)
            }
            context.fill(corner, with: .color(Color(red)))
        }.expect([[5, 5]: red])
    }
}

private struct Toggling: View {
    @State private var isBlue = false

    var body: some View {
        Canvas { context, size in
            context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(Color(isBlue ? blue : red)))
        }
        .onTapGesture { isBlue.toggle() }
    }
}
